"""Long work is written as generators, so that the caller owns the clock.

A task yields often and returns its result. What it yields is its progress from 0 to 1, or None
when it cannot tell. Whoever drives it can time it out, cancel it, or let a page repaint.
"""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
Task = Generator[float | None, None, Result]


def finish(task: Task[Result]) -> Result:
    """Run a task to its end."""
    try:
        while True:
            next(task)
    except StopIteration as end:
        result: Result = end.value
        return result
