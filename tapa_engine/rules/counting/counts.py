"""A set of cells holds a stated number of shaded ones."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from tapa_engine.board import naming
from tapa_engine.board.grid import Bit, Bitboard, Cell, Grid, bits, lowest, union
from tapa_engine.board.puzzle import Clue, Puzzle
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
from tapa_engine.words.say import Say, Text, labels

COUNT_REACHED = Technique("counting.count-reached", EASY, order=50)
ALL_NEEDED = Technique("counting.all-needed", EASY, order=51)
WAYS_TO_COUNT = by_cases("counting.ways-to-count")
MOST_CELLS_LISTED = 12
"""A larger quota has too many patterns to be compared with its neighbours."""


class Quota(NamedTuple):
    """Some cells, and how many of them are shaded."""

    cells: Bitboard
    target: float
    """Half of an odd number is a target too, and one that no board meets."""
    subject: Text
    """How a sentence names the cells: "row 3"."""
    clues: Bitboard = 0


def clue_quotas(
    puzzle: Puzzle,
    counted: Callable[[Grid, Bit], Bitboard],
    name: Callable[[Grid, Cell, Clue], Text] = naming.placed_clue,
) -> list[Quota]:
    """A quota for each number, which says how many of the cells that it counts are shaded.

    `counted` gives those cells from the number's own. For example, `clue_quotas(puzzle,
    Grid.beside)` has each number count its four neighbours.
    """
    grid, quotas = puzzle.grid, []
    for cell, number in puzzle.numbers.items():
        clue = grid.bit(*cell)
        quotas.append(Quota(counted(grid, clue), number, name(grid, cell, (number,)), clue))
    return quotas


class Counts(Rule, ListsCases, Highlights, GivesFeedback):
    """The rule that each of some quotas is met. A deduction's detail is its quota."""

    techniques = (COUNT_REACHED, ALL_NEEDED)
    case_techniques: tuple[Technique, ...] = (WAYS_TO_COUNT,)
    name = "count"

    def __init__(self, puzzle: Puzzle, quotas: list[Quota], *, in_pairs: bool = True) -> None:
        """With `in_pairs`, hints also compare two quotas that share cells."""
        super().__init__(puzzle)
        self.quotas, self.in_pairs = quotas, in_pairs
        self.about_clues = any(quota.clues for quota in quotas)
        self._batches = Batches(quotas)

    def deducers(self) -> Sequence[Deducer]:
        return (self, SharedCells(self.puzzle, self.sites)) if self.in_pairs else (self,)

    def sites(self) -> list[Site]:
        """The small quotas, each with all its patterns."""
        return [_site(q) for q in self.quotas if 0 < q.cells.bit_count() <= MOST_CELLS_LISTED]

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for quota in self.quotas:
            cells = self.grid.cells_of(quota.cells)
            if (found := len(board.shaded.intersection(cells))) != quota.target:
                sentence = Say(
                    "counting.wrong-count",
                    subject=quota.subject,
                    count=found,
                    target=f"{quota.target:g}",
                )
                yield Breach(self.name, sentence, cells or self.grid.cells_of(quota.clues))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions = []
        not_off = ~off
        for quota in self._batches.touching(changed):
            cells, target, _, clues = quota
            least, most = (cells & on).bit_count(), (cells & not_off).bit_count()
            if target % 1:
                found = self.contradiction(ALL_NEEDED, clues=clues, detail=quota)
            elif least > target or least == target < most:
                clear = cells & ~(on | off) if least == target else 0
                found = self.decides(
                    COUNT_REACHED, clear=clear, basis=cells & on, clues=clues, detail=quota
                )
            elif most < target or least < target == most:
                shade = cells & ~(on | off) if most == target else 0
                found = self.decides(
                    ALL_NEEDED, shade=shade, basis=cells & off, clues=clues, detail=quota
                )
            else:
                continue
            deductions.append(found)
        return deductions

    def area(self, about: Deduction | Subject) -> Bitboard:
        """The cells that are counted, since a ringed clue does not show which they are."""
        if isinstance(about.detail, Quota):
            return about.detail.cells
        if isinstance(about, Subject):
            return about.basis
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
        if found.technique is ALL_NEEDED:
            return found.said(subject=subject, count=int(target))
        shaded = (cells & on).bit_count()
        if target:
            return found.said(subject=subject, count=shaded, target=int(target))
        if found.is_contradiction:
            return Say("counting.should-have-none", subject=subject, count=shaded)
        return Say("counting.none-allowed", subject=subject)

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        """A count is met once it has its shading, and a 0 once all its cells are dotted."""
        clued = pending = 0
        for cells, target, _, clues in self.quotas:
            clued |= clues
            if (cells & on).bit_count() != target or (target == 0 and cells & ~off):
                pending |= clues
        return Progress(clued, pending)

    def tally(self, on: Bitboard) -> Text:
        """A quota with clues shows its state on them; one without needs a running count."""
        tallies = (
            Say("counting.tally", count=(cells & on).bit_count(), target=f"{target:g}")
            for cells, target, _, clues in self.quotas
            if not clues
        )
        return labels(*tallies)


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
    return PatternTable.of_shadings(window, map(union, choices))
