"""Penalty counting, where shaded cells never touch and the white cells are connected.

Think of the grid points as posts, and of the board's edge as one post. A shaded cell ties together
the posts at its corners: three ties, or two on the edge, or one in a corner. Ties never form a
loop, so there are fewer of them than posts. A post is written as the cell above and left of it.
"""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bitboard, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import HARD
from tapa_engine.rules.connectivity.chains import chains_from
from tapa_engine.rules.counting.counts import Quota
from tapa_engine.rules.counting.spacing import packing
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.technique import Technique

_NEEDS = "The room of {clue} needs {n} more shaded cells"
PENALTY_COUNT = Technique("counting.penalty-count", HARD, order=40)
SMALLEST_NUMBER = 4


class Penalties(Deducer):
    techniques = (PENALTY_COUNT,)
    is_plain = False
    pace = Pace.IN_RESERVE

    def __init__(self, puzzle: Puzzle, quotas: Sequence[Quota]) -> None:
        super().__init__(puzzle)
        grid = self.grid
        east_edge = grid.west_edge << grid.cols - 1
        self.sides = grid.row(0), grid.row(grid.rows - 1), grid.west_edge, east_edge
        self.edge = grid.around(grid.padding)
        self.posts = grid.cells & ~self.sides[1] & ~east_edge
        self.rooms = [
            quota
            for quota in quotas
            if self.posts and quota.target >= max(SMALLEST_NUMBER, quota.cells.bit_count() / 4)
        ]

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        for quota in self.rooms:
            if changed & (quota.cells | on):
                deductions += self._in_room(quota, on, off)
        return deductions

    def _in_room(self, quota: Quota, on: Bitboard, off: Bitboard) -> Iterator[Deduction]:
        grid, room = self.grid, quota.cells
        free = room & ~(on | off | grid.beside(on))
        needed = int(quota.target) - (room & on).bit_count()
        if needed < 2 or not free:
            return
        loose = self._corners(free) & ~self._corners(on)
        chains = chains_from(grid, grid.around(free) & on, on)
        along_edge = [packing(grid, free & side, 1) for side in self.sides if free & side]
        doomed, lost = self._unusable(free, loose)
        ties = loose.bit_count() - lost + self._tied_posts(free, chains) - 1
        slack = ties + sum(most for most, _ in along_edge) - 3 * needed

        if slack < 0:
            yield self.contradiction(
                PENALTY_COUNT,
                basis=room | chains | grid.beside(room) & on,
                clues=quota.clues,
                number=needed,
            )
        elif slack == 0:
            on_edge = lone = 0
            for _, cells in along_edge:
                on_edge |= cells
            for post in bits(loose & ~doomed):
                cells = post * (3 | 3 << grid.stride) & free
                lone |= 0 if cells & cells - 1 else cells
            for shade, why in (
                (on_edge, "the edge takes all that it can"),
                (lone, "they use every grid point that they can"),
            ):
                if shade:
                    yield self.decides(
                        PENALTY_COUNT,
                        shade=shade,
                        basis=room | chains | grid.beside(room) & on,
                        clues=quota.clues,
                        number=needed,
                        detail=why,
                    )

    def _corners(self, cells: Bitboard) -> Bitboard:
        cells |= cells >> 1
        return (cells | cells >> self.grid.stride) & self.posts

    def _tied_posts(self, free: Bitboard, chains: Bitboard) -> int:
        """The edge with all that hangs from it is one, and each other chain is one."""
        anchored = chains_from(self.grid, chains & self.edge, chains)
        count, chains = int(bool(anchored or free & self.edge)), chains ^ anchored
        while chains:
            chains ^= chains_from(self.grid, lowest(chains), chains)
            count += 1
        return count

    def _unusable(self, free: Bitboard, loose: Bitboard) -> tuple[Bitboard, int]:
        """Rows of posts that each leave one unused, and how many such rows there are.

        Along a straight side, shaded cells take the posts two by two, so an odd one is left over.
        """
        stride = self.grid.stride
        doomed = lost = 0
        for along, across in ((1, stride), (stride, 1)):
            for first in bits(free & ~(free << along)):
                run = first
                while (longer := run | run << along & free) != run:
                    run = longer
                if run.bit_count() % 2:
                    continue
                wide = run | run << along | run >> along
                far = run | run >> along
                for posts, beyond in ((far, wide << across), (far >> across, wide >> across)):
                    if not (beyond & free or posts & ~loose or posts & doomed):
                        doomed, lost = doomed | posts, lost + 1
        return doomed, lost
