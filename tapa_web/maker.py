"""New puzzles and dailies, from the worker. The next puzzle is made before it is asked for."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from pyscript import window

from tapa_engine.difficulty import Difficulty
from tapa_engine.formats.reading import read
from tapa_engine.genre import DEFAULT_GENRE, Genre, find_genre
from tapa_engine.making.daily import daily
from tapa_engine.play.game import Game, Origin
from tapa_engine.tasks import finish
from tapa_web.dialogs.dialog import close_dialog
from tapa_web.dom import by_id, listen, make
from tapa_web.slices import Latest
from tapa_web.worker_client import JobError

if TYPE_CHECKING:
    from tapa_web.app import App


class Order(NamedTuple):
    genre: str
    size: int
    difficulty: str


class Maker:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.waiting = Latest()
        """What the player is waiting for, with progress and Cancel."""
        self._size, self._difficulty = by_id("size"), by_id("difficulty")
        self._genre: Genre | None = None
        self._ahead: tuple[Order, asyncio.Task[Any]] | None = None
        for chooser in (self._size, self._difficulty):
            listen(chooser, "change", lambda _: self._choose())

    @property
    def order(self) -> Order:
        return Order(self.app.genre.id, int(self._size.value), self._difficulty.value)

    def offer(self, genre: Genre) -> None:
        """Fill the choosers with what a genre can generate."""
        if genre is self._genre:
            return
        self._genre, options = genre, self.app.options
        sizes = (make("option", f"{size}×{size}", value=size) for size in genre.sizes)
        grades = (make("option", grade.capitalize(), value=grade) for grade in genre.difficulties)
        self._size.replaceChildren(*sizes)
        self._difficulty.replaceChildren(*grades)
        self._select(options.size, options.difficulty)

    def make_ahead(self) -> asyncio.Task[Any]:
        order = self.order
        if self._ahead and self._ahead[0] == order and not _failed(self._ahead[1]):
            return self._ahead[1]
        if self._ahead:
            self._ahead[1].cancel()
        by_id("new").dataset.ready = "false"
        task = asyncio.ensure_future(self.generate(order, self.report))
        task.add_done_callback(self._made)
        self._ahead = order, task
        return task

    def generate(self, order: Order, report: Callable[[float], None] | None) -> Awaitable[Any]:
        seed = str(window.Math.random())
        return self.app.worker.run("generate", report, seed=seed, **order._asdict())

    def new(self) -> None:
        order, task = self.order, self.make_ahead()

        async def start() -> None:
            puzzle = read(await task).puzzle
            self._ahead = None
            self.app.play(Game(puzzle, Origin.GENERATED, Difficulty(order.difficulty)))
            self.make_ahead()

        self.wait_for(f"a new {order.size}×{order.size} {order.difficulty} puzzle", start, self.new)

    def another(self, game: Game) -> None:
        """A new puzzle of the kind just played, or the nearest on offer."""
        self._select(game.puzzle.rows, game.difficulty or "")
        self._remember()
        self.new()

    def daily(self, day: date, difficulty: Difficulty, genre_id: str) -> None:
        app = self.app

        async def start() -> None:
            query = await app.worker.run(
                "daily", self.report, genre=genre_id, difficulty=difficulty, day=str(day)
            )
            app.play(Game(read(query).puzzle, Origin.DAILY, difficulty, str(day)))

        if stored := app.shelf.daily(genre_id, difficulty, day):
            app.play(stored)
        elif (genre_id, difficulty) == (DEFAULT_GENRE, Difficulty.EASY):
            # Quick enough for the main thread, so the first board never waits for the worker.
            puzzle = finish(daily(day, find_genre(genre_id), difficulty))
            app.play(Game(puzzle, Origin.DAILY, difficulty, str(day)))
        else:
            self.wait_for("the daily", start, lambda: self.daily(day, difficulty, genre_id))

    def wait_for(
        self, what: str, work: Callable[[], Awaitable[None]], retry: Callable[[], object]
    ) -> None:
        status = self.app.status

        async def guarded() -> None:
            try:
                await work()
            except JobError as error:
                status.withdraw("making")
                status.say(str(error), tone="wrong", offers=[("Retry", retry)])

        close_dialog()
        self.stop_waiting()
        status.clear()
        status.stand("making", f"Making {what}…", ("Cancel", self._cancel))
        status.show_progress(0)
        self.waiting.start(guarded())

    def report(self, progress: float) -> None:
        if self.waiting.busy:
            self.app.status.show_progress(progress)

    def stop_waiting(self) -> None:
        self.waiting.cancel()
        self.app.status.withdraw("making")

    def _cancel(self) -> None:
        self.stop_waiting()
        self.app.status.say("Cancelled. Your board is as it was.")

    def _made(self, task: asyncio.Task[Any]) -> None:
        if not _failed(task) and self._ahead and self._ahead[1] is task:
            by_id("new").dataset.ready = "true"

    def _choose(self) -> None:
        if self.waiting.busy:
            self._cancel()
        self._remember()
        self.make_ahead()

    def _select(self, size: int, difficulty: str) -> None:
        assert self._genre
        self._size.value = str(min(self._genre.sizes, key=lambda offered: abs(offered - size)))
        if difficulty in self._genre.difficulties:
            self._difficulty.value = str(difficulty)

    def _remember(self) -> None:
        _, self.app.options.size, self.app.options.difficulty = self.order
        self.app.options.save(self.app.store)


def _failed(task: asyncio.Task[Any]) -> bool:
    return task.done() and (task.cancelled() or task.exception() is not None)
