"""No 2×2 square in one colour."""

from collections.abc import Iterator

from tapa_engine.board.grid import Cell, Grid, bits
from tapa_engine.rules.base import Finding, Rule, Technique, Violation
from tapa_engine.rules.wording import cell_name, colour_name, names

AVOID_POOL = Technique("Avoid 2×2", 40)


def pool_makers(grid: Grid, filled: int) -> int:
    """The cells that have the other three cells of some square filled."""
    stride = grid.stride
    upright = filled & filled >> stride
    upright = upright >> 1 & filled >> stride | upright << 1 & filled >> stride
    hanging = filled & filled << stride
    return upright | (hanging >> 1 | hanging << 1) & filled << stride


class NoPools(Rule):
    """A finding's note is the cell that would complete a pool, or that lies in one."""

    def __init__(self, grid: Grid, shaded: bool = True) -> None:
        self.grid = grid
        self.shaded = shaded
        self.name = "no pool" if shaded else "no white pool"

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        for row in range(self.grid.rows - 1):
            for col in range(self.grid.cols - 1):
                square = ((row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1))
                if all((cell in shaded) == self.shaded for cell in square):
                    yield Violation(self.name, self._pool_at(square[0]), square)

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        filled, other = (on, off) if self.shaded else (off, on)
        makers = pool_makers(self.grid, filled) & self.grid.cells & ~other
        if not makers:
            return []
        if makers & filled:
            pairs = filled & filled >> 1 & self.grid.cells
            return [(0, 0, self, bit) for bit in bits(pairs & pairs >> self.grid.stride)]
        if self.shaded:
            return [(0, bit, self, bit) for bit in bits(makers)]
        return [(bit, 0, self, bit) for bit in bits(makers)]

    def pools(self, on: int, off: int) -> int:
        """The cells that lie in a pool."""
        filled = on if self.shaded else off
        return pool_makers(self.grid, filled) & filled

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        cell: int = finding[3]
        filled = cell | (on if self.shaded else off)
        stride = self.grid.stride
        corners = (cell, cell >> 1, cell >> stride, cell >> stride + 1)
        squares = (corner * (3 | 3 << stride) for corner in corners)
        return next(square for square in squares if square & filled == square) & (on | off)

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return AVOID_POOL

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        grid, cell = self.grid, finding[3]
        if not finding[0] | finding[1]:
            return self._pool_at(grid.cell(cell))
        return (
            f"{names(grid, self.reason(finding, on, off, cell))} are {colour_name(self.shaded)}. "
            f"A fourth would make a 2×2 pool, so {names(grid, cell)} is "
            f"{colour_name(not self.shaded)}."
        )

    def _pool_at(self, corner: Cell) -> str:
        far_corner = (corner[0] + 1, corner[1] + 1)
        return (
            f"There is a {colour_name(self.shaded)} 2×2 pool "
            f"from {cell_name(corner)} to {cell_name(far_corner)}."
        )
