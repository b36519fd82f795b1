"""For the search alone: a second layer that says which white cells lie on a maze's route.

The route follows from the shading, so it adds no answers. But dead ends can be blamed on a few
route cells, where the shading alone would blame the whole maze.
"""

from tapa_engine.board.directions import at_least
from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.connectivity.connected import Connected
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.technique import untaught

ROUTE = untaught("nurimaze.route")


class RouteLayer(Deducer):
    """The route is white, and each of its cells has two neighbours on it; each end has one."""

    techniques = (ROUTE,)

    def __init__(self, puzzle: Puzzle, ends: Bitboard, stops: Bitboard, banned: Bitboard) -> None:
        super().__init__(puzzle)
        self.ends, self.stops, self.banned = ends, stops, banned

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, shift, ends = self.grid, self.grid.layer_size, self.ends
        route, off_route = on >> shift, off >> shift
        deductions: list[Deduction] = []

        def add(joins: Bitboard, leaves: Bitboard, basis: Bitboard) -> None:
            deductions.append(
                self.decides(ROUTE, shade=joins << shift, clear=leaves << shift, basis=basis)
            )

        if changed < 0 and (self.stops & ~route or self.banned & ~off_route):
            add(self.stops & ~route, self.banned & ~off_route, 0)
        for bit in bits(route & ~off):
            deductions.append(self.decides(ROUTE, clear=bit, basis=bit << shift))
        for bit in bits(on & grid.cells & ~off_route):
            add(0, bit, bit)
        blank = grid.cells & ~(route | off_route)
        some, two, three, _ = at_least(grid, route | blank)
        enough, spare = two | (some & ends), three | (two & ends)
        some, two, three, _ = at_least(grid, route)
        full, crowded = two | (some & ends), three | (two & ends)
        for bit in bits(~off_route & ((grid.cells & ~enough) | crowded)):
            why = grid.beside(bit) & (route if bit & crowded else off_route)
            add(0, bit & blank, (bit | why) << shift)
        for bit in bits(route & enough & ~crowded & (full | ~spare) & grid.beside(blank)):
            sides = grid.beside(bit)
            if bit & full:
                add(0, sides & blank, (bit | (sides & route)) << shift)
            else:
                add(sides & blank, 0, (bit | (sides & off_route)) << shift)
        return deductions


class RouteInOnePiece(Deducer):
    """The route is connected. A detail is the same deduction, moved down to the board's layer."""

    techniques = (ROUTE,)
    pace = Pace.SLOW

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.joining = Connected(self.puzzle)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        shift = self.grid.layer_size
        return [
            self.decides(
                ROUTE, shade=found.shade << shift, clear=found.clear << shift, detail=found
            )
            for found in self.joining.deduce(on >> shift, off >> shift, changed >> shift)
        ]

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        shift = self.grid.layer_size
        return (
            self.joining.reason(found.detail, on >> shift, off >> shift, wanted >> shift) << shift
        )
