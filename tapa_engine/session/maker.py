"""New puzzles, dailies and booklets. The next puzzle is made before it is asked for."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from tapa_engine.difficulty import EASY, Difficulty
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import read
from tapa_engine.genre import Genre, Problem
from tapa_engine.play.game import Game, Origin
from tapa_engine.session.desk import Desk
from tapa_engine.session.jobs import Generate, MakeDaily
from tapa_engine.session.view import Order
from tapa_engine.solver.search import Search
from tapa_engine.tasks import finish
from tapa_engine.wording import counted

MOST_IN_A_BOOKLET = 48
_AHEAD, _AWAITED = "ahead", "awaited"


class Maker:
    def __init__(self, desk: Desk, play: Callable[[Game], None]) -> None:
        self._desk, self._play = desk, play
        self._ordered: Order | None = None
        """What is being made ahead, or has been."""
        self._spare: str | None = None
        self._wants_spare = False
        self._waiting = False

    def order(self, genre: Genre) -> Order:
        """The nearest to the player's choice that a genre offers."""
        options = self._desk.options
        size = min(genre.sizes, key=lambda offered: abs(offered - options.size))
        offered = options.difficulty in genre.difficulties
        return Order(genre.id, size, options.difficulty if offered else genre.difficulties[0])

    def is_ready(self, genre: Genre) -> bool:
        return self._spare is not None and self._ordered == self.order(genre)

    def choose(self, genre: Genre, size: int, difficulty: str) -> None:
        if self._waiting:
            self._cancel()
        self._desk.choose_options(replace(self._desk.options, size=size, difficulty=difficulty))
        self.make_ahead(genre)

    def make_ahead(self, genre: Genre) -> None:
        order, worker = self.order(genre), self._desk.worker
        if order == self._ordered and (self._spare or worker.is_busy(_AHEAD)):
            return
        self._ordered, self._spare = order, None

        def made(query: str) -> None:
            self._spare = query
            if self._wants_spare:
                self.new(genre)

        def failed(error: str) -> None:
            if self._wants_spare:
                self._fail(error, lambda: self.new(genre))

        worker.start(_AHEAD, self._job(order), made, failed, self._report_ahead)

    def new(self, genre: Genre) -> None:
        self.make_ahead(genre)
        order = self.order(genre)
        if query := self._spare:
            self._spare = None
            self._play(Game(self._problem(query), Origin.GENERATED, Difficulty(order.difficulty)))
            self.make_ahead(genre)
        elif not self._wants_spare:
            self._wait_for(f"a new {order.size}×{order.size} {order.difficulty} puzzle")
            self._wants_spare = True

    def another(self, game: Game) -> None:
        """A new puzzle of the kind just played, or the nearest on offer."""
        genre = game.problem.genre
        self.choose(genre, game.puzzle.rows, game.difficulty or self.order(genre).difficulty)
        self.new(genre)

    def daily(self, genre: str, difficulty: Difficulty, day: date) -> None:
        desk, job = self._desk, MakeDaily(genre, difficulty, str(day))

        def play(query: str) -> None:
            self._play(Game(self._problem(query), Origin.DAILY, difficulty, str(day)))

        if stored := desk.saved_games.daily(genre, difficulty, day):
            self._play(stored)
        elif (genre, difficulty) == (desk.genres.default, EASY):
            # Quick enough for the main thread, so the first board never waits for the worker.
            play(finish(job.run(desk.genres)))
        else:
            self._wait_for("the daily")
            failed = partial(self._fail, retry=lambda: self.daily(genre, difficulty, day))
            desk.worker.start(_AWAITED, job, play, failed, self._report)

    def booklet(self, order: Order, count: int) -> None:
        desk = self._desk
        if not 1 <= count <= MOST_IN_A_BOOKLET:
            raise PuzzleError(f"A booklet holds from 1 to {MOST_IN_A_BOOKLET} puzzles.")
        from tapa_engine.render.booklet import Entry, booklet_markup  # Start-up would pay.

        entries: list[Entry] = []

        def add(query: str) -> None:
            problem = self._problem(query)
            entries.append(
                Entry(problem, order.difficulty, finish(Search(problem.model).next_answer()))
            )
            self._report(len(entries) / count)
            if len(entries) < count:
                desk.worker.start(_AWAITED, self._job(order), add, failed)
                return
            send = partial(desk.platform.print, booklet_markup(problem.genre.name, entries))
            self.stop_waiting()
            desk.messages.say("The booklet is ready.", ("Print it again", send))
            send()

        failed = partial(self._fail, retry=lambda: self.booklet(order, count))
        self._wait_for(counted(count, "puzzle"))
        desk.worker.start(_AWAITED, self._job(order), add, failed)

    def stop_waiting(self) -> None:
        """What is being made ahead goes on."""
        if self._waiting:
            self._waiting = self._wants_spare = False
            self._desk.worker.cancel(_AWAITED)
            self._desk.messages.withdraw(_AWAITED)
            self._desk.messages.progress = None

    def _wait_for(self, what: str) -> None:
        messages = self._desk.messages
        self._desk.platform.close_dialog()
        self.stop_waiting()
        self._waiting, messages.progress = True, 0
        messages.say()
        messages.stand(_AWAITED, f"Making {what}…", ("Cancel", self._cancel))

    def _cancel(self) -> None:
        if self._wants_spare:
            self._desk.worker.cancel(_AHEAD)
        self.stop_waiting()
        self._desk.messages.say("Cancelled. Your board is as it was.")

    def _fail(self, error: str, retry: Callable[[], object]) -> None:
        self.stop_waiting()
        self._desk.messages.complain(error, ("Retry", retry))

    def _report(self, progress: float) -> None:
        self._desk.messages.progress = progress

    def _report_ahead(self, progress: float) -> None:
        if self._wants_spare:
            self._report(progress)

    def _job(self, order: Order) -> Generate:
        return Generate(*order, self._desk.platform.seed())

    def _problem(self, query: str) -> Problem:
        return read(query, self._desk.genres).problem
