"""Creek."""

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Clue, Place, Puzzle
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.formats.number_layers import SMALL
from tapa_engine.genre import Genre
from tapa_engine.genres.families import WHITES
from tapa_engine.guide import Guide
from tapa_engine.making.clue_setter import ClueSetter
from tapa_engine.making.walls import grow_wall
from tapa_engine.rules.base import Rule
from tapa_engine.rules.count import Counts, Quota
from tapa_engine.rules.way_out import Joined
from tapa_engine.rules.wording import point_name


def meeting_at(grid: Grid, point: Cell) -> int:
    return grid.bit(*point) * (3 | 3 << grid.stride) & grid.cells


def rules(puzzle: Puzzle) -> list[Rule]:
    grid = puzzle.grid
    quotas = [
        Quota(meeting_at(grid, at), n, f"the {n} {point_name(at)}", grid.bit(*at))
        for at, n in puzzle.numbers.items()
    ]
    return [Counts(grid, quotas), Joined(puzzle, shaded=False)]


class Setter(ClueSetter):
    open_clues = False
    clue_percent = 46
    shade_percent = 48

    def first_guess(self, allowed: int) -> int:
        size = self.share(100 - self.shade_percent)
        return allowed ^ grow_wall(self.grid, 0, allowed, size, self.chance)

    def sources(self, spot: int) -> int:
        return (spot >> self.grid.stride + 1) * (3 | 3 << self.grid.stride)

    def clue_at(self, answer: int, cell: Cell, old: Clue | None) -> Clue:
        return ((answer & meeting_at(self.grid, cell)).bit_count(),)


GENRE = Genre(
    id="creek",
    summary="Numbers on the corners count the shading round them.",
    rules_text=(
        "A number is how many of the cells that meet at its point are shaded.",
        "The white cells stay in one piece, joined side to side.",
    ),
    rules=rules,
    notation=ClueNotation(
        layer=SMALL, numbers=range(5), hidden="?", place=Place.POINT, refused_flags="d"
    ),
    setter=Setter,
    guide=Guide(
        "creek/6/6/p9do8cd1ck55bg",
        tips=(
            "Start with a 0 or a 4, or a 2 on the edge.",
            "A 1 next to a 3 decides the cells that they do not share.",
        ),
    ),
    family=WHITES,
    on_puzz_link=True,
)
