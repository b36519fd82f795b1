"""Turning and flipping: a figure's images, and the symmetries that a clue layout may have."""

from enum import StrEnum
from functools import lru_cache

from tapa_engine.board.grid import Bitboard, Cell, Grid


def turns_and_flips(cells: tuple[Cell, ...]) -> list[list[Cell]]:
    """The eight images of a figure, each as offsets from its first cell."""
    images = []
    for figure in (cells, [(col, row) for row, col in cells]):
        for down, right in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            moved = sorted((row * down, col * right) for row, col in figure)
            images.append([(row - moved[0][0], col - moved[0][1]) for row, col in moved])
    return images


class Symmetry(StrEnum):
    HALF_TURN = "half turn"
    LEFT_RIGHT = "left-right"
    TOP_BOTTOM = "top-bottom"
    QUARTER_TURN = "quarter turn"
    DIAGONAL = "diagonal"
    OTHER_DIAGONAL = "other diagonal"

    @property
    def needs_a_square(self) -> bool:
        return self not in SYMMETRIC

    def after(self, turn: "Symmetry") -> "Symmetry":
        """The symmetry that a figure with this one has, once it has been turned or flipped.

        >>> Symmetry.LEFT_RIGHT.after(Symmetry.QUARTER_TURN)
        <Symmetry.TOP_BOTTOM: 'top-bottom'>
        """
        upright = Symmetry.LEFT_RIGHT, Symmetry.TOP_BOTTOM
        slanting = Symmetry.DIAGONAL, Symmetry.OTHER_DIAGONAL
        for axes, others in ((upright, slanting), (slanting, upright)):
            if self in axes and turn in (Symmetry.QUARTER_TURN, *others):
                return axes[1 - axes.index(self)]
        return self

    def partner(self, grid: Grid, cell: Cell) -> Cell:
        """On an oblong, those that need a square give a cell of the board as it is when turned."""
        row, col = cell
        up, back = grid.rows - 1 - row, grid.cols - 1 - col
        match self:
            case Symmetry.HALF_TURN:
                return up, back
            case Symmetry.LEFT_RIGHT:
                return row, back
            case Symmetry.TOP_BOTTOM:
                return up, col
            case Symmetry.QUARTER_TURN:
                return col, up
            case Symmetry.DIAGONAL:
                return col, row
        return back, up

    @lru_cache(maxsize=2048)
    def image(self, grid: Grid, cells: Bitboard) -> Bitboard:
        return grid.mask(self.partner(grid, cell) for cell in grid.cells_of(cells))


SYMMETRIC = (Symmetry.HALF_TURN, Symmetry.HALF_TURN, Symmetry.LEFT_RIGHT, Symmetry.TOP_BOTTOM)
"""A half turn half of the time, as in published puzzles."""
