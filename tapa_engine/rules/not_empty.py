"""An untouched board is never an answer, in any genre."""

from collections.abc import Iterator

from tapa_engine.board.grid import Bitboard
from tapa_engine.difficulty import HARD
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import untaught

EMPTY_BOARD = untaught("rules.empty-board", grade=HARD)


class NotEmpty(Rule):
    """At least one cell is shaded."""

    name = "not empty"
    techniques = (EMPTY_BOARD,)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        if not board.shaded:
            yield Breach(self.name, EMPTY_BOARD.entry("broken"), tuple(self.grid.all_cells()))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        cells = self.grid.cells
        if cells & ~off:
            return []
        return [self.contradiction(EMPTY_BOARD, basis=cells)]
