"""What a tap or a drag does."""

from collections.abc import Iterator
from math import floor
from typing import NamedTuple, Protocol

from tapa_engine.board.grid import Bit, Cell, Grid
from tapa_engine.board.puzzle import Marks
from tapa_engine.words.say import Text

Point = tuple[float, float]
"""Rows down and columns across from the board's corner. The first cell's centre is (0.5, 0.5)."""


class Tool(NamedTuple):
    """A mark that the player can choose to place."""

    name: str
    label: Text
    keys: str


class Stroke(Protocol):
    """One press of a pointer, from down to up. A tap is a stroke over one point."""

    marks: Marks
    """The board as it would be if the stroke ended now."""

    def reach(self, point: Point) -> None:
        """The pointer is now here, which may be off the board."""


class Canvas(Protocol):
    grid: Grid

    def has(self, marks: Marks, bit: Bit, tool: Tool) -> bool: ...

    def takes(self, bit: Bit, tool: Tool) -> bool: ...

    def put(self, marks: Marks, bit: Bit, tool: Tool | None) -> Marks: ...


class Brush:
    """Paints each cell that it passes.

    The first playable cell decides: the stroke places its mark, or, if that cell already had the
    mark, clears that mark only.
    """

    def __init__(self, canvas: Canvas, marks: Marks, tool: Tool) -> None:
        self.marks = marks
        self._canvas, self._tool = canvas, tool
        self._clearing: bool | None = None
        self._last: Cell | None = None

    def reach(self, point: Point) -> None:
        canvas, tool, end = self._canvas, self._tool, cell_at(point)
        for cell in line(self._last or end, end):
            if canvas.grid.contains(*cell) and canvas.takes(bit := canvas.grid.bit(*cell), tool):
                has_mark = canvas.has(self.marks, bit, tool)
                if self._clearing is None:
                    self._clearing = has_mark
                if has_mark == self._clearing:
                    self.marks = canvas.put(self.marks, bit, None if has_mark else tool)
        self._last = end


def cell_at(point: Point) -> Cell:
    return floor(point[0]), floor(point[1])


def centre(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def heading(start: Point, end: Point) -> str:
    """The main direction of a drag, or nothing while it is still in its first cell."""
    down, right = end[0] - start[0], end[1] - start[1]
    if cell_at(start) == cell_at(end):
        return ""
    return (
        ("down" if down > 0 else "up")
        if abs(down) > abs(right)
        else ("right" if right > 0 else "left")
    )


def line(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells that a straight drag passes, both ends included.

    >>> list(line((0, 0), (1, 3)))
    [(0, 0), (0, 1), (1, 2), (1, 3)]
    """
    down, right = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(right))
    yield start
    for step in range(1, steps + 1):
        yield (
            start[0] + (2 * down * step + steps) // (2 * steps),
            start[1] + (2 * right * step + steps) // (2 * steps),
        )


def side_steps(start: Cell, end: Cell) -> Iterator[Cell]:
    """As `line`, but going round each corner that it would cut.

    >>> list(side_steps((0, 0), (1, 1)))
    [(0, 0), (0, 1), (1, 1)]
    """
    for cell in line(start, end):
        if cell[0] != start[0] and cell[1] != start[1]:
            yield start[0], cell[1]
        yield (start := cell)
