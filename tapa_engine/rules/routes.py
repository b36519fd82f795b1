"""Every white route between two circles turns at least twice."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.arguments import Argument
from tapa_engine.rules.base import Violation
from tapa_engine.rules.forbidden import NotAll
from tapa_engine.rules.wording import cell_name


class TwoTurns(NotAll):
    name = "two turns"
    argument = Argument(
        "Block the road",
        30,
        "A road with fewer than two turns would join the circles at {at}, so {result}.",
        "A white road with fewer than two turns joins the circles at {at}.",
    )

    def __init__(self, puzzle: Puzzle) -> None:
        grid, circles = puzzle.grid, puzzle.clue_cells
        # A road through a third circle is blocked whenever its first part is.
        roads = [
            road
            for (first, _), (second, _) in combinations(puzzle.clues, 2)
            for road in roads_between(grid, first, second)
            if not road[0] & circles
        ]
        super().__init__(puzzle, roads)

    def impossible_givens(self) -> Iterator[Violation]:
        for cells, circles in self.sets.items:
            if not cells:
                first, second = self.grid.cells_of(circles)
                message = f"the circle touches the one at {cell_name(second)}"
                yield Violation(self.name, message, (first,))


@lru_cache(maxsize=8192)
def roads_between(grid: Grid, first: Cell, second: Cell) -> list[tuple[int, int]]:
    """The cells between two circles by each way with one turn or none, and the two circles."""
    circles = grid.bit(*first) | grid.bit(*second)
    bends = dict.fromkeys([(first[0], second[1]), (second[0], first[1])])
    roads = (grid.rectangle(first, bend) | grid.rectangle(bend, second) for bend in bends)
    return [(road ^ circles, circles) for road in dict.fromkeys(roads)]
