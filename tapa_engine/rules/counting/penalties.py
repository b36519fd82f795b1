"""Penalty counting, where shaded cells never touch and the white cells are connected.

Take the grid points as the vertices of a graph, with the board's whole edge as one of them. A
shaded cell ties together the points at its corners: three ties, or two on the edge, or one in a
corner. Ties never form a loop, so there are fewer of them than points. A point is written as the
cell above and left of it.
"""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bitboard, bits, lowest, several, union
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import HARD
from tapa_engine.rules.connectivity.chains import chains_from
from tapa_engine.rules.counting.counts import Quota
from tapa_engine.rules.counting.spacing import packing
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

PENALTY_COUNT = Technique("counting.penalty-count", HARD, order=40)
SMALLEST_NUMBER = 4


class Penalties(Deducer):
    """Penalty counting in each crowded room. A step's detail is the id of its sentence."""

    techniques = (PENALTY_COUNT,)
    is_plain = False
    pace = Pace.IN_RESERVE

    def __init__(self, puzzle: Puzzle, quotas: Sequence[Quota]) -> None:
        super().__init__(puzzle)
        grid = self.grid
        east_edge = grid.west_edge << grid.cols - 1
        self.sides = grid.row(0), grid.row(grid.rows - 1), grid.west_edge, east_edge
        self.edge = grid.around(grid.padding)
        self.points = grid.cells & ~self.sides[1] & ~east_edge
        self.rooms = [
            quota
            for quota in quotas
            if self.points and quota.target >= max(SMALLEST_NUMBER, quota.cells.bit_count() / 4)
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
        odd_rows, lost = self._unusable(free, loose)
        ties = loose.bit_count() - lost + self._tied_points(free, chains) - 1
        slack = ties + sum(most for most, _ in along_edge) - 3 * needed

        if slack > 0:
            return
        basis, clue = room | chains | (grid.beside(room) & on), quota.clues
        if slack < 0:
            yield self.contradiction(PENALTY_COUNT, basis=basis, clues=clue, number=needed)
            return
        for shade, entry in (
            (union(cells for _, cells in along_edge), "counting.penalty-count.step"),
            (self._only_users(loose & ~odd_rows, free), "counting.penalty-count.every-point"),
        ):
            if shade:
                yield self.decides(
                    PENALTY_COUNT, shade=shade, basis=basis, clues=clue, number=needed, detail=entry
                )

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said() if found.is_contradiction else Say(found.detail)

    def _only_users(self, points: Bitboard, free: Bitboard) -> Bitboard:
        """The free cells that are the only one at some point."""
        users = 0
        for point in bits(points):
            upper = point | (point << 1)
            meeting = (upper | (upper << self.grid.stride)) & free
            if not several(meeting):
                users |= meeting
        return users

    def _corners(self, cells: Bitboard) -> Bitboard:
        """The points at the corners of some cells, less those on the edge."""
        cells |= cells >> 1
        return (cells | (cells >> self.grid.stride)) & self.points

    def _tied_points(self, free: Bitboard, chains: Bitboard) -> int:
        """How many points the chains count as: one each, with all those on the edge as one."""
        anchored = chains_from(self.grid, chains & self.edge, chains)
        count = 1 if anchored or free & self.edge else 0
        chains ^= anchored
        while chains:
            chains ^= chains_from(self.grid, lowest(chains), chains)
            count += 1
        return count

    def _unusable(self, free: Bitboard, loose: Bitboard) -> tuple[Bitboard, int]:
        """Rows of points that each leave one unused, and how many such rows there are.

        Along a straight side, shaded cells take the points two by two, so an odd one is left over.
        """
        stride = self.grid.stride
        odd_rows = lost = 0
        for along, across in ((1, stride), (stride, 1)):
            for first in bits(free & ~(free << along)):
                run = first
                while (longer := run | ((run << along) & free)) != run:
                    run = longer
                if run.bit_count() % 2:
                    continue
                wide = run | (run << along) | (run >> along)
                far = run | (run >> along)
                for points, beyond in ((far, wide << across), (far >> across, wide >> across)):
                    if not (beyond & free or points & ~loose or points & odd_rows):
                        odd_rows, lost = odd_rows | points, lost + 1
        return odd_rows, lost
