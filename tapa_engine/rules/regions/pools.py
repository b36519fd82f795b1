"""No 2×2 square in one colour."""

from collections.abc import Iterator

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, Grid, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.wording import cell_name
from tapa_engine.words.say import Say

AVOID_POOL = Technique("regions.avoid-2x2", EASY, order=40)


SOMEWHERE_IN_THE_SQUARE = by_cases("regions.somewhere-in-the-square")


def pool_makers(grid: Grid, filled: Bitboard) -> Bitboard:
    """The cells that have the other three cells of some square filled."""
    stride = grid.stride
    upright = filled & filled >> stride
    upright = upright >> 1 & filled >> stride | upright << 1 & filled >> stride
    hanging = filled & filled << stride
    return upright | (hanging >> 1 | hanging << 1) & filled << stride


def squares_in(grid: Grid, cells: Bitboard) -> Iterator[Bitboard]:
    """Each 2×2 square that lies wholly in the cells."""
    pairs = cells & cells >> 1
    return (corner * (3 | 3 << grid.stride) for corner in bits(pairs & pairs >> grid.stride))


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
                    ends = {"first": cell_name(square[0]), "last": cell_name(square[-1])}
                    message = AVOID_POOL.entry(
                        "broken", same=Say("term.shaded" if self.shaded else "term.white"), **ends
                    )
                    yield Breach(self.name, message, square)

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
        stride = self.grid.stride
        corners = (cell, cell >> 1, cell >> stride, cell >> stride + 1)
        squares = (corner * (3 | 3 << stride) for corner in corners)
        return next(square for square in squares if square & filled == square) & (on | off)

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        same, other = (on, off) if self.shaded else (off, on)
        for square in squares_in(self.grid, self.grid.cells & ~other):
            if square & same and (left := square & ~same) & left - 1:
                yield Subject(
                    SOMEWHERE_IN_THE_SQUARE,
                    one_of(left, not self.shaded),
                    basis=square,
                    cells=square,
                )

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(three=naming.cells(self.grid, self.reason(found, on, off, found.decided)))
