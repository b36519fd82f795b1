"""Both colours are connected."""

from collections.abc import Sequence

from tapa_engine.board.grid import Grid, bits
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.base import Deducer, Finding, Technique
from tapa_engine.rules.connected import Connected
from tapa_engine.rules.wording import names, outcome

NO_CHECKERBOARD = Technique("No checkerboard", 5)


class WhiteConnectedToo(Connected):
    """For a genre whose wall is connected as well, which makes a further technique sound."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid, shaded=False)

    def deducers(self) -> Sequence[Deducer]:
        return self, NoCheckerboard(self.grid)


class NoCheckerboard(Deducer):
    """Joining up one diagonal of a chequered 2×2 would fence in a cell of the other.

    A finding's note is the square.
    """

    difficulty = Difficulty.MEDIUM

    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid, stride = self.grid, self.grid.stride
        blank = grid.cells & ~(on | off)
        falling, rising = 1 | 2 << stride, 2 | 1 << stride
        findings: list[Finding] = []
        for first, second, shading in ((on, off, falling), (off, on, rising)):
            # The top-left corners of the squares that are chequered but for one blank cell.
            full, nearly = first, first | blank
            for colour, distance in ((second, 1), (second, stride), (first, stride + 1)):
                nearly = nearly & colour >> distance | full & blank >> distance
                full &= colour >> distance
            for corner in bits(nearly):
                square = corner * (falling | rising)
                last = square & blank
                findings.append((last & ~(corner * shading), last & corner * shading, self, square))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        square: int = finding[3]
        return square & (on | off)

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return NO_CHECKERBOARD

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        shade, clear, _, square = finding
        cells = names(self.grid, square)
        if not shade | clear:
            return f"The checkerboard at {cells} lets only one colour join up."
        return (
            f"A checkerboard at {cells} would let only one colour join up, "
            f"so {outcome(self.grid, shade, clear)}."
        )
