"""New puzzles, dailies and booklets. The next puzzle is made before it is asked for."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from tapa_engine.board.size import Size
from tapa_engine.difficulty import EASY, EXPERT, Difficulty
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import read
from tapa_engine.genre import Genre, Problem
from tapa_engine.play.game import Game, Origin
from tapa_engine.rules.technique import Technique
from tapa_engine.session.background.jobs import Generate, Made, MakeDaily
from tapa_engine.session.desk import Desk
from tapa_engine.session.view import Order
from tapa_engine.solver.search import Search
from tapa_engine.storage.spares import has_spare, keep_spare, take_spare
from tapa_engine.tasks import finish
from tapa_engine.wording import counted

MOST_IN_A_BOOKLET = 48
PRACTICE_SIZE = Size(8, 8)
_AHEAD, _AWAITED = "ahead", "awaited"


class Maker:
    def __init__(self, desk: Desk, play: Callable[[Game], None]) -> None:
        self._desk, self._play = desk, play
        self._ordered: Order | None = None
        """What is being made ahead, or was last."""
        self._wants_spare = False
        self._waiting = False

    def order(self, genre: Genre) -> Order:
        """The nearest to the player's choice that a genre offers."""
        options = self._desk.options
        size = _nearest(genre.boards, Size(options.size, options.width or options.size))
        offered = options.difficulty in genre.difficulties
        return Order(
            genre.id,
            size,
            options.difficulty if offered else _nearest_grade(genre, options.difficulty),
        )

    def is_ready(self, genre: Genre) -> bool:
        return has_spare(self._desk.store, _kind(self.order(genre)))

    def choose(self, genre: Genre, size: Size, difficulty: str) -> None:
        if self._waiting:
            self._cancel()
        width = size.cols * (size.cols != size.rows)
        self._desk.choose_options(
            replace(self._desk.options, size=size.rows, width=width, difficulty=difficulty)
        )
        self.make_ahead(genre)

    def make_ahead(self, genre: Genre) -> None:
        order, desk = self.order(genre), self._desk
        if self.is_ready(genre) or (order == self._ordered and desk.worker.is_busy(_AHEAD)):
            return
        self._ordered = order

        def keep(made: Made) -> None:
            keep_spare(desk.store, _kind(order), made["query"], made["style"], desk.platform.now())
            if self._wants_spare:
                self.new(genre)

        def failed(error: str) -> None:
            if self._wants_spare:
                self._fail(error, lambda: self.new(genre))

        desk.worker.start(_AHEAD, self._job(order), keep, failed, self._report_ahead)

    def new(self, genre: Genre) -> None:
        order = self.order(genre)
        try:
            query, style = take_spare(self._desk.store, _kind(order))
            self._play_new(order, Made(query=query, style=style))
        except PuzzleError:
            if not self._wants_spare:
                self._wait_for(f"a new {order.size} {order.difficulty} puzzle")
                self._wants_spare = True
        self.make_ahead(genre)

    def needing(self, genre: Genre, technique: Technique, grade: Difficulty) -> None:
        size = _nearest(genre.boards, PRACTICE_SIZE)
        order = Order(genre.id, size, grade, technique.name)
        self._wait_for(f"a puzzle that needs {technique.name}")
        failed = partial(self._fail, retry=lambda: self.needing(genre, technique, grade))
        play = partial(self._play_new, order)
        self._desk.worker.start(_AWAITED, self._job(order), play, failed, self._report)

    def another(self, game: Game) -> None:
        """A new puzzle of the kind just played, or the nearest on offer."""
        genre, size = game.problem.genre, Size(game.puzzle.rows, game.puzzle.cols)
        self.choose(genre, size, game.difficulty or self.order(genre).difficulty)
        self.new(genre)

    def daily(
        self, genre: str, difficulty: Difficulty, day: date, *, at_once: bool = False
    ) -> None:
        desk, job = self._desk, MakeDaily(genre, difficulty, str(day))

        def play(made: Made) -> None:
            problem = self._problem(made)
            self._play(Game(problem, Origin.DAILY, difficulty, str(day), style=made["style"]))

        if stored := desk.saved_games.daily(genre, difficulty, day):
            self._play(stored)
        elif at_once or (genre, difficulty) == (desk.genres.default, EASY):
            # Quick enough for the main thread, so the first board never waits for the worker.
            play(finish(job.run(desk.genres)))
        else:
            self._wait_for(f"the {desk.genres.name_of(genre)} daily")
            failed = partial(self._fail, retry=lambda: self.daily(genre, difficulty, day))
            desk.worker.start(_AWAITED, job, play, failed, self._report)

    def booklet(self, order: Order, count: int) -> None:
        desk = self._desk
        if not 1 <= count <= MOST_IN_A_BOOKLET:
            raise PuzzleError(f"A booklet holds from 1 to {MOST_IN_A_BOOKLET} puzzles.")
        from tapa_engine.render.booklet import Entry, booklet_markup  # Start-up would pay.

        entries: list[Entry] = []

        def add(made: Made) -> None:
            problem = self._problem(made)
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
        genre, size, difficulty, technique = order
        return Generate(genre, size.text, difficulty, self._desk.platform.seed(), technique)

    def _problem(self, made: Made) -> Problem:
        return read(made["query"], self._desk.genres).problem

    def _play_new(self, order: Order, made: Made) -> None:
        grade = Difficulty(order.difficulty)
        self._play(Game(self._problem(made), Origin.GENERATED, grade, style=made["style"]))


def _kind(order: Order) -> str:
    return f"{order.genre}:{order.size.text}:{order.difficulty}"


def _nearest(sizes: list[Size], wanted: Size) -> Size:
    return min(sizes, key=lambda size: abs(size.rows - wanted.rows) + abs(size.cols - wanted.cols))


def _nearest_grade(genre: Genre, wanted: str) -> str:
    return genre.difficulties[-1 if wanted == EXPERT else 0]
