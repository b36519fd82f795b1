"""Sets of cells as integers.

A 2×3 board takes these bits, where `.` is padding that is never set in a set of cells:

     .  .  .  .
     .  5  6  7
     .  9 10 11
     .  .  .  .  .

One step east is a shift by 1 and one step south a shift by `stride`; the padding catches whatever
leaves the board. A genre with several variables a cell stacks such layers, `layer_size` bits apart.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tapa_engine.errors import PuzzleError
from tapa_engine.words.say import Say

Cell = tuple[int, int]
Bitboard = int
"""A set of cells, or of variables."""
Bit = int
"""A bitboard with one member."""

MAX_SIDE = 100
MOST_LAYERS = 5


def bits(mask: Bitboard) -> Iterator[Bit]:
    """Each set bit as a mask of its own, lowest first.

    >>> list(bits(0b1010))
    [2, 8]
    """
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit


def lowest(mask: Bitboard) -> Bit:
    """The first member in reading order, or 0 if there is none."""
    return mask & -mask


def highest(mask: Bitboard) -> Bit:
    """The last member in reading order, or 0 if there is none."""
    return 1 << mask.bit_length() >> 1


def several(mask: Bitboard) -> bool:
    """Whether a mask has more than one member."""
    return mask & (mask - 1) != 0


def union(masks: Iterable[Bitboard]) -> Bitboard:
    """Everything that is in any of the masks."""
    whole = 0
    for mask in masks:
        whole |= mask
    return whole


def check_size(rows: int, cols: int) -> None:
    if rows < 1 or cols < 1:
        raise PuzzleError(Say("board.too-small", rows=rows, cols=cols))
    if rows > MAX_SIDE or cols > MAX_SIDE:
        raise PuzzleError(Say("board.too-large", rows=rows, cols=cols, most=MAX_SIDE))


class Grid:
    """The geometry of one board size. `grid_of` shares one instance for each size."""

    def __init__(self, rows: int, cols: int) -> None:
        check_size(rows, cols)
        self.rows = rows
        self.cols = cols
        self.stride = cols + 1
        self.layer_size = (rows + 2) * self.stride + 1
        self.cells = sum(self.row(row) for row in range(rows))
        self.west_edge = self.column(0)
        self.each_row = [self.row(row) for row in range(rows)]
        self.each_column = [self.west_edge << col for col in range(cols)]
        self.padding = ((1 << self.layer_size) - 1) ^ self.cells

    def index(self, row: int, col: int) -> int:
        return (row + 1) * self.stride + col + 1

    def bit(self, row: int, col: int) -> Bit:
        return 1 << (row + 1) * self.stride + col + 1

    def cell(self, bit: Bit) -> Cell:
        """The row and column of a single bit, in whichever layer it lies."""
        row, col = divmod((bit.bit_length() - 1) % self.layer_size, self.stride)
        return row - 1, col - 1

    def contains(self, row: int, col: int) -> bool:
        return 0 <= row < self.rows and 0 <= col < self.cols

    def distance(self, first: int, second: int) -> int:
        """The steps between two cells, with nothing in the way."""
        (row, col), (other_row, other_col) = self.cell(first), self.cell(second)
        return abs(row - other_row) + abs(col - other_col)

    def nearest(self, cell: Cell) -> Cell:
        """The cell of the board that is closest to a position."""
        return min(max(cell[0], 0), self.rows - 1), min(max(cell[1], 0), self.cols - 1)

    def mask(self, cells: Iterable[Cell]) -> Bitboard:
        mask, stride = 0, self.stride
        for row, col in cells:
            mask |= 1 << (row + 1) * stride + col + 1
        return mask

    def cells_of(self, mask: Bitboard) -> tuple[Cell, ...]:
        """The cells of a mask in reading order."""
        size, stride, cells = self.layer_size, self.stride, []
        while mask:
            index = mask.bit_length() - 1
            mask ^= 1 << index
            index %= size
            cells.append((index // stride - 1, index % stride - 1))
        return tuple(cells[::-1])

    def layers_of(self, mask: Bitboard) -> list[int]:
        """Every layer of a mask, each moved down to where the first lies."""
        return [(mask >> layer * self.layer_size) & self.cells for layer in range(MOST_LAYERS)]

    def flattened(self, mask: Bitboard) -> Bitboard:
        """The cells that have a bit in any layer."""
        cells = 0
        while mask:
            cells |= mask & self.cells
            mask >>= self.layer_size
        return cells

    def stacked(self, cells: Bitboard) -> Bitboard:
        """The cells, in every layer."""
        return sum(cells << layer * self.layer_size for layer in range(MOST_LAYERS))

    def all_cells(self) -> Iterator[Cell]:
        return ((row, col) for row in range(self.rows) for col in range(self.cols))

    def row(self, row: int) -> Bitboard:
        return (1 << self.cols) - 1 << self.index(row, 0)

    def column(self, col: int) -> Bitboard:
        return self.mask((row, col) for row in range(self.rows))

    def cross(self, bit: Bit) -> Bitboard:
        """The other cells of a cell's row and column."""
        row, col = self.cell(bit)
        return self.each_row[row] ^ self.each_column[col]

    def rectangle(self, corner: Cell, opposite: Cell) -> Bitboard:
        (top, bottom), (left, right) = map(sorted, zip(corner, opposite, strict=True))
        rows = self.west_edge & ((2 << self.index(bottom, 0)) - (1 << self.index(top, 0)))
        return rows * ((2 << right) - (1 << left))

    def lines(self) -> list[list[Cell]]:
        """The cells of each row, then of each column."""
        rows, cols = range(self.rows), range(self.cols)
        across = [[(row, col) for col in cols] for row in rows]
        return across + [[(row, col) for row in rows] for col in cols]

    def beside(self, mask: Bitboard) -> Bitboard:
        """The cells that share a side with a cell of the mask."""
        stride = self.stride
        return ((mask << 1) | (mask >> 1) | (mask << stride) | (mask >> stride)) & self.cells

    def around(self, mask: Bitboard) -> Bitboard:
        """The mask, grown by one cell in all eight directions."""
        wide = mask | (mask << 1) | (mask >> 1)
        return (wide | (wide << self.stride) | (wide >> self.stride)) & self.cells

    def gap(self, first: Bitboard, second: Bitboard) -> int:
        """The king's moves between two sets of cells, or 0 if either is empty."""
        moves, first, second = 0, first & self.cells, second & self.cells
        while first and second and not first & second:
            first, moves = self.around(first), moves + 1
        return moves

    def within(self, mask: Bitboard, steps: int) -> Bitboard:
        """The mask, and every cell that is at most so many steps from it."""
        for _ in range(min(steps, self.rows + self.cols)):
            mask |= self.beside(mask)
        return mask

    def flood(self, seed: Bitboard, within: Bitboard) -> Bitboard:
        """Everything that `seed` reaches through side neighbours inside `within`."""
        stride = self.stride
        rest = within & ~seed
        front = seed
        while front := ((front << 1) | (front >> 1) | (front << stride) | (front >> stride)) & rest:
            rest ^= front
        return (within ^ rest) | seed

    def in_line_with(self, seed: Bitboard, within: Bitboard) -> Bitboard:
        """The seed, and everything that it sees along rows and columns inside `within`."""
        seen = seed
        for step in (1, self.stride):
            line = front = seed
            while front := ((front << step) | (front >> step)) & within & ~line:
                line |= front
            seen |= line
        return seen

    def groups(self, mask: Bitboard) -> Iterator[Bitboard]:
        """The connected pieces of a mask, in reading order of their first cells."""
        while mask:
            group = self.flood(mask & -mask, mask)
            yield group
            mask ^= group


@lru_cache(maxsize=64)
def grid_of(rows: int, cols: int) -> Grid:
    return Grid(rows, cols)
