"""Cells whose colour is given: clues that stay white, and circles that stay shaded."""

from collections.abc import Iterator

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.naming import cell_name
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import untaught
from tapa_engine.words.say import Say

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
            is_given_shaded = bool(self.grid.bit(*cell) & self.given.on)
            if (cell in board.shaded) != is_given_shaded:
                entry = "rules.given.stays-shaded" if is_given_shaded else "rules.given.stays-white"
                yield Breach(self.name, Say(entry, at=cell_name(cell)), (cell,))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        wrong = (on & self.given.off) | (off & self.given.on)
        if not wrong:
            return []
        return [self.contradiction(GIVEN, basis=bit, clues=bit) for bit in bits(wrong)]
