"""The roads between circles, listed."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tapa_engine.board import naming
from tapa_engine.board.grid import Bit, Bitboard, Grid, bits, lowest
from tapa_engine.difficulty import EASY
from tapa_engine.rules.drafts import LimitsGivens
from tapa_engine.rules.placements.two_at_once import SharedChoice
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard
from tapa_engine.rules.regions.forbidden import Banned, NotAll
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.words.say import Place, Say

FEW_CIRCLES = 30
"""Up to here, trying every pair is quicker than finding the pairs that could meet."""

BLOCK_THE_ROAD = Technique("curving.block-the-road", EASY, order=30)
WHERE_TO_BLOCK = by_cases("curving.where-to-block")


class TwoTurns(NotAll, LimitsGivens):
    """The rule that no white road joins two circles with fewer than two turns."""

    name = "two turns"
    about_clues = True
    techniques = (BLOCK_THE_ROAD,)
    case_techniques = (WHERE_TO_BLOCK,)

    def deducers(self) -> Sequence[Deducer]:
        return self, SharedChoice(self)

    def name_of(self, cells: Bitboard, clues: Bitboard) -> Say:
        return Say("curving.road", circles=_circles_name(self.grid, clues))

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(circles=_circles_name(self.grid, found.clues))

    def banned(self) -> list[Banned]:
        return _open_roads(self.grid, self.puzzle.clue_cells)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        grid, circles, white = self.grid, self.puzzle.clue_cells, ~self.grid.mask(board.shaded)
        for first, view in _views(grid, circles, white & grid.cells):
            if second := lowest(_after(first, view & circles)):
                road = next(road for road, _ in _roads(grid, first, second) if not road & ~white)
                sentence = BLOCK_THE_ROAD.entry(
                    "broken", circles=_circles_name(grid, first | second)
                )
                yield Breach(self.name, sentence, grid.cells_of(first | road | second))

    def impossible_givens(self) -> Iterator[Breach]:
        circles = self.puzzle.clue_cells
        if touching := circles & self.grid.beside(circles):
            yield Breach(self.name, Say("curving.circles-touch"), self.grid.cells_of(touching))


@lru_cache(maxsize=4096)
def _circles_name(grid: Grid, circles: Bitboard) -> Place:
    return Place("curving.circles", circles, at=naming.names(grid, circles))


def _after(cell: Bit, cells: Bitboard) -> Bitboard:
    """Those of the cells that come after one in reading order."""
    up_to_the_cell = (cell << 1) - 1
    return cells & ~up_to_the_cell


def in_view(grid: Grid, cells: Bitboard, white: Bitboard) -> Bitboard:
    """All that a road from the cells reaches with one turn or none."""
    return grid.in_line_with(grid.in_line_with(cells, white & grid.cells), white & grid.cells)


def _views(grid: Grid, cells: Bitboard, white: Bitboard) -> Iterator[tuple[Bitboard, Bitboard]]:
    """Each cell with its `in_view`. Cells in one white stretch of a line share what it sees."""
    latest: dict[Bitboard, tuple[Bitboard, Bitboard]] = {}
    for cell in bits(cells):
        (row, col), view = grid.cell(cell), 0
        for line in (grid.row(row), grid.west_edge << col):
            stretch, seen = latest.get(line, (0, 0))
            if not cell & stretch:
                stretch = grid.flood(cell, line & white)
                seen = grid.in_line_with(stretch, white)
                latest[line] = stretch if cell & white else 0, seen
            view |= seen
        yield cell, view


@lru_cache(maxsize=4)
def _open_roads(grid: Grid, circles: Bitboard) -> list[Banned]:
    """The roads to block. One through a third circle is blocked whenever its first part is."""
    few = circles.bit_count() <= FEW_CIRCLES
    roads = []
    for first in bits(circles):
        near = circles if few else grid.beside(in_view(grid, first, ~circles))
        for second in bits(_after(first, near & circles)):
            for road, ends in _roads(grid, first, second):
                if not road & circles:
                    roads.append((road, ends))
    return roads


@lru_cache(maxsize=8192)
def _roads(grid: Grid, start: Bit, end: Bit) -> list[Banned]:
    """The cells between two circles by each way with one turn or none, and the two circles."""
    circles, first, second = start | end, grid.cell(start), grid.cell(end)
    bends = dict.fromkeys([(first[0], second[1]), (second[0], first[1])])
    roads = (grid.rectangle(first, bend) | grid.rectangle(bend, second) for bend in bends)
    return [(road ^ circles, circles) for road in dict.fromkeys(roads)]
