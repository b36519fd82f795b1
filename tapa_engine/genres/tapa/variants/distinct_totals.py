"""No two rows have the same number of shaded cells, and no two columns do."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EASY, MEDIUM
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.feedback import GivesFeedback, Total
from tapa_engine.rules.placements.listing import exactly
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.wording import listed
from tapa_engine.words.say import Say

TOTAL_TAKEN = Technique("tapa-variants.total-taken", EASY, order=50)
NESTED_LINES = Technique("tapa-variants.nested-lines", MEDIUM, order=5)
TOTALS_LEFT = by_cases("tapa-variants.totals-left")
MOST_BLANKS = 5


class Line(NamedTuple):
    cells: Bitboard
    name: str


@lru_cache(maxsize=8)
def _families(grid: Grid) -> tuple[list[Line], list[Line]]:
    return (
        [Line(grid.row(row), f"row {row + 1}") for row in range(grid.rows)],
        [Line(grid.column(col), f"column {col + 1}") for col in range(grid.cols)],
    )


class DistinctTotals(Rule, ListsCases, GivesFeedback):
    """A deduction's detail is its line, and the finished lines whose totals it cannot have."""

    techniques = (TOTAL_TAKEN,)
    case_techniques = (TOTALS_LEFT,)
    name = "distinct totals"

    def check(self, board: FullBoard) -> Iterator[Breach]:
        lines = self.grid.lines()
        for kind, family in (
            ("Rows", lines[: self.grid.rows]),
            ("Columns", lines[self.grid.rows :]),
        ):
            totals = [len(board.shaded.intersection(line)) for line in family]
            for first, second in combinations(range(len(family)), 2):
                if totals[first] == totals[second]:
                    message = (
                        f"{kind} {first + 1} and {second + 1} both have {totals[first]} shaded."
                    )
                    yield Breach(self.name, message, (*family[first], *family[second]))

    def deducers(self) -> Sequence[Deducer]:
        return (self, NestedLines(self.puzzle)) if self.grid.rows == self.grid.cols else (self,)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        blank = ~(on | off)
        for family in _families(self.grid):
            taken: dict[int, Line] = {}
            for line in family:
                if not line.cells & blank:
                    owner = taken.setdefault((line.cells & on).bit_count(), line)
                    if owner is not line:
                        deductions.append(self._taken(0, 0, line, [owner], on))
            for line in family if taken else ():
                if undecided := line.cells & blank:
                    least = (line.cells & on).bit_count()
                    totals = range(least, least + undecided.bit_count() + 1)
                    free = [total for total in totals if total not in taken]
                    if free in ([], [least], [totals[-1]]):
                        shade = undecided if free == [totals[-1]] else 0
                        clear = undecided if free == [least] else 0
                        rivals = [taken[total] for total in totals if total in taken]
                        deductions.append(self._taken(shade, clear, line, rivals, on))
        return deductions

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        blank = ~(on | off)
        for family in _families(self.grid):
            taken = {(cells & on).bit_count(): cells for cells, _ in family if not cells & blank}
            for cells, name in family:
                least, left = (cells & on).bit_count(), (cells & blank).bit_count()
                totals = range(least, least + left + 1)
                rivals = sum(taken.get(total, 0) for total in totals)
                if rivals and 1 < left <= MOST_BLANKS:
                    free = (total - least for total in totals if total not in taken)
                    ways = [way for more in free for way in exactly(more, cells & blank, 1 << left)]
                    if 0 < len(ways) <= most:
                        yield Subject(
                            TOTALS_LEFT, ways, basis=cells | rivals, cells=cells, detail=name
                        )

    def _taken(
        self, shade: Bitboard, clear: Bitboard, line: Line, rivals: list[Line], on: Bitboard
    ) -> Deduction:
        basis, total = sum(each.cells for each in (line, *rivals)), line.cells & (on | shade)
        return self.decides(
            TOTAL_TAKEN,
            shade=shade,
            clear=clear,
            basis=basis,
            number=total.bit_count(),
            detail=(line, rivals),
        )

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        line, rivals = found.detail
        return found.said(
            line=line.name,
            kind=line.name.split()[0],
            has="must end with" if line.cells & ~(on | off) else "has",
            taken=listed([f"{each.name} has {(each.cells & on).bit_count()}" for each in rivals]),
        )

    def totals(self, on: Bitboard) -> dict[Cell, Total]:
        grid = self.grid
        lines = {(row, grid.cols): grid.row(row) for row in range(grid.rows)}
        lines |= {(grid.rows, col): grid.column(col) for col in range(grid.cols)}
        return {place: Total((cells & on).bit_count()) for place, cells in lines.items()}


class NestedLines(Deducer):
    """Of two rows, the fuller is shaded wherever the other is.

    On a square board the distinct totals are 1 to n or 0 to n − 1, in rows and columns alike, and
    the only boards with such totals are staircases with their lines shuffled. A deduction's detail
    is the fuller row, the other, and the two cells that show which is which.
    """

    techniques = (NESTED_LINES,)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        width = (1 << grid.cols) - 1
        starts = [grid.index(row, 0) for row in range(grid.rows)]
        rows = [(start, on >> start & width, off >> start & width) for start in starts]
        deductions: list[Deduction] = []
        for full, full_on, full_off in rows:
            for thin, thin_on, thin_off in rows:
                if (proof := full_on & thin_off) and (thin_on & ~full_on or full_off & ~thin_off):
                    proof &= -proof

                    if thin_on & full_off:
                        return [
                            self.contradiction(
                                NESTED_LINES, detail=(full, thin, proof << full | proof << thin)
                            )
                        ]
                    deductions.append(
                        self.decides(
                            NESTED_LINES,
                            shade=(thin_on & ~full_on) << full,
                            clear=(full_off & ~thin_off) << thin,
                            detail=(full, thin, proof << full | proof << thin),
                        )
                    )
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        full, thin, proof = found.detail
        if not wanted:
            clash = on >> thin & off >> full & (1 << self.grid.cols) - 1
            clash &= -clash
            return int(proof | clash << thin | clash << full)
        return int(
            proof | (found.shade & wanted) >> full << thin | (found.clear & wanted) >> thin << full
        )

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        full, thin, proof = found.detail
        fuller, thinner = (self.grid.cell(1 << start)[0] + 1 for start in (full, thin))
        return found.said(
            fuller=fuller,
            thinner=thinner,
            proof=naming.colours(self.grid, Marks(proof & on, proof & off)),
        )
