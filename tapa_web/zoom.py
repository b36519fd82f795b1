"""Zooming and panning a board that is too large to play whole."""

from tapa_web.dom import Event, by_id, listen

LARGEST_CELL = 72
STEP = 1.4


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
        self.scale(STEP if direction == "in" else 1 / STEP, centre, centre)

    def scale(self, ratio: float, start: tuple[float, float], end: tuple[float, float]) -> None:
        """Zoom, and bring the point of the board that was at `start` to `end`."""
        before = self._board.getBoundingClientRect()
        across, down = (
            (start[0] - before.left) / before.width,
            (start[1] - before.top) / before.height,
        )
        most = self.factor * max(1, LARGEST_CELL * self._cols / before.width)
        self._set(max(1.0, min(self.factor * ratio, most)))
        after = self._board.getBoundingClientRect()
        self._viewport.scrollBy(
            after.left + across * after.width - end[0], after.top + down * after.height - end[1]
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
            self.scale(2 ** (-max(-50, min(50, event.deltaY)) / 100), point, point)
