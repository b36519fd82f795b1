"""Where runs of a colour are limited, a line has room for only so much of it."""

from collections.abc import Sequence

from tapa_engine.board.grid import Bitboard, Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.counting.counts import Quota
from tapa_engine.rules.protocol import Deducer, Deduction
from tapa_engine.rules.technique import Technique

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
                covered |= first * stretch
                lost += first.bit_count()
                left &= ~(covered | covered >> step * longest)
            packings.append((free.bit_count() - lost, free ^ covered))
    most, needed = min(packings)[0], 0
    for room, left_over in packings:
        needed |= left_over if room == most else 0
    return most, needed


def limit_in_words(longest: int, shaded: bool = True) -> str:
    if longest == 1:
        return "no two shaded cells touching"
    return f"no {longest + 1} {'shaded' if shaded else 'white'} cells in a line"


class TightFit(Deducer):
    """A count, together with a limit on the runs of one colour."""

    techniques = (TIGHT_FIT,)

    def __init__(
        self, puzzle: Puzzle, quotas: Sequence[Quota], longest: int, shaded: bool = True
    ) -> None:
        super().__init__(puzzle)
        self.longest, self.shaded = longest, shaded
        wanted = (
            (cells, target if shaded else cells.bit_count() - target, clue)
            for cells, target, _, clue in quotas
        )
        # A count far below the limit is never tight until it is too late to matter.
        self.quotas = Batches(
            [
                q
                for q in wanted
                if q[1] > longest and q[1] * (longest + 2) > q[0].bit_count() * longest
            ]
        )

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        same, other = (on, off) if self.shaded else (off, on)
        deductions: list[Deduction] = []
        for cells, target, clue in self.quotas.touching(
            changed if changed < 0 else changed & other
        ):
            most, needed = packing(self.grid, cells & ~other, self.longest)
            needed &= ~same if most == target else 0
            if needed or most < target:
                deductions.append(
                    self.in_colour(
                        TIGHT_FIT,
                        same=needed,
                        basis=cells & other,
                        clues=clue,
                        detail=limit_in_words(self.longest, self.shaded),
                    )
                )
        return deductions
