"""Connectivity as it is seen without looking across the board."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.difficulty import EASY
from tapa_engine.rules.connectivity.connected import Connected
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.protocol import Deducer, Deduction, Subject
from tapa_engine.rules.technique import Technique, by_cases

WAY_OUT = Technique(
    "Way out",
    EASY,
    60,
    "A piece of the {area} with one free side must use it to join the rest.",
    "The {area} at {first} has one way out to join the rest, so {result}.",
    "The {area} at {first} is shut in, and cannot join the rest.",
)
ENCLOSED = Technique(
    "Enclosed",
    EASY,
    61,
    "A small pocket that the {area} cannot get into is {other}.",
    "The {area} cannot get in to {it}, so {result}.",
)

WAYS_OUT = by_cases(
    "Ways out",
    "A piece of the {area} must use one of its few free sides. Drop those that break a rule, and "
    "see what the rest agree on.",
    "The {area} at {first} must join the rest, and can get out in {count}",
)
MOST_WAYS_OUT = 4
LARGEST_POCKET = 4


class Joined(Connected):
    """For genres in which joining up is the everyday step, so that its local forms are easy."""

    def deducers(self) -> Sequence[Deducer]:
        return WayOut(self), self


class WayOut(Deducer):
    techniques = (WAY_OUT, ENCLOSED)
    case_techniques = (WAYS_OUT,)
    in_search = False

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
                found.append(self.in_colour(exits, 0, WAY_OUT, basis, 0, piece))
        in_doubt = members and near & passable & ~members & ~grid.beside(members)
        for pocket in grid.groups(in_doubt and passable ^ grid.flood(members, passable)):
            if pocket.bit_count() <= LARGEST_POCKET:
                basis = grid.beside(pocket) | lowest(members)
                found.append(self.in_colour(0, pocket, ENCLOSED, basis))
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
                yield Subject(WAYS_OUT, one_of(exits, self.shaded), basis, 0, piece)
