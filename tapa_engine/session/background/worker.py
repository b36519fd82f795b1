"""The page's side of the worker."""

import pickle
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from tapa_engine.session.background.jobs import Job, Reply
from tapa_engine.session.platform import Platform
from tapa_engine.tasks import Result
from tapa_engine.words.say import Say, Text

SILENCE = timedelta(seconds=45)
"""A working worker reports ten times a second, and one that is starting needs a few seconds."""


class Request(NamedTuple):
    done: Callable[[Any], object]
    failed: Callable[[Text], object]
    report: Callable[[float], object] | None


class Worker:
    """Requests have names, and a new one cancels any older one of its name."""

    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._last_number = 0
        self._numbers: dict[str, int] = {}
        self._requests: dict[int, Request] = {}
        self._heard = datetime.min

    def start(
        self,
        name: str,
        job: Job[Result],
        done: Callable[[Result], object],
        failed: Callable[[Text], object],
        report: Callable[[float], object] | None = None,
    ) -> None:
        """Hand a job to the worker. `failed` gets a message for the player."""
        self.cancel(name)
        if not self._requests:
            self._heard = self._platform.now()
        number = self._numbers[name] = self._last_number = self._last_number + 1
        self._requests[number] = Request(done, failed, report)
        self._platform.post(pickle.dumps((number, job)))

    def is_busy(self, name: str) -> bool:
        return self._numbers.get(name) in self._requests

    def cancel(self, name: str) -> None:
        if self._requests.pop(number := self._numbers.get(name, 0), None):
            self._platform.post(pickle.dumps((number, None)))

    def receive(self, message: bytes) -> None:
        self._heard = self._platform.now()
        reply: Reply = pickle.loads(message)
        if not (request := self._requests.get(reply.number)):
            return
        if reply.progress is None:
            del self._requests[reply.number]
            request.failed(reply.error) if reply.error else request.done(reply.result)
        elif request.report:
            request.report(reply.progress)

    def watch(self) -> None:
        if self._requests and self._platform.now() - self._heard > SILENCE:
            self.give_up()

    def give_up(self) -> None:
        """The next job starts a new worker."""
        self._platform.stop_worker()
        requests, self._requests = self._requests, {}
        for request in requests.values():
            request.failed(Say("session.worker-stopped"))
