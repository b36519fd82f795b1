"""Long work is written as generators, so that the caller owns the clock.

A task yields often and returns its result. What it yields is its progress from 0 to 1, or None
when it cannot tell. Whoever drives it can time it out, cancel it, or let a page repaint.
"""

import time
from collections.abc import Callable, Generator
from typing import Generic, TypeVar

from tapa_engine.errors import PuzzleError
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say, quoted

Result = TypeVar("Result")
Task = Generator[float | None, None, Result]


SLICE_SECONDS = 0.012
"""Short enough for a page to stay smooth."""


def finish(task: Task[Result]) -> Result:
    """Run a task to its end."""
    try:
        while True:
            next(task)
    except StopIteration as end:
        result: Result = end.value
        return result


def silently(task: Task[Result]) -> Generator[None, None, Result]:
    """The same task, with no word of its progress."""
    try:
        while True:
            next(task)
            yield None
    except StopIteration as end:
        result: Result = end.value
        return result


def timed(task: Task[Result], timeout: float | None) -> Task[Result]:
    """The same task, which raises `TimeoutError` once it has run for so many seconds."""
    if timeout is not None and not (isinstance(timeout, int | float) and timeout >= 0):
        raise PuzzleError(Say("api.not-a-timeout", given=quoted(timeout)))
    if timeout is None:
        return (yield from task)
    deadline = time.monotonic() + timeout
    try:
        while True:
            progress = next(task)
            if time.monotonic() >= deadline:
                raise TimeoutError(written(Say("api.timed-out", seconds=f"{timeout:g}")))
            yield progress
    except StopIteration as end:
        result: Result = end.value
        return result


class Running(Generic[Result]):
    """A task that is run a slice at a time, so that events and painting go on between."""

    def __init__(
        self,
        task: Task[Result],
        done: Callable[[Result], object],
        report: Callable[[float], object] | None = None,
    ) -> None:
        """`report` hears of the progress after each slice."""
        self._task, self._done, self._report = task, done, report
        self._progress = 0.0
        self.busy = True

    def cancel(self) -> None:
        self.busy = False

    def work(self, seconds: float) -> None:
        if not self.busy:
            return
        pause_at = time.monotonic() + seconds
        self.busy = False  # It stays so if the task raises an error.
        try:
            while True:
                self._progress = next(self._task) or self._progress
                if time.monotonic() >= pause_at:
                    break
        except StopIteration as end:
            result: Result = end.value
        else:
            self.busy = True
            if self._report:
                self._report(self._progress)
            return
        self._done(result)
