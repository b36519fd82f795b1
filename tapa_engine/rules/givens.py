"""Cells whose colour is given: clues that stay white, and circles that stay shaded."""

from collections.abc import Iterator

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import untaught
from tapa_engine.wording import cell_name, colour_field

GIVEN = untaught("rules.given")


class Givens(Rule):
    """Every clue cell is white, but for those that are named as `shaded`."""

    techniques = (GIVEN,)
    name = "open clue"
    about_clues = True

    def __init__(self, puzzle: Puzzle, shaded: Bitboard = 0) -> None:
        super().__init__(puzzle)
        self.given = Marks(shaded, puzzle.clue_cells & ~shaded)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for cell, _ in self.puzzle.clues:
            if (cell in board.shaded) != (wanted := bool(self.grid.bit(*cell) & self.given.on)):
                message = f"The clue at {cell_name(cell)} must stay {colour_field(wanted)}."
                yield Breach(self.name, message, (cell,))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        if not (wrong := on & self.given.off | off & self.given.on):
            return []
        return [self.contradiction(GIVEN, basis=bit, clues=bit) for bit in bits(wrong)]
