"""Both colours are connected."""

from collections.abc import Sequence

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.connectivity.connected import Connected
from tapa_engine.rules.protocol import Deducer, Deduction
from tapa_engine.rules.technique import Technique

NO_CHECKERBOARD = Technique("tapa-variants.no-checkerboard", MEDIUM, order=5)


class WhiteConnectedToo(Connected):
    """For a genre whose wall is connected as well, which makes a further technique sound."""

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
        falling, rising = 1 | 2 << stride, 2 | 1 << stride
        deductions: list[Deduction] = []
        for first, second, shading in ((on, off, falling), (off, on, rising)):
            # The top-left corners of the squares that are chequered but for one blank cell.
            full, nearly = first, first | blank
            for colour, distance in ((second, 1), (second, stride), (first, stride + 1)):
                nearly = nearly & colour >> distance | full & blank >> distance
                full &= colour >> distance
            for corner in bits(nearly):
                square = corner * (falling | rising)
                last = square & blank
                shade, clear = last & ~(corner * shading), last & corner * shading
                deductions.append(
                    self.decides(
                        NO_CHECKERBOARD, shade=shade, clear=clear, basis=square, cells=square
                    )
                )
        return deductions
