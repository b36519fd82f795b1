"""No run of one colour in a row or column is longer than a limit."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.protocol import Deduction, FullBoard, Rule, Subject, Violation
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.rules.voice import Cells
from tapa_engine.wording import colour_field, names

RUN_LIMIT = Technique(
    "Run limit",
    EASY,
    45,
    "A cell that would make a {same} run too long is {other}.",
    "{rest} are {same}. One more would make {too_many} in a line, so {result}.",
    "{cells} are {same}: that is more than {n} in a line.",
)


SOMEWHERE_IN_THE_LINE = by_cases(
    "Somewhere in the line",
    "A stretch one longer than the limit holds a cell that is {other}. Picture each place for it, "
    "and see what those that work agree on.",
    "The line from {first} to {last} cannot be all {same}, and can be broken in {count}",
)


class ShortRuns(Rule):
    """A deduction's `cells` are those that would make, or do make, a run too long."""

    techniques = (RUN_LIMIT,)
    case_techniques = (SOMEWHERE_IN_THE_LINE,)
    is_reflex = True

    def __init__(self, puzzle: Puzzle, longest: int, shaded: bool = True) -> None:
        self.shaded = shaded
        self.name = "short runs" if shaded else "short white runs"
        super().__init__(puzzle)
        self.longest = longest

    def check(self, board: FullBoard) -> Iterator[Violation]:
        for line in self.grid.lines():
            for is_shaded, cells in groupby(line, board.shaded.__contains__):
                run = tuple(cells)
                if is_shaded == self.shaded and len(run) > self.longest:
                    cells_named, same = (
                        names(self.grid, self.grid.mask(run)),
                        colour_field(self.shaded),
                    )
                    message = RUN_LIMIT.contradiction.format(
                        cells=cells_named, same=same, n=self.longest
                    )
                    yield Violation(self.name, message, run)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        same, other = (on, off) if self.shaded else (off, on)
        if changed >= 0 and not changed & same:
            return deductions
        possible = self.grid.cells & ~other
        for step in (1, self.grid.stride):
            # The first cells of the stretches, one too long, with no blank cell and with one.
            full, nearly, stretch = same, possible, 1
            for distance in range(step, step * self.longest + 1, step):
                nearly = nearly & same >> distance | full & possible >> distance
                full &= same >> distance
                stretch |= 1 << distance
            for first in bits(nearly) if nearly else ():
                run = first * stretch
                deductions.append(
                    self.in_colour(0, run & ~same, RUN_LIMIT, run, 0, run, self.longest)
                )
        return deductions

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        blank = self.grid.cells & ~(on | off)
        for run in self.to_break(blank, on, off):
            if 1 < (run & blank).bit_count() < self.longest:
                ways = one_of(run & blank, not self.shaded)
                yield Subject(SOMEWHERE_IN_THE_LINE, ways, run, 0, run)

    def to_break(self, blank: Bitboard, on: Bitboard, off: Bitboard) -> list[Bitboard]:
        """The stretches that only these blank cells can keep from being too long a run."""
        possible = blank | (on if self.shaded else off) & self.grid.cells
        runs: list[Bitboard] = []
        for step in (1, self.grid.stride):
            starts, touched, stretch = possible, blank, 1
            for distance in range(step, step * self.longest + 1, step):
                starts &= possible >> distance
                touched |= blank >> distance
                stretch |= 1 << distance
            runs += (first * stretch for first in bits(starts & touched))
        return runs

    def fields(self, found: Deduction, on: Bitboard, off: Bitboard) -> Mapping[str, object]:
        return {"rest": Cells(found.cells ^ found.decided), "too_many": self.longest + 1}
