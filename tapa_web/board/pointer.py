"""Mouse, pen and touch on the board: one pointer paints, and two fingers zoom and pan."""

import math
from collections.abc import Callable

from js import Event
from pyscript import document, window

from tapa_engine.marking.strokes import Point, cell_at
from tapa_engine.session.session import Session
from tapa_web.board.view import BoardView
from tapa_web.board.zoom import Grip, Zoom
from tapa_web.platform.dom import by_id, listen

_MIDDLE, _RIGHT = 1, 2
_NUMBERS = 14
"""The width in pixels of the strips that number the rows and columns."""


class Pointer:
    def __init__(
        self, board: BoardView, zoom: Zoom, session: Session, changed: Callable[[], None]
    ) -> None:
        self._board, self._zoom, self._session, self._changed = board, zoom, session, changed
        self._down: dict[int, Point] = {}
        """Every pointer that is down, on the board or off it."""
        self._painting = False
        self._pinch: tuple[Grip, float] | None = None
        """What the fingers hold, and how far apart they were."""
        self._cell = (0, 0)
        listen(window, "pointerdown", self._touch, capture=True)
        listen(board.element, "pointerdown", self._press)
        listen(board.element, "contextmenu", lambda event: event.preventDefault())
        listen(window, "pointermove", self._move)
        listen(window, "pointerup", self._lift)
        listen(window, "pointercancel", self._lift)

    def adopt(self, pointer: int) -> None:
        """Go on with a stroke that began before the board took input."""
        self._down[pointer], self._cell, self._painting = (0, 0), (-1, -1), True

    def _touch(self, event: Event) -> None:
        """A second finger cancels the stroke, wherever it lands. Nothing paints until all lift."""
        was_on_board = self._painting or self._pinch
        self._end_stroke(self._session.screen.cancel)
        if event.isPrimary:  # Any pointers that we know of were lifted unseen.
            self._down.clear()
            self._pinch = was_on_board = None
        self._down[event.pointerId] = event.clientX, event.clientY
        if was_on_board:
            self._take_grip()

    def _press(self, event: Event) -> None:
        event.preventDefault()
        if len(self._down) > 1 or not event.isPrimary or event.button == _MIDDLE:
            self._take_grip()
        elif event.button <= _RIGHT:
            point = self._point_at(event)
            self._cell, self._painting = cell_at(point), True
            document.body.classList.remove("keyboard")
            self._session.press(point, secondary=event.button == _RIGHT or event.ctrlKey)
            self._changed()
            self._board.focus()

    def _move(self, event: Event) -> None:
        if not self._down or event.pointerId not in self._down:
            return
        self._down[event.pointerId] = event.clientX, event.clientY
        if self._pinch:
            (grip, start), (centre, spread) = self._pinch, self._centre_and_spread()
            self._zoom.pull(grip, spread / start, centre)
        elif self._painting and (cell := cell_at(point := self._point_at(event))) != self._cell:
            self._cell = cell
            self._session.screen.drag(point)
            self._changed()

    def _lift(self, event: Event) -> None:
        if self._down.pop(event.pointerId, None) is not None:
            screen = self._session.screen
            self._end_stroke(screen.cancel if event.type == "pointercancel" else screen.release)
            if self._pinch:
                self._take_grip()

    def _end_stroke(self, ending: Callable[[], None]) -> None:
        if self._painting:
            self._painting = False
            ending()
            self._changed()

    def _take_grip(self) -> None:
        self._pinch = None
        if self._down:
            centre, spread = self._centre_and_spread()
            self._pinch = self._zoom.grip(centre), spread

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
