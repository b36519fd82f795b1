"""The smallest loops, as cases."""

from collections.abc import Iterator

from tapa_engine.board.grid import Bitboard, several
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.placements.listing import Lister, one_of
from tapa_engine.rules.regions.pools import squares_in
from tapa_engine.rules.technique import by_cases

BREAK_THE_SQUARE = by_cases("guidearrow.break-the-square")


class SmallLoops(Lister, ListsCases):
    case_techniques = (BREAK_THE_SQUARE,)

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        for square in squares_in(self.grid, self.grid.cells & ~on):
            if square & off and several(blank := square & ~off):
                ways = one_of(blank, shaded=True)
                yield Subject(BREAK_THE_SQUARE, ways, basis=square, cells=square)
