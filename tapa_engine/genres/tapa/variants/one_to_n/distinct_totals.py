"""No two rows have the same number of shaded cells, and no two columns do."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Cell, Grid, union
from tapa_engine.difficulty import EASY
from tapa_engine.genres.tapa.variants.one_to_n.nested_lines import NestedLines
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.feedback import GivesFeedback, Total
from tapa_engine.rules.highlights import Highlights
from tapa_engine.rules.placements.listing import exactly
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.words.say import Say, Text, all_of

TOTAL_TAKEN = Technique("tapa-variants.total-taken", EASY, order=50)
TOTALS_LEFT = by_cases("tapa-variants.totals-left")
MOST_BLANKS = 5


class Line(NamedTuple):
    cells: Bitboard
    name: Say


@lru_cache(maxsize=8)
def _families(grid: Grid) -> tuple[list[Line], list[Line]]:
    """The rows, and the columns."""
    return (
        [Line(grid.row(row), Say("words.row", number=row + 1)) for row in range(grid.rows)],
        [Line(grid.column(col), Say("words.column", number=col + 1)) for col in range(grid.cols)],
    )


def _totals(lines: list[Line], on: Bitboard) -> Text:
    """The clause that gives finished lines their totals: "row 2 has 3 and row 5 has 4"."""
    return all_of(
        Say("tapa-1n.line-has", line=name, count=(cells & on).bit_count()) for cells, name in lines
    )


class DistinctTotals(Rule, ListsCases, Highlights, GivesFeedback):
    """No line ends with the total of another that runs the same way.

    A deduction's detail is its line, and the finished lines whose totals it cannot have.
    """

    techniques = (TOTAL_TAKEN,)
    case_techniques = (TOTALS_LEFT,)
    name = "distinct totals"

    def check(self, board: FullBoard) -> Iterator[Breach]:
        lines = self.grid.lines()
        for entry, family in (
            ("tapa-1n.equal-rows", lines[: self.grid.rows]),
            ("tapa-1n.equal-columns", lines[self.grid.rows :]),
        ):
            totals = [len(board.shaded.intersection(line)) for line in family]
            for first, second in combinations(range(len(family)), 2):
                if totals[first] == totals[second]:
                    said = Say(entry, one=first + 1, another=second + 1, count=totals[first])
                    yield Breach(self.name, said, (*family[first], *family[second]))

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
            if not taken:
                continue
            for line in family:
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
            taken = {
                (each.cells & on).bit_count(): each for each in family if not each.cells & blank
            }
            for cells, name in family:
                least, left = (cells & on).bit_count(), (cells & blank).bit_count()
                totals = range(least, least + left + 1)
                rivals = [taken[total] for total in totals if total in taken]
                if rivals and 1 < left <= MOST_BLANKS:
                    free = (total - least for total in totals if total not in taken)
                    ways = [way for more in free for way in exactly(more, cells & blank, 1 << left)]
                    if 0 < len(ways) <= most:
                        basis = cells | union(rival.cells for rival in rivals)
                        detail = Say("tapa-1n.that-leaves", taken=_totals(rivals, on), line=name)
                        yield Subject(TOTALS_LEFT, ways, basis=basis, cells=cells, detail=detail)

    def _taken(
        self, shade: Bitboard, clear: Bitboard, line: Line, rivals: list[Line], on: Bitboard
    ) -> Deduction:
        return self.decides(
            TOTAL_TAKEN,
            shade=shade,
            clear=clear,
            basis=union(each.cells for each in (line, *rivals)),
            number=(line.cells & (on | shade)).bit_count(),
            detail=(line, rivals),
        )

    def area(self, about: Deduction | Subject) -> Bitboard:
        """The line whose total is in question."""
        if isinstance(about, Subject):
            return about.cells
        line: Line = about.detail[0]
        return line.cells

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        line, rivals = found.detail
        taken = _totals(rivals, on)
        if found.is_contradiction and line.cells & ~(on | off):
            return TOTAL_TAKEN.entry("none-left", line=line.name, taken=taken)
        return found.said(line=line.name, taken=taken)

    def totals(self, on: Bitboard) -> dict[Cell, Total]:
        grid = self.grid
        lines = {(row, grid.cols): grid.row(row) for row in range(grid.rows)}
        lines |= {(grid.rows, col): grid.column(col) for col in range(grid.cols)}
        return {place: Total((cells & on).bit_count()) for place, cells in lines.items()}
