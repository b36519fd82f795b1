"""The worker's side: runs the page's jobs in turn, a slice of each."""

import json
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from tapa_engine.errors import PuzzleError
from tapa_engine.registry import Registry
from tapa_engine.session.background.jobs import Generate, Identify, Job, MakeDaily
from tapa_engine.session.setting.jobs import Examine, Finish, Force, Judge, Suggest
from tapa_engine.tasks import Running

REPORT_SECONDS = 0.1
_JOBS: dict[str, Callable[..., Job[Any]]] = {
    job.__name__: job
    for job in (Generate, MakeDaily, Identify, Force, Judge, Examine, Suggest, Finish)
}


class JobRunner:
    def __init__(self, genres: Registry, send: Callable[[str], None]) -> None:
        self._genres, self._send = genres, send
        self._running: dict[int, Running[object]] = {}
        self._reported: dict[int, float] = {}

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def receive(self, message: str) -> None:
        """`{id, job, arguments}` starts a job, and `{id}` alone cancels it."""
        request = json.loads(message)
        number = request["id"]
        if "job" in request:
            task = _JOBS[request["job"]](**request["arguments"]).run(self._genres)
            self._running[number] = Running(
                task, lambda result: self._end(number, result=result), partial(self._report, number)
            )
        else:
            self._forget(number)

    def work(self, seconds: float) -> None:
        for number, running in list(self._running.items()):
            try:
                running.work(seconds)
            except PuzzleError as error:
                self._end(number, error=str(error))
            except Exception as error:
                self._end(number, error=f"The puzzle maker failed ({type(error).__name__}).")
                raise

    def _report(self, number: int, progress: float) -> None:
        if time.monotonic() - self._reported.get(number, 0) > REPORT_SECONDS:
            self._reported[number] = time.monotonic()
            self._send(json.dumps({"id": number, "progress": progress}))

    def _end(self, number: int, **outcome: object) -> None:
        self._forget(number)
        self._send(json.dumps({"id": number, **outcome}))

    def _forget(self, number: int) -> None:
        self._running.pop(number, None)
        self._reported.pop(number, None)
