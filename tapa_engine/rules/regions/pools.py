"""No 2×2 square in one colour."""

from collections.abc import Iterator, Mapping

from tapa_engine.board.grid import Bitboard, Grid, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.protocol import Deduction, FullBoard, Rule, Subject, Violation
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.rules.voice import Cells
from tapa_engine.wording import cell_name, colour_field

AVOID_POOL = Technique(
    "Avoid 2×2",
    EASY,
    40,
    "Where three cells of a 2×2 square are {same}, the fourth is {other}.",
    "{three} are {same}. A fourth would make a 2×2 pool, so {result}.",
    "There is a {same} 2×2 pool from {first} to {last}.",
)


SOMEWHERE_IN_THE_SQUARE = by_cases(
    "Somewhere in the square",
    "A 2×2 square needs a cell that is {other}. Picture each place for it, and see what those that "
    "work agree on.",
    "The square from {first} to {last} cannot be all {same}, which can be avoided in {count}",
)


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


class NoPools(Rule):
    """A contradiction's `cells` are its pool."""

    techniques = (AVOID_POOL,)
    case_techniques = (SOMEWHERE_IN_THE_SQUARE,)
    is_reflex = True

    def __init__(self, puzzle: Puzzle, shaded: bool = True) -> None:
        super().__init__(puzzle)
        self.shaded = shaded
        self.name = "no pool" if shaded else "no white pool"

    def check(self, board: FullBoard) -> Iterator[Violation]:
        for row in range(self.grid.rows - 1):
            for col in range(self.grid.cols - 1):
                square = ((row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1))
                if all((cell in board.shaded) == self.shaded for cell in square):
                    ends = {"first": cell_name(square[0]), "last": cell_name(square[-1])}
                    message = AVOID_POOL.contradiction.format(
                        same=colour_field(self.shaded), **ends
                    )
                    yield Violation(self.name, message, square)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        filled, other = (on, off) if self.shaded else (off, on)
        makers = pool_makers(self.grid, filled) & self.grid.cells & ~other
        if not makers:
            return []
        if makers & filled:
            pools = squares_in(self.grid, filled & self.grid.cells)
            return [Deduction(0, 0, self, AVOID_POOL, 0, 0, pool) for pool in pools]
        if self.shaded:
            return [Deduction(0, bit, self, AVOID_POOL) for bit in bits(makers)]
        return [Deduction(bit, 0, self, AVOID_POOL) for bit in bits(makers)]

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
                    SOMEWHERE_IN_THE_SQUARE, one_of(left, not self.shaded), square, 0, square
                )

    def fields(self, found: Deduction, on: Bitboard, off: Bitboard) -> Mapping[str, object]:
        return {"three": Cells(self.reason(found, on, off, found.decided))}
