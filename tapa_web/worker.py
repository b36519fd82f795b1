"""The worker's side: runs jobs for the page, several at once, each of which can be cancelled."""

import asyncio
import json
import time
import traceback
from datetime import date
from typing import Any

import js

from tapa_engine.board.grid import grid_of
from tapa_engine.difficulty import Difficulty
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.links import link_query
from tapa_engine.formats.reading import read
from tapa_engine.genre import find_genre
from tapa_engine.logic.model import Model
from tapa_engine.logic.verdict import first_two_answers, review
from tapa_engine.making.daily import daily
from tapa_engine.making.generator import generate
from tapa_engine.tasks import Task
from tapa_web.slices import in_slices

REPORT_SECONDS = 0.1

_running: dict[int, asyncio.Task[None]] = {}


def _generate(genre: str, size: int, difficulty: str, seed: str) -> Task[object]:
    task = generate(find_genre(genre), grid_of(size, size), Difficulty(difficulty), seed)
    return link_query((yield from task))


def _daily(genre: str, difficulty: str, day: str) -> Task[object]:
    task = daily(date.fromisoformat(day), find_genre(genre), Difficulty(difficulty))
    return link_query((yield from task))


def _count(query: str) -> Task[object]:
    return len((yield from first_two_answers(Model.of(read(query).puzzle))))


def _review(query: str) -> Task[object]:
    puzzle = read(query).puzzle
    _, grade, still_open = yield from review(Model.of(puzzle))
    return {"grade": grade, "open": puzzle.grid.cells_of(puzzle.grid.flattened(still_open))}


_JOBS: dict[str, Any] = {"generate": _generate, "daily": _daily, "count": _count, "review": _review}


def receive(message: str) -> None:
    """`{id, job, arguments}` starts a job, and `{id}` alone cancels it."""
    request = json.loads(message)
    number = request["id"]
    if "job" in request:
        task = _JOBS[request["job"]](**request["arguments"])
        _running[number] = asyncio.ensure_future(_run(number, task))
    elif number in _running:
        _running.pop(number).cancel()


async def _run(number: int, task: Task[object]) -> None:
    reported = 0.0

    def send(**fields: object) -> None:
        js.postMessage(json.dumps({"id": number, **fields}))

    def report(progress: float) -> None:
        nonlocal reported
        if time.monotonic() - reported > REPORT_SECONDS:
            reported = time.monotonic()
            send(progress=progress)

    try:
        send(result=await in_slices(task, report))
    except PuzzleError as error:
        send(error=str(error))
    except Exception as error:
        traceback.print_exc()
        send(error=f"The puzzle maker failed ({type(error).__name__}).")
    _running.pop(number, None)
