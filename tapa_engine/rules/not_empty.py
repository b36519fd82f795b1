"""An untouched board is never an answer, in any genre."""

from collections.abc import Iterator

from tapa_engine.board.grid import Bitboard
from tapa_engine.difficulty import HARD
from tapa_engine.rules.protocol import Deduction, FullBoard, Rule, Violation
from tapa_engine.rules.technique import untaught

EMPTY_BOARD = untaught("Empty board", "An empty board is never an answer.", grade=HARD)


class NotEmpty(Rule):
    name = "not empty"
    techniques = (EMPTY_BOARD,)

    def check(self, board: FullBoard) -> Iterator[Violation]:
        if not board.shaded:
            yield Violation(self.name, EMPTY_BOARD.contradiction, tuple(self.grid.all_cells()))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        cells = self.grid.cells
        return [Deduction(0, 0, self, EMPTY_BOARD, cells)] if off & cells == cells else []
