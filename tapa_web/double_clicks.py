"""Keeps the second half of a double click from landing on what the first half has put there."""

import math
from collections.abc import Callable
from typing import NamedTuple

from js import Element, Event
from pyscript import window

from tapa_web.platform.dom import listen, or_none

LONGEST_MS = 400
FURTHEST_PIXELS = 24


class _Click(NamedTuple):
    button: Element
    time: float
    point: tuple[float, float]


class DoubleClicks:
    def __init__(self, scene: Callable[[], object]) -> None:
        """`scene` gives a value that changes with the screen, and with the dialog's contents."""
        self._scene, self._scene_at_first = scene, scene()
        self._first: _Click | None = None
        self._is_stray = False
        listen(window, "pointerdown", self._press, capture=True)
        listen(window, "click", self._click, capture=True)

    def _press(self, event: Event) -> None:
        first, point = self._first, (event.clientX, event.clientY)
        self._is_stray = (
            first is not None
            and event.timeStamp - first.time < LONGEST_MS
            and math.dist(first.point, point) < FURTHEST_PIXELS
            and self._scene() != self._scene_at_first
            # A button that keeps its id, such as that for the next month, is still the same button.
            and not (first.button.id and first.button.id == event.target.id)
        )
        if self._is_stray:
            _swallow(event)

    def _click(self, event: Event) -> None:
        if self._is_stray and event.detail:
            _swallow(event)
            return
        button = or_none(event.target.closest("button")) if event.detail else None
        point = event.clientX, event.clientY
        self._first = None if button is None else _Click(button, event.timeStamp, point)
        self._scene_at_first = self._scene()


def _swallow(event: Event) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()
