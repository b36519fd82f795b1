"""No run of shaded cells in a row or column is longer than a limit."""

from collections.abc import Iterator
from itertools import groupby

from tapa_engine.board.grid import Cell, Grid, bits
from tapa_engine.rules.base import Finding, Rule, Technique, Violation
from tapa_engine.rules.wording import names

RUN_LIMIT = Technique("Run limit", 45)


class ShortRuns(Rule):
    """A finding's note is the cells that would make, or do make, a run too long."""

    name = "short runs"

    def __init__(self, grid: Grid, longest: int) -> None:
        self.grid = grid
        self.longest = longest

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        for line in self.grid.lines():
            for is_shaded, cells in groupby(line, shaded.__contains__):
                run = tuple(cells)
                if is_shaded and len(run) > self.longest:
                    yield Violation(self.name, self._too_long(self.grid.mask(run)), run)

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        findings: list[Finding] = []
        possible = self.grid.cells & ~off
        for step in (1, self.grid.stride):
            # The first cells of the stretches, one too long, with no blank cell and with one.
            full, nearly, stretch = on, possible, 1
            for distance in range(step, step * self.longest + 1, step):
                nearly = nearly & on >> distance | full & possible >> distance
                full &= on >> distance
                stretch |= 1 << distance
            for first in bits(nearly):
                findings.append((0, first * stretch & ~on, self, first * stretch))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        stretch: int = finding[3]
        return stretch & on

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return RUN_LIMIT

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        _, clear, _, stretch = finding
        if not clear:
            return self._too_long(stretch)
        return (
            f"With {names(self.grid, stretch & on)}, shading {names(self.grid, clear)} would make "
            f"{self.longest + 1} in a line, so it is white."
        )

    def _too_long(self, run: int) -> str:
        return f"The shading at {names(self.grid, run)} is more than {self.longest} in a line."
