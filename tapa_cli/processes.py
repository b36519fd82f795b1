"""Work in several processes, none of which outlives the command."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from tapa_engine.words.reader import LANGUAGE

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_processes(
    work: Callable[[Item], Result], items: Iterable[Item], count: int
) -> Iterator[Result]:
    """The results in order, each as soon as it is ready."""
    with multiprocessing.Pool(count, _follow_the_parent, [LANGUAGE.get()]) as pool:
        yield from pool.imap(work, items)


def _follow_the_parent(language: str) -> None:
    """Ctrl-C is the parent's to handle. A parent that is killed cannot tell its workers."""
    LANGUAGE.set(language)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
