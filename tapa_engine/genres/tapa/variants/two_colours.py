"""Both colours are connected."""

from collections.abc import Sequence

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.connectivity.connected import Connected
from tapa_engine.rules.protocol import Deducer, Deduction
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

NO_CHECKERBOARD = Technique("tapa-variants.no-checkerboard", MEDIUM, order=5)


class WhiteConnectedToo(Connected):
    """The white cells are connected. So is the wall, which makes a further technique sound."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle, shaded=False)

    def deducers(self) -> Sequence[Deducer]:
        return self, NoCheckerboard(self.puzzle)


class NoCheckerboard(Deducer):
    """Joining up one diagonal of a chequered 2×2 would fence in a cell of the other."""

    techniques = (NO_CHECKERBOARD,)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, stride = self.grid, self.grid.stride
        blank = grid.cells & ~(on | off)
        # The diagonals of a square whose top-left cell is bit 0. Multiplying by a cell moves them.
        falling, rising = 0b01 | (0b10 << stride), 0b10 | (0b01 << stride)
        deductions: list[Deduction] = []
        for first, second, shading in ((on, off, falling), (off, on, rising)):
            # The top-left corners of the squares that are chequered but for one blank cell.
            full, nearly = first, first | blank
            for colour, distance in ((second, 1), (second, stride), (first, stride + 1)):
                nearly = (nearly & (colour >> distance)) | (full & (blank >> distance))
                full &= colour >> distance
            for corner in bits(nearly):
                square = corner * (falling | rising)
                last = square & blank
                chequered = corner * shading
                shade, clear = last & ~chequered, last & chequered
                deductions.append(
                    self.decides(
                        NO_CHECKERBOARD, shade=shade, clear=clear, basis=square, cells=square
                    )
                )
        return deductions

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(square=naming.span("tapa-variants.square", self.grid, found.cells))
