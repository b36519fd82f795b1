"""The numbering of a Penpa+ drawing's points, and where each is seen."""

from typing import NamedTuple

from tapa_engine.board.directions import STEPS
from tapa_engine.board.grid import Cell

CENTRE, CORNER, BOTTOM_SIDE, RIGHT_SIDE, SMALL = range(5)
"""The kinds of point. A cell's corner is its bottom right one."""
_IN_HALF_CELLS = {CENTRE: (1, 1), CORNER: (2, 2), BOTTOM_SIDE: (2, 1), RIGHT_SIDE: (1, 2)}
_KINDS = {half_cells: kind for kind, half_cells in _IN_HALF_CELLS.items()}
_DIRECTIONS = {step: direction for direction, step in STEPS.items()}

Point = tuple[Cell, int]
"""A cell, and the kind of point in it."""


class View(NamedTuple):
    """Penpa+ stores a board as it was first drawn, and then turns and mirrors it for show."""

    quarter_turns: int = 0
    """Clockwise."""
    mirrors_left_right: bool = False
    mirrors_top_bottom: bool = False

    def size(self, rows: int, cols: int) -> tuple[int, int]:
        return (cols, rows) if self.quarter_turns % 2 else (rows, cols)

    def place(self, down: int, across: int, height: int, width: int) -> tuple[int, int]:
        """Where a place on a board of some height and width is seen."""
        for _ in range(self.quarter_turns):
            down, across, height, width = across, height - down, width, height
        return (
            height - down if self.mirrors_top_bottom else down,
            width - across if self.mirrors_left_right else across,
        )

    def direction(self, stored: str) -> str:
        """
        >>> View(quarter_turns=1).direction("up")
        'right'
        """
        return _DIRECTIONS[self.place(*STEPS[stored], 0, 0)]


class Canvas(NamedTuple):
    """The stated size, which includes margins, and where in it the board lies."""

    rows: int
    cols: int
    top: int = 0
    left: int = 0
    board: tuple[int, int] = (0, 0)
    """Its rows and columns as they are stored."""
    view: View = View()

    @property
    def area(self) -> int:
        return (self.rows + 4) * (self.cols + 4)

    def number(self, cell: Cell, kind: int = CENTRE) -> int:
        row, col = cell[0] + self.top + 2, cell[1] + self.left + 2
        return kind * self.area + row * (self.cols + 4) + col

    def point(self, index: int) -> Point:
        """The point as it is seen. A small number counts as standing at its cell's centre."""
        kind, rest = divmod(index, self.area)
        if kind >= SMALL:
            kind, rest = CENTRE, index % (4 * self.area) // 4
        row, col = divmod(rest, self.cols + 4)
        down, across = _IN_HALF_CELLS[kind]
        down, across = self.view.place(
            2 * (row - self.top - 2) + down,
            2 * (col - self.left - 2) + across,
            *(2 * side for side in self.board),
        )
        within = 2 - down % 2, 2 - across % 2
        kind = _KINDS[within]
        return ((down - 1) // 2, (across - 1) // 2), kind
