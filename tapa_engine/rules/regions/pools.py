"""No 2×2 square in one colour."""

from collections.abc import Iterator

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, Grid, bits, several
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.words.say import Say

AVOID_POOL = Technique("regions.avoid-2x2", EASY, order=40)
SOMEWHERE_IN_THE_SQUARE = by_cases("regions.somewhere-in-the-square")


def pool_makers(grid: Grid, filled: Bitboard) -> Bitboard:
    """The cells that have the other three cells of some square filled."""
    stride = grid.stride
    below, above = filled >> stride, filled << stride
    # The upper cells, and the lower cells, of two filled cells in a column.
    tops, bottoms = filled & below, filled & above
    return (((tops >> 1) | (tops << 1)) & below) | (((bottoms >> 1) | (bottoms << 1)) & above)


def first_square(grid: Grid) -> Bitboard:
    """The 2×2 square at bit 0. Multiplying it by a cell moves its north-west corner there."""
    return 0b11 | (0b11 << grid.stride)


def squares_in(grid: Grid, cells: Bitboard) -> Iterator[Bitboard]:
    """Each 2×2 square that lies wholly in the cells."""
    pairs, square = cells & (cells >> 1), first_square(grid)
    return (corner * square for corner in bits(pairs & (pairs >> grid.stride)))


class NoPools(Rule, ListsCases):
    """A contradiction's `cells` are its pool."""

    techniques = (AVOID_POOL,)
    case_techniques = (SOMEWHERE_IN_THE_SQUARE,)
    is_reflex = True

    def __init__(self, puzzle: Puzzle, shaded: bool = True) -> None:
        super().__init__(puzzle)
        self.shaded = shaded
        self.name = "no pool" if shaded else "no white pool"

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for row in range(self.grid.rows - 1):
            for col in range(self.grid.cols - 1):
                square = ((row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1))
                if all((cell in board.shaded) == self.shaded for cell in square):
                    first, last = naming.cell_name(square[0]), naming.cell_name(square[-1])
                    yield Breach(
                        self.name, AVOID_POOL.entry("broken", first=first, last=last), square
                    )

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        filled, other = (on, off) if self.shaded else (off, on)
        makers = pool_makers(self.grid, filled) & self.grid.cells & ~other
        if not makers:
            return []
        if makers & filled:
            pools = squares_in(self.grid, filled & self.grid.cells)
            return [self.contradiction(AVOID_POOL, cells=pool) for pool in pools]
        if self.shaded:
            return [self.decides(AVOID_POOL, clear=bit) for bit in bits(makers)]
        return [self.decides(AVOID_POOL, shade=bit) for bit in bits(makers)]

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        if not (cell := found.shade | found.clear):
            return found.cells
        filled = cell | (on if self.shaded else off)
        stride, shape = self.grid.stride, first_square(self.grid)
        corners = (cell, cell >> 1, cell >> stride, cell >> stride + 1)
        squares = (corner * shape for corner in corners)
        return next(square for square in squares if square & filled == square) & (on | off)

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        same, other = (on, off) if self.shaded else (off, on)
        for square in squares_in(self.grid, self.grid.cells & ~other):
            if square & same and several(blank := square & ~same):
                ways = one_of(blank, not self.shaded)
                yield Subject(SOMEWHERE_IN_THE_SQUARE, ways, basis=square, cells=square)

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(three=naming.cells(self.grid, self.reason(found, on, off, found.decided)))
