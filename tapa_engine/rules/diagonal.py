"""Each shaded cell has a shaded cell diagonally next to it."""

from collections.abc import Iterator

from tapa_engine.board.grid import Cell, Grid, bits
from tapa_engine.rules.base import Finding, Rule, Technique, Violation
from tapa_engine.rules.wording import cell_name, names

LAST_DIAGONAL = Technique("Last diagonal", 45)
NO_DIAGONAL = Technique("No diagonal", 46)


class DiagonalNeighbours(Rule):
    """A finding's note is the cell that needs a diagonal neighbour."""

    name = "diagonal neighbour"

    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        for row, col in sorted(shaded):
            if not any(
                (row + down, col + right) in shaded for down in (-1, 1) for right in (-1, 1)
            ):
                yield Violation(self.name, _alone((row, col)), ((row, col),))

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        possible, stride = self.grid.cells & ~off, self.grid.stride
        a, b = possible << stride + 1, possible << stride - 1
        c, d = possible >> stride + 1, possible >> stride - 1
        some, several = a | b | c | d, a & b | c & d | (a | b) & (c | d)
        findings: list[Finding] = [(0, bit & ~on, self, bit) for bit in bits(possible & ~some)]
        for bit in bits(on & some & ~several & ~self._diagonals(on)):
            findings.append((self._diagonals(bit) & possible, 0, self, bit))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        cell: int = finding[3]
        return cell & on | self._diagonals(cell) & off

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return LAST_DIAGONAL if finding[0] else NO_DIAGONAL

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        shade, clear, _, cell = finding
        name = names(self.grid, cell)
        if shade:
            return (
                f"{name} needs a shaded cell diagonally next to it, and only "
                f"{names(self.grid, shade)} is left, so that is shaded."
            )
        if clear:
            return f"Every cell diagonally next to {name} is white, so it is white too."
        return _alone(self.grid.cell(cell))

    def _diagonals(self, mask: int) -> int:
        sides, stride = mask << 1 | mask >> 1, self.grid.stride
        return (sides << stride | sides >> stride) & self.grid.cells


def _alone(cell: Cell) -> str:
    return f"The shaded cell at {cell_name(cell)} has none diagonally next to it."
