"""A set of cells holds a stated number of shaded ones."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Cell, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.highlights import Highlights
from tapa_engine.rules.placements.listing import exactly
from tapa_engine.rules.placements.pairs import SharedCells
from tapa_engine.rules.placements.patterns import PatternTable, Site
from tapa_engine.rules.placements.two_at_once import TwoAtOnce
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.wording import capitalised, cell_name, counted
from tapa_engine.words.say import Say

COUNT_REACHED = Technique("counting.count-reached", EASY, order=50)
ALL_NEEDED = Technique("counting.all-needed", EASY, order=51)

WAYS_TO_COUNT = by_cases("counting.ways-to-count")
MOST_CELLS_LISTED = 12


class Quota(NamedTuple):
    cells: Bitboard
    target: float
    """Half of an odd number is a target too, and one that no board meets."""
    subject: str
    """How a sentence names the cells: "row 3"."""
    clues: Bitboard = 0


def clue_quotas(
    puzzle: Puzzle, meaning: Callable[[int, int], tuple[int, int]], subject: str = "the {n} at {at}"
) -> list[Quota]:
    """`meaning` takes a number's cell and value, and gives the cells counted and their total."""
    return [
        Quota(
            *meaning(clue := puzzle.grid.bit(*cell), n),
            subject.format(n=n, at=cell_name(cell)),
            clue,
        )
        for cell, n in puzzle.numbers.items()
    ]


class Counts(Rule, ListsCases, Highlights, GivesFeedback):
    """A deduction's detail is its quota."""

    techniques = (COUNT_REACHED, ALL_NEEDED)
    case_techniques: tuple[Technique, ...] = (WAYS_TO_COUNT,)
    name = "count"

    def __init__(self, puzzle: Puzzle, quotas: list[Quota], *, in_pairs: bool = True) -> None:
        self.in_pairs = in_pairs
        super().__init__(puzzle)
        self.quotas = quotas
        self.about_clues = any(quota.clues for quota in quotas)
        self._batches = Batches(quotas)

    def deducers(self) -> Sequence[Deducer]:
        return (self, SharedCells(self.puzzle, self.sites)) if self.in_pairs else (self,)

    def sites(self) -> list[Site]:
        return [_site(q) for q in self.quotas if 0 < q.cells.bit_count() <= MOST_CELLS_LISTED]

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for quota in self.quotas:
            cells = self.grid.cells_of(quota.cells)
            if (found := len(board.shaded.intersection(cells))) != quota.target:
                message = (
                    f"{quota.subject} has {counted(found, '{shaded_cell}')}, not {quota.target:g}."
                )
                yield Breach(self.name, capitalised(message), cells or self._at(quota))

    def _at(self, quota: Quota) -> tuple[Cell, ...]:
        return self.grid.cells_of(quota.clues)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions = []
        not_off = ~off
        for quota in self._batches.touching(changed):
            cells, target, _, clues = quota
            least, most = (cells & on).bit_count(), (cells & not_off).bit_count()
            if target % 1:
                deductions.append(self.contradiction(ALL_NEEDED, clues=clues, detail=quota))
            elif least > target or least == target < most:
                clear = cells & ~(on | off) if least == target else 0
                deductions.append(
                    self.decides(
                        COUNT_REACHED, clear=clear, basis=cells & on, clues=clues, detail=quota
                    )
                )
            elif most < target or least < target == most:
                shade = cells & ~(on | off) if most == target else 0
                deductions.append(
                    self.decides(
                        ALL_NEEDED, shade=shade, basis=cells & off, clues=clues, detail=quota
                    )
                )
        return deductions

    def area(self, about: Deduction | Subject) -> Bitboard:
        """A count with no clue to ring is shown by its cells."""
        if isinstance(about.detail, Quota) and not about.clues:
            return about.detail.cells
        return super().area(about)

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        for cells, target, name, clues in self.quotas:
            needed = int(target) - (cells & on).bit_count()
            if len(patterns := exactly(needed, cells & ~(on | off), most)) > 1:
                yield Subject(
                    self.case_techniques[0], patterns, basis=cells, clues=clues, detail=name
                )

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        cells, target, subject, _ = found.detail
        if target % 1:
            return Say("counting.half-a-cell", subject=subject, target=f"{target:g}")
        if found.clear and not target:
            return Say("counting.none-allowed", subject=subject)
        shown = (cells & on).bit_count() if found.technique is COUNT_REACHED else int(target)
        return found.said(
            subject=subject,
            counted=Say("words.shaded-cells", count=shown),
            target=int(target) or Say("counting.none"),
        )

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        clued = pending = 0
        for cells, target, _, clues in self.quotas:
            least, most = (cells & on).bit_count(), (cells & ~off).bit_count()
            clued |= clues
            pending |= clues if least != target or least == 0 < most else 0
        return Progress(clued, pending)

    def tally(self, on: Bitboard) -> str:
        """A quota with clues shows its state on them; one without needs a running count."""
        unclued = (quota for quota in self.quotas if not quota.clues)
        return " ".join(f"{(q.cells & on).bit_count()} of {q.target:g} shaded" for q in unclued)


class NeighbouringCounts(Counts):
    """Counts that lie close enough for the cases of two to be weighed together."""

    def deducers(self) -> Sequence[Deducer]:
        return *super().deducers(), TwoAtOnce(self)


def _site(quota: Quota) -> Site:
    cells, target, subject, clues = quota
    shift = lowest(cells).bit_length() - 1
    return Site(cells, shift, _table(cells >> shift, target), clues, ALL_NEEDED, subject)


@lru_cache(maxsize=64)
def _table(window: Bitboard, target: float) -> PatternTable:
    choices = () if target % 1 else combinations(bits(window), int(target))
    return PatternTable.of_shadings(window, map(sum, choices))
