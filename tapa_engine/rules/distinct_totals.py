"""No two rows have the same number of shaded cells, and no two columns do."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.base import Deducer, Finding, Rule, Technique, Violation
from tapa_engine.rules.wording import capitalised, listed, names, outcome

TOTAL_TAKEN = Technique("Total taken", 50)
NESTED_LINES = Technique("Nested lines", 5)


class Line(NamedTuple):
    cells: int
    name: str


@lru_cache(maxsize=8)
def _families(grid: Grid) -> tuple[list[Line], list[Line]]:
    return (
        [Line(grid.row(row), f"row {row + 1}") for row in range(grid.rows)],
        [Line(grid.column(col), f"column {col + 1}") for col in range(grid.cols)],
    )


class DistinctTotals(Rule):
    """A finding's note is its line, and the finished lines whose totals it can no longer have."""

    name = "distinct totals"

    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        lines = self.grid.lines()
        for kind, family in (
            ("Rows", lines[: self.grid.rows]),
            ("Columns", lines[self.grid.rows :]),
        ):
            totals = [len(shaded.intersection(line)) for line in family]
            for first, second in combinations(range(len(family)), 2):
                if totals[first] == totals[second]:
                    message = (
                        f"{kind} {first + 1} and {second + 1} both have {totals[first]} shaded."
                    )
                    yield Violation(self.name, message, (*family[first], *family[second]))

    def deducers(self) -> Sequence[Deducer]:
        return (self, NestedLines(self.grid)) if self.grid.rows == self.grid.cols else (self,)

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        findings: list[Finding] = []
        blank = ~(on | off)
        for family in _families(self.grid):
            taken: dict[int, Line] = {}
            for line in family:
                if not line.cells & blank:
                    owner = taken.setdefault((line.cells & on).bit_count(), line)
                    if owner is not line:
                        findings.append((0, 0, self, (line, [owner])))
            for line in family if taken else ():
                if undecided := line.cells & blank:
                    least = (line.cells & on).bit_count()
                    totals = range(least, least + undecided.bit_count() + 1)
                    free = [total for total in totals if total not in taken]
                    if free in ([], [least], [totals[-1]]):
                        shade = undecided if free == [totals[-1]] else 0
                        clear = undecided if free == [least] else 0
                        rivals = [taken[total] for total in totals if total in taken]
                        findings.append((shade, clear, self, (line, rivals)))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        line, rivals = finding[3]
        return int(sum(each.cells for each in (line, *rivals)) & (on | off))

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return TOTAL_TAKEN

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        shade, clear, _, (line, rivals) = finding
        taken = listed([f"{rival.name} has {(rival.cells & on).bit_count()}" for rival in rivals])
        if not shade | clear:
            kind = line.name.split()[0]
            has = "must end with" if line.cells & ~(on | off) else "has"
            return (
                f"{capitalised(line.name)} {has} the same number of shaded cells as another "
                f"{kind}: {taken}."
            )
        total = (line.cells & (on | shade)).bit_count()
        return (
            f"{capitalised(taken)} shaded, which leaves {line.name} only the total {total}. "
            f"So {outcome(self.grid, shade, clear)}."
        )

    def tally(self, on: int) -> str:
        rows, cols = (
            " ".join(str((line.cells & on).bit_count()) for line in family)
            for family in _families(self.grid)
        )
        return f"Rows {rows} · columns {cols}"


class NestedLines(Deducer):
    """Of two rows, the fuller is shaded wherever the other is.

    On a square board the distinct totals are 1 to n or 0 to n − 1, in rows and columns alike, and
    the only boards with such totals are staircases with their lines shuffled. A finding's note is
    the fuller row, the other, and the two cells that show which is which.
    """

    difficulty = Difficulty.MEDIUM

    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid = self.grid
        width = (1 << grid.cols) - 1
        starts = [grid.index(row, 0) for row in range(grid.rows)]
        rows = [(start, on >> start & width, off >> start & width) for start in starts]
        findings: list[Finding] = []
        for full, full_on, full_off in rows:
            for thin, thin_on, thin_off in rows:
                if (proof := full_on & thin_off) and (thin_on & ~full_on or full_off & ~thin_off):
                    proof &= -proof
                    note = (full, thin, proof << full | proof << thin)
                    if thin_on & full_off:
                        return [(0, 0, self, note)]
                    findings.append(
                        ((thin_on & ~full_on) << full, (full_off & ~thin_off) << thin, self, note)
                    )
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        full, thin, proof = finding[3]
        if not wanted:
            clash = on >> thin & off >> full & (1 << self.grid.cols) - 1
            clash &= -clash
            return int(proof | clash << thin | clash << full)
        return int(
            proof | (finding[0] & wanted) >> full << thin | (finding[1] & wanted) >> thin << full
        )

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return NESTED_LINES

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        shade, clear, _, (full, thin, proof) = finding
        grid = self.grid
        fuller, thinner = (grid.cell(1 << start)[0] + 1 for start in (full, thin))
        if not shade | clear:
            return f"Rows {fuller} and {thinner} each have shading that the other lacks."
        return (
            f"With all totals different, a fuller row is shaded wherever a thinner one is. "
            f"{names(grid, proof & on)} is shaded and {names(grid, proof & off)} is not, so row "
            f"{fuller} is fuller than row {thinner}: {outcome(grid, shade, clear)}."
        )
