"""What a benchmark reports."""

import statistics
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

Result = TypeVar("Result")


class Figure(NamedTuple):
    what: str
    unit: str
    runs: int
    median: float
    highest: float


def figure(what: str, unit: str, samples: Sequence[float]) -> Figure:
    return Figure(what, unit, len(samples), statistics.median(samples), max(samples))


def timed(function: Callable[..., Result], *arguments: object) -> tuple[float, Result]:
    """Processor time in milliseconds, and the result."""
    start = time.process_time()
    result = function(*arguments)
    return (time.process_time() - start) * 1000, result
