"""The worker's entry point. The jobs are the engine's."""

import gc

import js
from pyodide.ffi import to_js

from tapa_engine.genres import GENRES
from tapa_engine.session.background.runner import JobRunner
from tapa_engine.tasks import SLICE_SECONDS
from tapa_web.platform.pump import Pump

_runner = JobRunner(GENRES, lambda reply: js.postMessage(to_js(reply)))
_pump = Pump(lambda: _runner.busy, lambda: _runner.work(SLICE_SECONDS))
gc.freeze()
gc.enable()


def receive(message: "js.Buffer") -> None:
    _runner.receive(message.to_bytes())
    _pump.wake()
