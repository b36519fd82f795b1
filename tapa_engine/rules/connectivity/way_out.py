"""Connectivity as it is seen without looking across the board."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.difficulty import EASY
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.connectivity.connected import Connected
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.technique import Technique, by_cases

WAY_OUT = Technique("connectivity.way-out", EASY, order=60)
ENCLOSED = Technique("connectivity.enclosed", EASY, order=61)

WAYS_OUT = by_cases("connectivity.ways-out")
MOST_WAYS_OUT = 4
LARGEST_POCKET = 4


class Joined(Connected):
    """For genres in which joining up is the everyday step, so that its local forms are easy."""

    def deducers(self) -> Sequence[Deducer]:
        return WayOut(self), self


class WayOut(ListsCases):
    techniques = (WAY_OUT, ENCLOSED)
    case_techniques = (WAYS_OUT,)
    pace = Pace.NEVER

    def __init__(self, rule: Joined) -> None:
        super().__init__(rule.puzzle)
        self.shaded = rule.shaded

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        members, blocked = (on, off) if self.shaded else (off, on)
        members &= grid.cells
        passable = grid.cells & ~blocked
        found = []
        near = grid.cells if changed < 0 else grid.around(changed & grid.cells)
        seeds = members & near
        while seeds:
            piece = grid.flood(seeds & -seeds, members)
            seeds &= ~piece
            shore = grid.beside(piece) & ~piece
            exits = shore & passable
            if piece != members and not exits & exits - 1:
                basis = shore | lowest(piece) | lowest(members ^ piece)
                found.append(self.in_colour(WAY_OUT, same=exits, basis=basis, cells=piece))
        in_doubt = members and near & passable & ~members & ~grid.beside(members)
        for pocket in grid.groups(in_doubt and passable ^ grid.flood(members, passable)):
            if pocket.bit_count() <= LARGEST_POCKET:
                basis = grid.beside(pocket) | lowest(members)
                found.append(self.in_colour(ENCLOSED, other=pocket, basis=basis))
        return found

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        grid = self.grid
        members, blocked = (on, off) if self.shaded else (off, on)
        members &= grid.cells
        for piece in grid.groups(members):
            shore = grid.beside(piece) & ~piece
            exits = shore & ~blocked
            if piece != members and 1 < exits.bit_count() <= min(most, MOST_WAYS_OUT):
                basis = shore | lowest(piece) | lowest(members ^ piece)
                yield Subject(WAYS_OUT, one_of(exits, self.shaded), basis=basis, cells=piece)
