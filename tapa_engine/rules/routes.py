"""Every white route between two circles turns at least twice."""

from collections.abc import Iterator
from functools import lru_cache

from tapa_engine.board.grid import Cell, Grid, bits, lowest
from tapa_engine.rules.arguments import Argument
from tapa_engine.rules.base import Violation
from tapa_engine.rules.forbidden import Banned, NotAll
from tapa_engine.rules.wording import names

FEW_CIRCLES = 30
"""Up to here, trying every pair is quicker than finding the pairs that could meet."""


class TwoTurns(NotAll):
    name = "two turns"
    about_clues = True
    argument = Argument(
        "Block the road",
        30,
        "A road with fewer than two turns would join the circles at {at}, so {result}.",
        "A white road with fewer than two turns joins the circles at {at}.",
    )

    def banned(self) -> list[Banned]:
        return _open_roads(self.grid, self.puzzle.clue_cells)

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        grid, circles, white = self.grid, self.puzzle.clue_cells, ~self.grid.mask(shaded)
        for first in bits(circles):
            if second := lowest(in_view(grid, first, white) & circles & -2 * first):
                road = next(r for r, _ in _roads(grid, first, second) if not r & ~white)
                message = self.argument.breach.format(at=names(grid, first | second))
                yield Violation(self.name, message, grid.cells_of(first | road | second))

    def impossible_givens(self) -> Iterator[Violation]:
        circles = self.puzzle.clue_cells
        if touching := circles & self.grid.beside(circles):
            yield Violation(self.name, "the circle touches another", self.grid.cells_of(touching))


def in_view(grid: Grid, cells: int, white: int) -> int:
    """All that a road from the cells reaches with one turn or none."""
    return grid.in_line_with(grid.in_line_with(cells, white & grid.cells), white & grid.cells)


@lru_cache(maxsize=4)
def _open_roads(grid: Grid, circles: int) -> list[Banned]:
    """A road through a third circle is left out: it is blocked whenever its first part is."""
    few = circles.bit_count() <= FEW_CIRCLES
    return [
        road
        for first in bits(circles)
        for near in [circles if few else grid.beside(in_view(grid, first, ~circles))]
        for second in bits(near & circles & -2 * first)
        for road in _roads(grid, first, second)
        if not road[0] & circles
    ]


@lru_cache(maxsize=8192)
def _roads(grid: Grid, start: int, end: int) -> list[tuple[int, int]]:
    """The cells between two circles by each way with one turn or none, and the two circles."""
    circles, first, second = start | end, grid.cell(start), grid.cell(end)
    bends = dict.fromkeys([(first[0], second[1]), (second[0], first[1])])
    roads = (grid.rectangle(first, bend) | grid.rectangle(bend, second) for bend in bends)
    return [(road ^ circles, circles) for road in dict.fromkeys(roads)]
