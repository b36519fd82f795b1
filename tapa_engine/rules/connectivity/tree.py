"""The white cells have no loop."""

from collections.abc import Iterator

from tapa_engine.board.directions import at_least, neighbours
from tapa_engine.board.grid import Bitboard, Cell, Grid, bits
from tapa_engine.board.naming import cell_name
from tapa_engine.difficulty import EASY
from tapa_engine.rules.connectivity.connected import pieces
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique

NO_LOOP = Technique("connectivity.no-loop", EASY, order=44)


def pruned(grid: Grid, cells: Bitboard, kept: Bitboard = 0) -> Bitboard:
    """Cut back every dead end but the `kept` ones. What is left is loops, and routes between."""
    while leaves := cells & ~at_least(grid, cells)[1] & ~kept:
        cells ^= leaves
    return cells


class NoLoops(Rule):
    """The rule that no white cells close a loop, not even a 2×2 square."""

    techniques = (NO_LOOP,)
    name = "no loop"

    def check(self, board: FullBoard) -> Iterator[Breach]:
        grid = self.grid
        white = set(grid.all_cells()) - board.shaded
        for piece in pieces(white):
            links = sum(len(white.intersection(neighbours(at))) for at in piece) // 2
            if links >= len(piece):  # A tree has one link fewer than it has cells.
                loops = grid.cells_of(pruned(grid, grid.mask(piece)))
                yield Breach(self.name, NO_LOOP.entry("broken", first=cell_name(loops[0])), loops)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        off &= grid.cells
        deductions: list[Deduction] = []
        for piece in grid.groups(grid.flood(off & changed, off)):
            links = (piece & (piece >> 1)).bit_count() + (
                piece & (piece >> grid.stride)
            ).bit_count()
            if links >= piece.bit_count():
                deductions.append(
                    self.contradiction(NO_LOOP, basis=piece, cells=pruned(grid, piece))
                )
            else:
                closers = bits(at_least(grid, piece)[1] & ~(on | off))
                deductions += (self.decides(NO_LOOP, shade=bit, basis=piece) for bit in closers)
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        return pruned(self.grid, found.basis | found.shade) & off


def steps_to(white: set[Cell], star: Cell) -> dict[Cell, int]:
    """How far each white cell that can reach the star is from it."""
    steps, queue = {star: 0}, [star]
    for cell in queue:
        for other in neighbours(cell):
            if other in white and other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps
