"""No run of one colour in a row or column is longer than a limit."""

from collections.abc import Iterator
from itertools import groupby

from tapa_engine.board.grid import Cell, Grid, bits
from tapa_engine.rules.base import Finding, Rule, Technique, Violation
from tapa_engine.rules.wording import colour_name, names, outcome

RUN_LIMIT = Technique("Run limit", 45)


class ShortRuns(Rule):
    """A finding's note is the cells that would make, or do make, a run too long."""

    def __init__(self, grid: Grid, longest: int, shaded: bool = True) -> None:
        self.shaded = shaded
        self.name = "short runs" if shaded else "short white runs"
        self.grid = grid
        self.longest = longest

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        for line in self.grid.lines():
            for is_shaded, cells in groupby(line, shaded.__contains__):
                run = tuple(cells)
                if is_shaded == self.shaded and len(run) > self.longest:
                    yield Violation(self.name, self._too_long(self.grid.mask(run)), run)

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        findings: list[Finding] = []
        same, other = (on, off) if self.shaded else (off, on)
        possible = self.grid.cells & ~other
        for step in (1, self.grid.stride):
            # The first cells of the stretches, one too long, with no blank cell and with one.
            full, nearly, stretch = same, possible, 1
            for distance in range(step, step * self.longest + 1, step):
                nearly = nearly & same >> distance | full & possible >> distance
                full &= same >> distance
                stretch |= 1 << distance
            for first in bits(nearly):
                run = first * stretch
                last = run & ~same
                findings.append((0, last, self, run) if self.shaded else (last, 0, self, run))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        stretch: int = finding[3]
        return stretch & (on | off)

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return RUN_LIMIT

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        shade, clear, _, stretch = finding
        if not (last := shade | clear):
            return self._too_long(stretch)
        return (
            f"{names(self.grid, stretch ^ last)} are {colour_name(self.shaded)}. One more would "
            f"make {self.longest + 1} in a line, so {outcome(self.grid, shade, clear)}."
        )

    def _too_long(self, run: int) -> str:
        colour = colour_name(self.shaded)
        return f"{names(self.grid, run)} are {colour}: that is more than {self.longest} in a line."
