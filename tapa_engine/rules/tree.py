"""The white cells have no loop."""

from collections.abc import Iterator

from tapa_engine.board.directions import at_least, neighbours
from tapa_engine.board.grid import Cell, Grid, bits
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Finding, Rule, Violation
from tapa_engine.rules.connected import pieces
from tapa_engine.rules.wording import cell_name

_LOOP = "The white cells at {first} close a loop."
NO_LOOP = Argument("No loop", 44, "If {it} were white, it would close a loop. So {result}.", _LOOP)


def pruned(grid: Grid, cells: int, kept: int = 0) -> int:
    """Cut back every dead end but the `kept` ones. What is left is loops, and routes between."""
    while leaves := cells & ~at_least(grid, cells)[1] & ~kept:
        cells ^= leaves
    return cells


class NoLoops(Arguing, Rule):
    name = "no loop"

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        grid = self.grid
        white = set(grid.all_cells()) - shaded
        for piece in pieces(white):
            if sum(len(white.intersection(neighbours(at))) for at in piece) >= 2 * len(piece):
                loops = grid.cells_of(pruned(grid, grid.mask(piece)))
                yield Violation(self.name, _LOOP.format(first=cell_name(loops[0])), loops)

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid = self.grid
        off &= grid.cells
        findings: list[Finding] = []
        for piece in grid.groups(grid.flood(off & changed, off)):
            links = (piece & piece >> 1).bit_count() + (piece & piece >> grid.stride).bit_count()
            if links >= piece.bit_count():
                findings.append((0, 0, self, Note(NO_LOOP, piece, 0, pruned(grid, piece))))
            else:
                closers = bits(at_least(grid, piece)[1] & ~(on | off))
                findings += ((bit, 0, self, Note(NO_LOOP, piece)) for bit in closers)
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        return pruned(self.grid, finding[3].basis | finding[0]) & off
