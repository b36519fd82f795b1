"""A set of cells holds a stated number of shaded ones."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from tapa_engine.board.grid import Cell, Grid, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.base import Finding, Progress, Technique, Violation
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.patterns import ListsPatterns, PatternTable, Site
from tapa_engine.rules.wording import capitalised, cell_name, counted, outcome

COUNT_REACHED = Technique("Count reached", 50)
ALL_NEEDED = Technique("All needed", 51)

MOST_CELLS_LISTED = 12


class Quota(NamedTuple):
    cells: int
    target: float
    """Half of an odd number is a target too, and one that no board meets."""
    subject: str
    """How a sentence names the cells: "row 3"."""
    clues: int = 0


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


class Counts(ListsPatterns):
    """A finding's note is its quota."""

    name = "count"

    def __init__(self, grid: Grid, quotas: list[Quota], *, in_pairs: bool = True) -> None:
        self.in_pairs = in_pairs
        self.grid = grid
        self.quotas = quotas
        self.about_clues = any(quota.clues for quota in quotas)
        self._batches = Batches(quotas)

    @cached_property
    def _listed(self) -> list[Quota]:
        return [quota for quota in self.quotas if 0 < quota.cells.bit_count() <= MOST_CELLS_LISTED]

    @cached_property
    def sites(self) -> list[Site]:
        return [_site(quota.cells, quota.target, quota.clues) for quota in self._listed]

    def subject(self, site: Site) -> str:
        return self._listed[self.sites.index(site)].subject

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        for quota in self.quotas:
            cells = self.grid.cells_of(quota.cells)
            if (found := len(shaded.intersection(cells))) != quota.target:
                message = (
                    f"{quota.subject} has {counted(found, 'shaded cell')}, not {quota.target:g}."
                )
                yield Violation(self.name, capitalised(message), cells or self._at(quota))

    def _at(self, quota: Quota) -> tuple[Cell, ...]:
        return self.grid.cells_of(quota.clues)

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        findings: list[Finding] = []
        not_off = ~off
        for quota in self._batches.touching(changed):
            cells, target, _, _ = quota
            least, most = (cells & on).bit_count(), (cells & not_off).bit_count()
            if target % 1 or not least <= target <= most:
                findings.append((0, 0, self, quota))
            elif least == target < most:
                findings.append((0, cells & ~(on | off), self, quota))
            elif least < target == most:
                findings.append((cells & ~(on | off), 0, self, quota))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        quota: Quota = finding[3]
        if quota.target % 1:
            return 0
        enough = (quota.cells & on).bit_count() >= quota.target
        return quota.cells & (on if enough else off)

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return ALL_NEEDED if finding[0] else COUNT_REACHED

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        shade, clear, _, quota = finding
        subject, result = capitalised(quota.subject), outcome(self.grid, shade, clear)
        if quota.target % 1:
            return f"{subject} would need {quota.target:g} shaded cells, which cannot be."
        needed = counted(int(quota.target), "shaded cell")
        if clear and not quota.target:
            return f"{subject} allows no shading, so {result}."
        if clear:
            return f"{subject} already has its {needed}, so {result}."
        if shade:
            return f"{subject} needs {needed} and has no cell to spare, so {result}."
        if (shaded := (quota.cells & on).bit_count()) > quota.target:
            wanted = int(quota.target) or "none"
            return f"{subject} has {counted(shaded, 'shaded cell')}, and should have {wanted}."
        return f"{subject} needs {needed}, and has too few cells left."

    def focus(self, finding: Finding) -> int:
        quota: Quota = finding[3]
        return quota.clues

    def progress(self, on: int, off: int) -> Progress:
        clued = pending = 0
        for cells, target, _, clues in self.quotas:
            least, most = (cells & on).bit_count(), (cells & ~off).bit_count()
            clued |= clues
            pending |= clues if least != target or least == 0 < most else 0
        return Progress(clued, pending)

    def tally(self, on: int) -> str:
        """A quota with clues shows its state on them; one without needs a running count."""
        unclued = (quota for quota in self.quotas if not quota.clues)
        return " ".join(f"{(q.cells & on).bit_count()} of {q.target:g} shaded" for q in unclued)


def _site(cells: int, target: float, clues: int) -> Site:
    shift = lowest(cells).bit_length() - 1
    return Site(cells, shift, _table(cells >> shift, target), clues)


@lru_cache(maxsize=64)
def _table(window: int, target: float) -> PatternTable:
    choices = () if target % 1 else combinations(bits(window), int(target))
    return PatternTable(window, tuple(map(sum, choices)))
