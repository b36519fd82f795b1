"""The four directions, by the names that arrows have in clues."""

from functools import lru_cache
from itertools import takewhile

from tapa_engine.board.grid import MAX_SIDE, Bitboard, Cell, Grid

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
"""In the order in which links number them, from 1."""

LETTERS = {"n": "up", "e": "right", "s": "down", "w": "left"}
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}


def away(cell: Cell, direction: str, distance: int = 1) -> Cell:
    down, right = STEPS[direction]
    return cell[0] + down * distance, cell[1] + right * distance


def neighbours(cell: Cell) -> list[Cell]:
    """The four positions beside a cell, on the board or not."""
    return [away(cell, direction) for direction in STEPS]


def stepped(grid: Grid, mask: Bitboard, direction: str) -> Bitboard:
    """The mask moved one cell, less what leaves the board."""
    down, right = STEPS[direction]
    shift = down * grid.stride + right
    return (mask << shift if shift > 0 else mask >> -shift) & grid.cells


@lru_cache(maxsize=4096)
def ray(grid: Grid, cell: Cell, direction: str, most: int = MAX_SIDE) -> tuple[int, ...]:
    """The cells from beside this one toward the edge, nearest first."""
    cells = (away(cell, direction, distance) for distance in range(1, most + 1))
    return tuple(grid.bit(*at) for at in takewhile(lambda at: grid.contains(*at), cells))


def ahead(grid: Grid, cell: Cell, direction: str) -> Bitboard:
    """The whole ray, as one mask."""
    return grid.rectangle(cell, grid.nearest(away(cell, direction, MAX_SIDE))) ^ grid.bit(*cell)


def at_least(grid: Grid, mask: Bitboard) -> tuple[int, int, int, int]:
    """The cells with at least one, two, three and four neighbours in the mask."""
    a, b, c, d = mask << 1, mask >> 1, mask << grid.stride, mask >> grid.stride
    across, upright, cells = a | b, c | d, grid.cells
    return (
        (across | upright) & cells,
        ((a & b) | (c & d) | (across & upright)) & cells,
        ((a & b & upright) | (c & d & across)) & cells,
        a & b & c & d & cells,
    )


def seen_from(grid: Grid, cell: Cell, within: Bitboard) -> int:
    """How many cells a cell sees in the four directions, up to the first that is not `within`."""
    return (grid.in_line_with(bit := grid.bit(*cell), within) ^ bit).bit_count()
