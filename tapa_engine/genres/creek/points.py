"""The grid points that hold the numbers. Each is written as the cell above and left of it."""

from functools import lru_cache

from tapa_engine.board.grid import Bit, Bitboard, Cell, Grid
from tapa_engine.board.naming import cell_name, clue_words
from tapa_engine.board.puzzle import Clue
from tapa_engine.words.say import Place, Say


def meeting_at(grid: Grid, point: Bit) -> Bitboard:
    """The cells that have a point as a corner."""
    return _square_from(grid, point) & grid.cells


def corners_of(grid: Grid, cell: Bit) -> Bitboard:
    """The four points at the corners of a cell."""
    return _square_from(grid, cell >> grid.stride + 1)


def _square_from(grid: Grid, top_left: Bit) -> Bitboard:
    top = top_left | (top_left << 1)
    return top | (top << grid.stride)


def point_name(point: Cell) -> Say:
    """A point, named by a cell that it is a corner of.

    >>> point_name((-1, 2))
    Say('creek.top-right', cell='R1C3')
    """
    row, col = point
    if row < 0:
        entry = "creek.top-left" if col < 0 else "creek.top-right"
    else:
        entry = "creek.bottom-left" if col < 0 else "creek.bottom-right"
    return Say(entry, cell=cell_name((max(row, 0), max(col, 0))))


@lru_cache(maxsize=4096)
def clue_name(grid: Grid, point: Cell, clue: Clue) -> Place:
    """A number where it stands: "the 2 at the top right of R1C3", or "the ringed 2"."""
    return Place("words.clue", grid.bit(*point), clue=clue_words(clue), at=point_name(point))
