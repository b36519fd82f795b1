"""What a tap or a drag does."""

from collections.abc import Iterator
from enum import StrEnum

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Marks


class Mark(StrEnum):
    BLANK = "blank"
    SHADE = "shade"
    DOT = "dot"


def mark_at(marks: Marks, bit: int) -> Mark:
    return Mark.SHADE if marks.on & bit else Mark.DOT if marks.off & bit else Mark.BLANK


def with_mark(marks: Marks, cells: int, mark: Mark) -> Marks:
    return Marks(
        marks.on | cells if mark is Mark.SHADE else marks.on & ~cells,
        marks.off | cells if mark is Mark.DOT else marks.off & ~cells,
    )


class Stroke:
    """One press of a pointer, from down to up. A tap is a stroke over one cell.

    The first playable cell decides: the stroke places its mark, or, if that cell already had the
    mark, clears that mark only. `marks` is the board as it would be if the stroke ended now.
    """

    def __init__(self, grid: Grid, marks: Marks, playable: int, mark: Mark) -> None:
        self.grid = grid
        self.marks = marks
        self._playable = playable
        self._mark = mark
        self._clearing: bool | None = None
        self._last: Cell | None = None

    def reach(self, cell: Cell) -> None:
        """The pointer is now over this cell, which may lie off the board."""
        for row, col in line(self._last or cell, cell):
            if self.grid.contains(row, col) and (bit := self.grid.bit(row, col) & self._playable):
                has_mark = mark_at(self.marks, bit) is self._mark
                if self._clearing is None:
                    self._clearing = has_mark
                if not self._clearing:
                    self.marks = with_mark(self.marks, bit, self._mark)
                elif has_mark:
                    self.marks = with_mark(self.marks, bit, Mark.BLANK)
        self._last = cell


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
