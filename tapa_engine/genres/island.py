"""Island."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.formats.links import MIRROR
from tapa_engine.formats.notation import ClueNotation, numbers_from
from tapa_engine.genre import Genre
from tapa_engine.genres.families import REACH
from tapa_engine.guide import Guide
from tapa_engine.making.total_setter import TotalSetter
from tapa_engine.making.walls import grow_wall
from tapa_engine.rules.base import Rule
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.group_totals import GroupTotals
from tapa_engine.rules.way_out import Joined


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), GroupTotals(puzzle, shaded=False), Joined(puzzle, shaded=False)]


class Setter(TotalSetter):
    counts_shaded = False
    clue_percent = 30
    shade_percent = 36

    def first_guess(self, allowed: int) -> int:
        grid = self.grid
        land = grow_wall(grid, grid.cells ^ allowed, allowed, self.share(60), self.chance)
        return grid.cells ^ land


GENRE = Genre(
    id="island",
    summary="Numbers add up the fields of one island.",
    rules_text=(
        "Shade the water. The white land, circles included, stays in one piece.",
        "The circles cut the land into fields. A number is the total size of the fields that share "
        "a side with its circle. An empty circle says nothing.",
    ),
    rules=rules,
    notation=ClueNotation(numbers=numbers_from(0), hidden="?o", frame="circle"),
    setter=Setter,
    guide=Guide(
        "island/6/6/k2g2h4h58l64h6h6g2k",
        tips=(
            "Dot the land as you find it, and shade round a field once its number has enough.",
            "Every circle must join the rest of the land.",
        ),
    ),
    family=REACH,
    on_puzz_link=True,
    host=MIRROR,
)
