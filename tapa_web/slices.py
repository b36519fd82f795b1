"""Runs the engine's long tasks a slice at a time, so that events and painting go on."""

import asyncio
import time
from collections.abc import Callable, Coroutine

from tapa_engine.tasks import Result, Task

SLICE_SECONDS = 0.012


async def in_slices(task: Task[Result], report: Callable[[float], None] | None = None) -> Result:
    progress = 0.0
    try:
        while True:
            pause_at = time.monotonic() + SLICE_SECONDS
            while time.monotonic() < pause_at:
                progress = next(task) or progress
            if report:
                report(progress)
            await asyncio.sleep(0)
    except StopIteration as end:
        result: Result = end.value
        return result


class Latest:
    """Holds one piece of background work. Starting another cancels it."""

    def __init__(self) -> None:
        self._running: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self._running is not None and not self._running.done()

    def start(self, work: Coroutine[object, None, None]) -> None:
        self.cancel()
        self._running = asyncio.ensure_future(work)

    def cancel(self) -> None:
        if self._running:
            self._running.cancel()
            self._running = None
