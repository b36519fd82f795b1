"""The page's side of the worker: jobs as awaitables. Cancelling the await cancels the job."""

import asyncio
import json
import time
from collections.abc import Callable
from itertools import count
from typing import Any

from pyodide.ffi import to_js
from pyscript import window

from tapa_web.dom import Element, Event, file_address, listen

SILENCE_SECONDS = 45
"""A working worker reports ten times a second, and one that is starting needs a few seconds."""


class JobError(Exception):
    """A job gave no result. The message is for the player."""


class Worker:
    def __init__(self) -> None:
        self._worker: Element | None = None
        self._numbers = count()
        self._jobs: dict[int, tuple[asyncio.Future[Any], Callable[[float], None] | None]] = {}
        self._heard = 0.0

    async def run(
        self, job: str, report: Callable[[float], None] | None = None, **arguments: object
    ) -> Any:
        worker = self._worker or self._start()
        number = next(self._numbers)
        outcome: asyncio.Future[Any] = asyncio.get_event_loop().create_future()
        if not self._jobs:
            self._heard = time.monotonic()
        self._jobs[number] = outcome, report
        worker.postMessage(json.dumps({"id": number, "job": job, "arguments": arguments}))
        try:
            while not (await asyncio.wait([outcome], timeout=5))[0]:
                if time.monotonic() - self._heard > SILENCE_SECONDS:
                    self._give_up()
            return outcome.result()
        finally:
            del self._jobs[number]
            if not outcome.done():
                worker.postMessage(json.dumps({"id": number}))

    def _start(self) -> Element:
        self._worker = window.Worker.new(file_address("worker.js"), to_js({"type": "module"}))
        listen(self._worker, "message", self._receive)
        listen(self._worker, "error", lambda _: self._give_up())
        return self._worker

    def _receive(self, event: Event) -> None:
        self._heard = time.monotonic()
        reply = json.loads(event.data)
        outcome, report = self._jobs.get(reply["id"], (None, None))
        if outcome is None or outcome.done():
            return
        if "result" in reply:
            outcome.set_result(reply["result"])
        elif "error" in reply:
            outcome.set_exception(JobError(reply["error"]))
        elif report:
            report(reply["progress"])

    def _give_up(self) -> None:
        """The next job starts a new worker."""
        if self._worker:
            self._worker.terminate()
            self._worker = None
        for outcome, _ in self._jobs.values():
            if not outcome.done():
                outcome.set_exception(JobError("The puzzle maker stopped working."))
