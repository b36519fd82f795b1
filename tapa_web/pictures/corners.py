"""A picture with four rings on it, which the player drags onto the corners of its grid."""

from functools import cache, partial

from js import Element, Event

from tapa_engine.words.say import Say
from tapa_web.pictures.job import Corners
from tapa_web.platform.dom import listen, make

_FIRST = ((0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85))
_KEY_STEP = 0.01
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class CornerPicker:
    def __init__(self) -> None:
        self.element = make("div", id="corners")
        self._rings = [
            make("button", type="button", aria_label=Say("page.corner", number=number + 1))
            for number in range(len(_FIRST))
        ]
        self._shares, self._size = list(_FIRST), (1, 1)
        for number, ring in enumerate(self._rings):
            listen(
                ring, "pointerdown", lambda event: event.target.setPointerCapture(event.pointerId)
            )
            listen(ring, "pointermove", partial(self._drag, number))
            listen(ring, "keydown", partial(self._key, number))

    @property
    def corners(self) -> Corners:
        return [(across * self._size[0], down * self._size[1]) for across, down in self._shares]

    def show(self, canvas: Element, corners: Corners | None) -> None:
        width, height = self._size = canvas.width, canvas.height
        self.element.replaceChildren(canvas, *self._rings)
        shares = [(x / width, y / height) for x, y in corners] if corners else _FIRST
        for number, (across, down) in enumerate(shares):
            self._place(number, across, down)

    def _drag(self, number: int, event: Event) -> None:
        if event.target.hasPointerCapture(event.pointerId):
            box = self.element.getBoundingClientRect()
            across, down = event.clientX - box.left, event.clientY - box.top
            self._place(number, across / box.width, down / box.height)

    def _key(self, number: int, event: Event) -> None:
        if step := _ARROWS.get(str(event.key)):
            event.preventDefault()
            across, down = self._shares[number]
            self._place(number, across + step[0] * _KEY_STEP, down + step[1] * _KEY_STEP)

    def _place(self, number: int, across: float, down: float) -> None:
        across, down = self._shares[number] = min(max(across, 0), 1), min(max(down, 0), 1)
        self._rings[number].style.setProperty("left", f"{across:.2%}")
        self._rings[number].style.setProperty("top", f"{down:.2%}")


@cache
def corner_picker() -> CornerPicker:
    """Listeners last as long as the page, so there is only one."""
    return CornerPicker()
