"""For the search alone: a second layer that says which white cells lie on a maze's route.

The route follows from the shading, so it adds no answers. But dead ends can be blamed on a few
route cells, where the shading alone would blame the whole maze.
"""

from tapa_engine.board.directions import at_least
from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Finding
from tapa_engine.rules.connected import Connected

ROUTE = Argument("Route", 0)


class RouteLayer(Arguing):
    """The route is white, and each of its cells has two neighbours on it; each end has one."""

    def __init__(self, puzzle: Puzzle, ends: int, stops: int, banned: int) -> None:
        super().__init__(puzzle)
        self.ends, self.stops, self.banned = ends, stops, banned

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid, shift, ends = self.grid, self.grid.layer_size, self.ends
        route, beside = on >> shift, off >> shift
        findings: list[Finding] = []

        def say(joins: int, leaves: int, basis: int) -> None:
            findings.append((joins << shift, leaves << shift, self, Note(ROUTE, basis)))

        if changed < 0 and (self.stops & ~route or self.banned & ~beside):
            say(self.stops & ~route, self.banned & ~beside, 0)
        for bit in bits(route & ~off):
            findings.append((0, bit, self, Note(ROUTE, bit << shift)))
        for bit in bits(on & grid.cells & ~beside):
            say(0, bit, bit)
        blank = grid.cells & ~(route | beside)
        some, two, three, _ = at_least(grid, route | blank)
        enough, spare = two | some & ends, three | two & ends
        some, two, three, _ = at_least(grid, route)
        full, crowded = two | some & ends, three | two & ends
        for bit in bits(~beside & (grid.cells & ~enough | crowded)):
            say(
                0,
                bit & blank,
                (bit | grid.beside(bit) & (route if bit & crowded else beside)) << shift,
            )
        for bit in bits(route & enough & ~crowded & (full | ~spare) & grid.beside(blank)):
            sides = grid.beside(bit)
            if bit & full:
                say(0, sides & blank, (bit | sides & route) << shift)
            else:
                say(sides & blank, 0, (bit | sides & beside) << shift)
        return findings


class RouteInOnePiece(Arguing):
    is_slow = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.joining = Connected(self.grid)

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        shift = self.grid.layer_size
        return [
            (found[0] << shift, found[1] << shift, self, Note(ROUTE, 0, detail=found))
            for found in self.joining.deduce(on >> shift, off >> shift, changed)
        ]

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        shift = self.grid.layer_size
        return (
            self.joining.reason(finding[3].detail, on >> shift, off >> shift, wanted >> shift)
            << shift
        )
