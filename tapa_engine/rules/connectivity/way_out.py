"""Connectivity as it is seen without looking across the board."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.difficulty import EASY
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.connectivity.connected import Connected, piece_name
from tapa_engine.rules.highlights import MOST_OUTLINED, Highlights
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.words.say import Say

WAY_OUT = Technique("connectivity.way-out", EASY, order=60)
ENCLOSED = Technique("connectivity.enclosed", EASY, order=61)
WAYS_OUT = by_cases("connectivity.ways-out")
MOST_WAYS_OUT = 4
LARGEST_POCKET = 4


class Joined(Connected):
    """Connectivity whose local forms are easy, for genres where joining up is an everyday step."""

    def deducers(self) -> Sequence[Deducer]:
        return WayOut(self), self


class WayOut(ListsCases, Highlights):
    """The exits of a single piece, and the small pockets that no piece can enter."""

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
        blank = grid.cells & ~(members | blocked)
        near = grid.cells if changed < 0 else grid.around(changed & grid.cells)
        found = self._ways_out(members, blank, changed, near)
        if not members & ~changed:  # The first piece cuts off every pocket that it is not in.
            near = grid.cells
        shore = grid.beside(members) & blank
        if members and near & blank & ~shore:
            for pocket in grid.groups(blank ^ grid.flood(shore, blank)):
                if pocket.bit_count() <= LARGEST_POCKET:
                    basis = grid.beside(pocket) | lowest(members)
                    found.append(self.in_colour(ENCLOSED, other=pocket, basis=basis))
        return found

    def refute(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> Deduction | None:
        grid = self.grid
        members, blank = (on if self.shaded else off) & grid.cells, grid.cells & ~(on | off)
        if not members & ~grid.flood(grid.beside(blank) & members, members):
            return None
        return super().refute(on, off, changed)

    def _ways_out(
        self, members: Bitboard, blank: Bitboard, changed: Bitboard, near: Bitboard
    ) -> list[Deduction]:
        grid, stride, found = self.grid, self.grid.stride, []
        seeds = members & near
        if members & changed & ~grid.beside(members & ~changed):
            # A piece that was the only one needs a way out once there is another, however far off.
            seeds |= lowest(members & ~changed)
        has_two_exits = 0
        while seeds:
            # `grid.flood`, written out since it can mostly stop early.
            piece = front = seeds & -seeds
            exits = 0
            while front:
                border = (front << 1) | (front >> 1) | (front << stride) | (front >> stride)
                exits |= border & blank
                piece |= (front := border & members & ~piece)
                if exits & (exits - 1) or front & has_two_exits:
                    has_two_exits |= piece
                    break
            else:
                if piece != members:
                    basis = (grid.beside(piece) & ~piece) | lowest(piece) | lowest(members ^ piece)
                    found.append(self.in_colour(WAY_OUT, same=exits, basis=basis, cells=piece))
            seeds &= ~piece
        return found

    def evidence(self, reason: Bitboard, on: Bitboard, off: Bitboard) -> Bitboard:
        """A long shore is outlined only where it meets blank cells, as the tint shows the rest."""
        cells = self.grid.cells
        if (reason := reason & cells).bit_count() <= MOST_OUTLINED:
            return reason
        return reason & self.grid.beside(cells & ~(on | off)) or reason

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.technique is ENCLOSED:
            return found.said()
        return found.said(piece=piece_name(self.grid, found.cells, self.shaded, found.decided))

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        grid = self.grid
        members, blocked = (on, off) if self.shaded else (off, on)
        members &= grid.cells
        for piece in grid.groups(members):
            border = grid.beside(piece) & ~piece
            exits = border & ~blocked
            if piece != members and 1 < exits.bit_count() <= min(most, MOST_WAYS_OUT):
                basis = border | lowest(piece) | lowest(members ^ piece)
                ways, name = one_of(exits, self.shaded), piece_name(grid, piece, self.shaded, exits)
                yield Subject(WAYS_OUT, ways, basis=basis, cells=piece, detail=name)
