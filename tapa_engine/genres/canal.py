"""Canal View."""

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.formats.notation import ClueNotation, numbers_from
from tapa_engine.genre import Genre
from tapa_engine.genres.families import WALL_RULE, WALLS
from tapa_engine.guide import Guide
from tapa_engine.making.symmetry import SYMMETRIC
from tapa_engine.making.walls import WallSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.pool import NoPools
from tapa_engine.rules.sight import Sight, seen_from
from tapa_engine.rules.way_out import Joined


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), Sight(puzzle), NoPools(puzzle.grid), Joined(puzzle)]


class Setter(WallSetter):
    symmetries = SYMMETRIC
    clue_percent = 25
    zero_percent = 10

    def clue_at(self, answer: int, cell: Cell, old: Clue | None) -> Clue:
        return (seen_from(self.grid, cell, answer),)


GENRE = Genre(
    id="canal",
    summary="Numbers count the water that they see in four directions.",
    rules_text=(
        f"{WALL_RULE} Clue cells stay white.",
        "From a number, count shaded cells in each of the four directions, up to the first white "
        "cell or the edge. The four counts add up to the number. A ? may see any amount.",
    ),
    rules=rules,
    notation=ClueNotation(numbers=numbers_from(0), hidden="?"),
    setter=Setter,
    guide=Guide(
        "canal/6/6/g5s5g23g3s7g",
        tips=(
            "Start with large numbers near an edge: they have few directions to use.",
            "When a number has seen enough, dot the end of each of its arms.",
        ),
    ),
    family=WALLS,
    on_puzz_link=True,
)
