"""Where runs of a colour are limited, a line has room for only so much of it."""

from collections.abc import Sequence

from tapa_engine.board.grid import Bitboard, Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.counting.counts import Quota
from tapa_engine.rules.protocol import Deducer, Deduction
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

TIGHT_FIT = Technique("counting.tight-fit", MEDIUM, order=5)


def packing(grid: Grid, free: Bitboard, longest: int) -> tuple[int, int]:
    """At most how many `free` cells can be filled, and which must be if that many are.

    Each stretch of `longest` + 1 cells loses one. The cells that some choice of stretches leaves
    over are all needed.
    """
    packings = []
    for step in (1, grid.stride):
        starts, stretch = free, 1
        for distance in range(step, step * longest + 1, step):
            starts &= free >> distance
            stretch |= 1 << distance
        for backward in (False, True):
            left, covered, lost = starts, 0, 0
            while left:
                first = left & ~(left >> step if backward else left << step)
                covered |= first * stretch  # The product lays a stretch at each first cell.
                lost += first.bit_count()
                left &= ~(covered | (covered >> step * longest))
            packings.append((free.bit_count() - lost, free ^ covered))
    most, needed = min(packings)[0], 0
    for room, left_over in packings:
        if room == most:
            needed |= left_over
    return most, needed


def limit_name(longest: int, shaded: bool = True) -> Say:
    """A limit on runs, as a noun phrase."""
    if not shaded:
        return Say("counting.limit.white-run", length=longest + 1)
    if longest == 1:
        return Say("counting.limit.no-touching")
    return Say("counting.limit.shaded-run", length=longest + 1)


class TightFit(Deducer):
    """A count, together with a limit on the runs of one colour."""

    techniques = (TIGHT_FIT,)

    def __init__(
        self, puzzle: Puzzle, quotas: Sequence[Quota], longest: int, shaded: bool = True
    ) -> None:
        super().__init__(puzzle)
        self.longest, self.shaded = longest, shaded
        crowded = []
        for cells, target, _, clue in quotas:
            size = cells.bit_count()
            wanted = target if shaded else size - target
            # A count far below the limit is never tight until it is too late to matter.
            if wanted > longest and wanted * (longest + 2) > size * longest:
                crowded.append((cells, wanted, clue))
        self.quotas = Batches(crowded)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        same, other = (on, off) if self.shaded else (off, on)
        if changed >= 0:
            changed &= other  # Only the other colour takes room away.
        deductions: list[Deduction] = []
        if not (changed and self.quotas.items):
            return deductions
        for cells, wanted, clue in self.quotas.touching(changed):
            most, needed = packing(self.grid, cells & ~other, self.longest)
            fill = needed & ~same if most == wanted else 0
            if fill or most < wanted:
                found = self.in_colour(TIGHT_FIT, same=fill, basis=cells & other, clues=clue)
                deductions.append(found)
        return deductions

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(limit=limit_name(self.longest, self.shaded))
