"""The symmetries that a clue layout may have."""

from enum import StrEnum

from tapa_engine.board.grid import Cell, Grid


class Symmetry(StrEnum):
    HALF_TURN = "half turn"
    LEFT_RIGHT = "left-right"
    TOP_BOTTOM = "top-bottom"

    def partner(self, grid: Grid, cell: Cell) -> Cell:
        row, col = cell
        return (
            row if self is Symmetry.LEFT_RIGHT else grid.rows - 1 - row,
            col if self is Symmetry.TOP_BOTTOM else grid.cols - 1 - col,
        )


SYMMETRIC = (Symmetry.HALF_TURN, *Symmetry)
"""A half turn half of the time, as in published puzzles."""
