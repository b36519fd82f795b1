"""Runs long work a slice at a time, so that events and painting go on between."""

import asyncio
from collections.abc import Callable

from tapa_engine.tasks import SLICE_SECONDS, Result, Running, Task


class Pump:
    def __init__(self, is_busy: Callable[[], bool], work: Callable[[], None]) -> None:
        self._is_busy, self._work = is_busy, work
        self._scheduled = False

    def wake(self) -> None:
        if not self._scheduled and self._is_busy():
            self._scheduled = True
            asyncio.get_event_loop().call_soon(self._turn)

    def _turn(self) -> None:
        self._scheduled = False
        try:
            self._work()
        finally:
            self.wake()


async def in_slices(task: Task[Result]) -> Result:
    results: list[Result] = []
    running = Running(task, results.append)
    while running.busy:
        running.work(SLICE_SECONDS)
        await asyncio.sleep(0)
    return results[0]
