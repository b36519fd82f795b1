"""Mouse, pen and touch on the board: one pointer paints, and two fingers zoom and pan."""

import math
from collections.abc import Callable

from pyscript import document, window

from tapa_engine.marking.strokes import Point, cell_at
from tapa_web.board_view import BoardView
from tapa_web.dom import Event, by_id, listen
from tapa_web.screens.screen import Screen
from tapa_web.zoom import Zoom

_MIDDLE, _RIGHT = 1, 2
_NUMBERS = 14
"""The width in pixels of the strips that number the rows and columns."""


class Pointer:
    def __init__(self, board: BoardView, zoom: Zoom, screen: Callable[[], Screen]) -> None:
        self._board, self._zoom, self._screen = board, zoom, screen
        self._down: dict[int, Point] = {}
        self._painting = False
        self._cell = (0, 0)
        listen(board.element, "pointerdown", self._press)
        listen(board.element, "contextmenu", lambda event: event.preventDefault())
        listen(window, "pointerdown", self._another_finger, capture=True)
        listen(window, "pointermove", self._move)
        listen(window, "pointerup", self._lift)
        listen(window, "pointercancel", self._lift)

    def _press(self, event: Event) -> None:
        event.preventDefault()
        if self._down or event.button > _RIGHT:
            return
        self._down[event.pointerId] = event.clientX, event.clientY
        if event.button == _MIDDLE:
            return
        point = self._point_at(event)
        self._cell = cell_at(point)
        self._painting = True
        document.body.classList.remove("keyboard")
        self._board.move_cursor(self._cell)
        self._screen().press(point, secondary=event.button == _RIGHT or event.ctrlKey)

    def _another_finger(self, event: Event) -> None:
        """Wherever it lands, it cancels the stroke, and nothing paints until all are lifted."""
        if self._down:
            if self._painting:
                self._screen().cancel()
            self._painting = False
            if event.isPrimary:  # The pointers that we know of were lifted unseen.
                self._down.clear()
            else:
                self._down[event.pointerId] = event.clientX, event.clientY

    def _move(self, event: Event) -> None:
        if not self._down or event.pointerId not in self._down:
            return
        if self._painting:
            if (cell := cell_at(point := self._point_at(event))) != self._cell:
                self._cell = cell
                self._screen().drag(point)
            return
        start, start_spread = self._centre_and_spread()
        self._down[event.pointerId] = event.clientX, event.clientY
        end, end_spread = self._centre_and_spread()
        self._zoom.scale(end_spread / start_spread, start, end)

    def _lift(self, event: Event) -> None:
        if self._down.pop(event.pointerId, None) is None or not self._painting:
            return
        self._painting = False
        if event.type == "pointercancel":
            self._screen().cancel()
        else:
            self._screen().release()

    def _point_at(self, event: Event) -> Point:
        box, grid = self._board.element.getBoundingClientRect(), self._board.grid
        x, y = event.clientX, event.clientY
        if self._zoom.factor > 1:  # Beyond the frame lie cells that cannot be seen.
            frame = by_id("viewport").getBoundingClientRect()
            x = min(max(x, frame.left + _NUMBERS), frame.right - 1)
            y = min(max(y, frame.top + _NUMBERS), frame.bottom - 1)
        return (y - box.top) / box.height * grid.rows, (x - box.left) / box.width * grid.cols

    def _centre_and_spread(self) -> tuple[Point, float]:
        points = list(self._down.values())
        first, last = points[0], points[-1]
        return ((first[0] + last[0]) / 2, (first[1] + last[1]) / 2), max(math.dist(first, last), 20)
