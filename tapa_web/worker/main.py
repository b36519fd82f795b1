"""The worker's entry point. The jobs are the engine's."""

import gc

import js

from tapa_engine.genres import GENRES
from tapa_engine.session.job_runner import JobRunner
from tapa_engine.tasks import SLICE_SECONDS
from tapa_web.platform.pump import Pump

_runner = JobRunner(GENRES, js.postMessage)
_pump = Pump(lambda: _runner.busy, lambda: _runner.work(SLICE_SECONDS))
gc.freeze()
gc.enable()


def receive(message: str) -> None:
    _runner.receive(message)
    _pump.wake()
