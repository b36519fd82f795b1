"""The worker's side: runs the page's jobs in turn, a slice of each."""

import pickle
import time
from collections.abc import Callable
from functools import partial

from tapa_engine.errors import PuzzleError
from tapa_engine.registry import Registry
from tapa_engine.session.background.jobs import Reply
from tapa_engine.tasks import Running
from tapa_engine.words.say import Say

REPORT_SECONDS = 0.1


class JobRunner:
    def __init__(self, genres: Registry, send: Callable[[bytes], None]) -> None:
        self._genres, self._send = genres, send
        self._running: dict[int, Running[object]] = {}
        self._reported: dict[int, float] = {}

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def receive(self, message: bytes) -> None:
        """Start a numbered job. A number with no job cancels the one that has it."""
        number, job = pickle.loads(message)
        if job is None:
            self._forget(number)
            return
        self._running[number] = Running(
            job.run(self._genres),
            lambda result: self._end(Reply(number, result=result)),
            partial(self._report, number),
        )

    def work(self, seconds: float) -> None:
        for number, running in list(self._running.items()):
            try:
                running.work(seconds)
            except PuzzleError as error:
                self._end(Reply(number, error=error.said))
            except Exception as error:
                failure = Say("session.worker-failed", error=type(error).__name__)
                self._end(Reply(number, error=failure))
                raise

    def _report(self, number: int, progress: float) -> None:
        if time.monotonic() - self._reported.get(number, 0) > REPORT_SECONDS:
            self._reported[number] = time.monotonic()
            self._send(pickle.dumps(Reply(number, progress)))

    def _end(self, reply: Reply) -> None:
        self._forget(reply.number)
        self._send(pickle.dumps(reply))

    def _forget(self, number: int) -> None:
        self._running.pop(number, None)
        self._reported.pop(number, None)
