"""What a solver learns by pencilling in the route: where it must run, and where it cannot.

The white cells form a tree, so two cells of the route that touch follow one another on it.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tapa_engine.board.cuts import cut_cells
from tapa_engine.board.directions import at_least
from tapa_engine.board.grid import Bit, Bitboard, Grid, bits, lowest, several, union
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import HARD
from tapa_engine.rules.connectivity.tree import pruned
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.technique import Technique

FOLLOW_THE_ROUTE = Technique("nurimaze.follow-the-route", HARD, order=26)
SECOND_LINK = Technique("nurimaze.second-link", HARD, order=27)

Reason = tuple[Bitboard, Bitboard, Bitboard]
"""What a finding needs: cells on the route, cells closed to it, and white marks."""


class Finding(NamedTuple):
    """Cells that are found to be on the route, or off it, and why one of them is."""

    taken: Bitboard
    closed: Bitboard
    reason: Callable[[Bit], Reason]


class PencilledRoute:
    """The route as far as it is known, with the findings that led to it."""

    def __init__(
        self, grid: Grid, ends: Bitboard, route: Bitboard, closed: Bitboard, white: Bitboard
    ) -> None:
        self.grid, self.ends, self.white = grid, ends, white
        self.route, self.closed = route, closed
        self.findings: list[Finding] = []

    def draw(self) -> None:
        """Go on until the route takes a blank cell, or a closed one, or no more is known."""
        while not self.route & (self.closed | ~self.white):
            for kind in (self._by_neighbours, self._by_passages, self._by_cuts):
                if findings := [each for each in kind() if each.taken or each.closed]:
                    break
            else:
                return
            self.findings += findings
            for taken, closed, _ in findings:
                self.route |= taken
                self.closed |= closed

    def reason(self, taken: Bitboard, closed: Bitboard) -> tuple[Bitboard, Bitboard]:
        """The closed cells and the white marks from which these findings come."""
        white = 0
        for finding in reversed(self.findings):
            if not (wanted := (finding.taken & taken) | (finding.closed & closed)):
                continue
            for cell in bits(wanted):
                more_taken, more_closed, marks = finding.reason(cell)
                taken, closed, white = taken | more_taken, closed | more_closed, white | marks
        return closed, white

    def _by_neighbours(self) -> Iterator[Finding]:
        """An end has one neighbour on the route, and its other cells have two."""
        grid, ends, route, closed = self.grid, self.ends, self.route, self.closed
        free = grid.cells & ~closed
        one_free, two_free, three_free, _ = at_least(grid, free)
        one, two, three, _ = at_least(grid, route)
        full = route & (two | (ends & one))
        tight = route & ~(three_free | (ends & two_free))

        def hemmed_in(cell: Bit) -> Reason:
            return 0, grid.beside(cell) & closed, 0

        def forking(cell: Bit) -> Reason:
            return grid.beside(cell) & route, 0, 0

        def beside_full(cell: Bit) -> Reason:
            other = lowest(grid.beside(cell) & full)
            return other | (grid.beside(other) & route), 0, 0

        def only_way(cell: Bit) -> Reason:
            other = lowest(grid.beside(cell) & tight)
            return other, grid.beside(other) & closed, 0

        yield Finding(0, free & ~(two_free | (ends & one_free)), hemmed_in)
        yield Finding(0, free & (three | (ends & two)), forking)
        yield Finding(0, grid.beside(full) & free & ~route, beside_full)
        yield Finding(grid.beside(tight) & free & ~route, 0, only_way)

    def _by_passages(self) -> Iterator[Finding]:
        """A white passage between two cells of the route is the only way between them."""
        grid, route = self.grid, self.route
        passages = pruned(grid, self.white, route) & ~route

        def between(cell: Bit) -> Reason:
            passage = grid.flood(cell, passages)
            return grid.beside(passage) & route, 0, passage

        yield Finding(passages, 0, between)

    def _by_cuts(self) -> Iterator[Finding]:
        """The route crosses each cut between S and G, and could not come back through another."""
        grid, closed, start = self.grid, self.closed, lowest(self.ends)
        goal, region = self.ends ^ start, grid.flood(start, grid.cells & ~closed)

        def fenced(side: Bitboard) -> Callable[[Bit], Reason]:
            return lambda _: (0, grid.beside(side) & closed, 0)

        if outside := grid.cells & ~closed & ~region:
            yield from (Finding(0, pocket, fenced(pocket)) for pocket in grid.groups(outside))
            return
        # A cut in a plain corridor is dealt with from the junction at its mouth.
        for cut, _ in cut_cells(grid, region, (at_least(grid, region)[2] & region) | self.ends):
            near = grid.flood(start & ~cut, region ^ cut)
            far = near if goal & near else grid.flood(goal & ~cut, region ^ cut)
            if pocket := region & ~(cut | near | far):
                yield Finding(0, pocket, fenced(pocket))
            if near != far:
                sides = [side for side in (near, far) if side]
                doors = (grid.beside(cut) & side for side in sides)
                passed = cut | union(door for door in doors if not several(door))
                yield Finding(passed & ~self.route, 0, fenced(near | far | cut))


class FollowTheRoute(Deducer):
    """A deduction's detail is the route as it was pencilled in."""

    techniques = (FOLLOW_THE_ROUTE, SECOND_LINK)
    pace = Pace.NEVER

    def __init__(
        self, puzzle: Puzzle, ends: Bitboard, stops: Bitboard, triangles: Bitboard
    ) -> None:
        super().__init__(puzzle)
        self.ends, self.stops, self.triangles = ends, stops, triangles

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        if self.ends.bit_count() != 2:
            return []
        on, white = on & grid.cells, (off & grid.cells) | self.stops
        pencilled = PencilledRoute(grid, self.ends, self.stops, on | self.triangles, white)
        pencilled.draw()
        if clash := lowest(pencilled.route & pencilled.closed):
            return [self.contradiction(FOLLOW_THE_ROUTE, cells=clash, detail=pencilled)]

        if onward := pencilled.route & ~white:
            return [
                self.decides(
                    FOLLOW_THE_ROUTE, clear=cell, cells=pencilled.route & white, detail=pencilled
                )
                for cell in bits(onward)
            ]
        seen = links = 0
        for part in grid.groups(grid.flood(pencilled.route, white)):
            links |= seen & grid.beside(part)
            seen |= grid.beside(part)
        links &= pencilled.closed & ~(on | white)
        return [
            self.decides(SECOND_LINK, shade=cell, cells=pencilled.route & white, detail=pencilled)
            for cell in bits(links)
        ]

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        grid, pencilled = self.grid, found.detail
        taken, closed = (found.clear, 0) if found.clear else (found.cells, found.cells)
        link = 0
        if cell := found.shade:
            branches = grid.flood(cell, pencilled.white & ~pencilled.route)
            link = pruned(grid, branches, cell | grid.beside(pencilled.route))
            taken, closed = grid.beside(link) & pencilled.route, cell
        shaded, white = pencilled.reason(taken, closed)
        basis: Bitboard = (shaded & on) | ((white | link) & off)
        return basis
