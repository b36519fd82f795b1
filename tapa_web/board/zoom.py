"""Zooming and panning a board that is too large to play whole."""

from typing import NamedTuple

from js import Event

from tapa_web.platform.dom import by_id, listen

LARGEST_CELL = 72
STEP = 1.4
MARGIN = 1.5
"""The cells' widths that are kept free round a hint."""


class Grip(NamedTuple):
    """A point of the board, as shares of its width and height, and the zoom when it was taken."""

    across: float
    down: float
    factor: float
    most: float


class Zoom:
    def __init__(self) -> None:
        self.factor = 1.0
        self._viewport, self._board = by_id("viewport"), by_id("board")
        self._cols = 1
        listen(self._viewport, "wheel", self._wheel, passive=False)

    def fit(self, cols: int | None = None) -> None:
        self._cols = cols or self._cols
        self._set(1.0)

    def step(self, direction: str) -> None:
        frame = self._viewport.getBoundingClientRect()
        centre = frame.left + frame.width / 2, frame.top + frame.height / 2
        self.pull(self.grip(centre), STEP if direction == "in" else 1 / STEP, centre)

    def make_room_for(self, rows: int, cols: int) -> None:
        """Zoom out just so far that a part of the board fits in the frame."""
        if self.factor > 1:
            frame = self._viewport.getBoundingClientRect()
            cell = self._board.getBoundingClientRect().width / self._cols
            room = min(frame.width / (cols + MARGIN), frame.height / (rows + MARGIN)) / cell
            self._set(max(1.0, self.factor * min(1.0, room)))

    def grip(self, point: tuple[float, float]) -> Grip:
        box = self._board.getBoundingClientRect()
        most = self.factor * max(1, LARGEST_CELL * self._cols / box.width)
        return Grip(
            (point[0] - box.left) / box.width, (point[1] - box.top) / box.height, self.factor, most
        )

    def pull(self, grip: Grip, ratio: float, end: tuple[float, float]) -> None:
        """Zoom, and bring the gripped point to `end`.

        A gesture keeps one grip throughout. Its fingers move in turn, so step by step the zoom
        would waver, and each waver at an edge would lose some of the pan.
        """
        self._set(max(1.0, min(grip.factor * ratio, grip.most)))
        box = self._board.getBoundingClientRect()
        self._viewport.scrollBy(
            box.left + grip.across * box.width - end[0], box.top + grip.down * box.height - end[1]
        )

    def _set(self, factor: float) -> None:
        self.factor = factor
        self._viewport.style.setProperty("--zoom", str(factor))
        self._viewport.classList.toggle("zoomed", factor > 1)

    def _wheel(self, event: Event) -> None:
        """A trackpad's pinch arrives as the wheel with Ctrl."""
        if event.ctrlKey:
            event.preventDefault()
            point = event.clientX, event.clientY
            self.pull(self.grip(point), 2 ** (-max(-50, min(50, event.deltaY)) / 100), point)
