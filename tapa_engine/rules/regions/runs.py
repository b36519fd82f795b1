"""No run of one colour in a row or column is longer than a limit."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.words.say import Say

RUN_LIMIT = Technique("regions.run-limit", EASY, order=45)
SOMEWHERE_IN_THE_LINE = by_cases("regions.somewhere-in-the-line")


class ShortRuns(Rule, ListsCases):
    """A deduction's `cells` are those that would make, or do make, a run too long."""

    techniques = (RUN_LIMIT,)
    case_techniques = (SOMEWHERE_IN_THE_LINE,)
    is_reflex = True

    def __init__(self, puzzle: Puzzle, longest: int, shaded: bool = True) -> None:
        self.shaded = shaded
        self.name = "short runs" if shaded else "short white runs"
        super().__init__(puzzle)
        self.longest = longest
        self._lines = _lines(self.grid.stride, longest)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for line in self.grid.lines():
            for is_shaded, cells in groupby(line, lambda cell: cell in board.shaded):
                run = tuple(cells)
                if is_shaded == self.shaded and len(run) > self.longest:
                    named = naming.cells(self.grid, self.grid.mask(run))
                    said = RUN_LIMIT.entry("broken", cells=named, n=self.longest)
                    yield Breach(self.name, said, run)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        same, other = (on, off) if self.shaded else (off, on)
        if changed >= 0 and not changed & same:
            return deductions
        possible = self.grid.cells & ~other
        for distances, stretch in self._lines:
            # `full` is the first cells of the stretches that are all of the colour, and `nearly`
            # also of those that have one blank cell.
            full, nearly = same, possible
            for distance in distances:
                ahead = same >> distance
                nearly = (nearly & ahead) | (full & (possible >> distance))
                full &= ahead
            if not nearly:
                continue
            for first in bits(nearly):
                run = first * stretch  # Multiplying by a bit moves the stretch there.
                deductions.append(
                    self.in_colour(
                        RUN_LIMIT, other=run & ~same, basis=run, cells=run, number=self.longest
                    )
                )
        return deductions

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        blank = self.grid.cells & ~(on | off)
        for run in self.to_break(blank, on, off):
            if 1 < (run & blank).bit_count() < self.longest:
                ways = one_of(run & blank, not self.shaded)
                yield Subject(SOMEWHERE_IN_THE_LINE, ways, basis=run, cells=run)

    def to_break(self, blank: Bitboard, on: Bitboard, off: Bitboard) -> list[Bitboard]:
        """The stretches that only these blank cells can keep from being too long a run."""
        possible = blank | ((on if self.shaded else off) & self.grid.cells)
        runs: list[Bitboard] = []
        for distances, stretch in self._lines:
            starts, touched = possible, blank
            for distance in distances:
                starts &= possible >> distance
                touched |= blank >> distance
            runs += (first * stretch for first in bits(starts & touched))
        return runs

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(
            rest=naming.cells(self.grid, found.cells ^ found.decided), too_many=self.longest + 1
        )


@cache
def _lines(stride: int, longest: int) -> list[tuple[tuple[int, ...], Bitboard]]:
    """Across and down, a stretch that is one cell too long: the shifts along it, and its cells."""
    shifts = (tuple(range(step, step * longest + 1, step)) for step in (1, stride))
    return [(each, 1 + sum(1 << shift for shift in each)) for each in shifts]
