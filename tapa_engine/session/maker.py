"""New puzzles and booklets. The next puzzle is made before it is asked for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tapa_engine.board.size import Size
from tapa_engine.difficulty import EXPERT, Difficulty, graded
from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Genre, title_of
from tapa_engine.play.game import Game, Origin
from tapa_engine.registry import Registry
from tapa_engine.session.background.jobs import Generate, Job, Made
from tapa_engine.session.background.worker import Worker
from tapa_engine.session.messages import Messages, Topic
from tapa_engine.session.platform import Platform
from tapa_engine.session.settings import Settings
from tapa_engine.session.view import Order
from tapa_engine.storage.records import Store
from tapa_engine.storage.spares import has_spare, keep_spare, take_spare
from tapa_engine.tasks import Result
from tapa_engine.words.say import Say, Text

if TYPE_CHECKING:
    from tapa_engine.drawing.booklet import Layout
    from tapa_engine.play.books import Entry

MOST_IN_A_BOOKLET = 48
_AHEAD, _AWAITED = "ahead", "awaited"


class Maker:
    def __init__(
        self,
        genres: Registry,
        store: Store,
        settings: Settings,
        messages: Messages,
        worker: Worker,
        platform: Platform,
        play: Callable[[Game], None],
    ) -> None:
        self._genres, self._store, self._settings = genres, store, settings
        self._messages, self._worker, self._platform, self._play = messages, worker, platform, play
        self._ordered: Order | None = None
        """What is being made ahead, or was last."""
        self._wants_spare = False
        self._is_waiting = False

    def order(self, genre: Genre) -> Order:
        """The nearest to the player's choice that a genre offers."""
        options = self._settings.options
        wanted = Size(options.size, options.width or options.size)
        order = nearest_order(genre, wanted, options.difficulty)
        has_theme = options.style and options.style in genre.themes(order.size, order.difficulty)
        return order._replace(style=options.style) if has_theme else order

    def is_ready(self, genre: Genre) -> bool:
        return has_spare(self._store, _kind(self.order(genre)))

    def choose(
        self, genre: Genre, size: Size | None, grade: Difficulty | None, style: str | None = None
    ) -> None:
        """Change what New puzzle makes. What is not given stays as it is."""
        if self._is_waiting:
            self._cancel()
        order = self.order(genre)
        rows, cols = size or order.size
        width, grade = 0 if rows == cols else cols, grade or order.difficulty
        options = replace(self._settings.options, size=rows, width=width, difficulty=grade.value)
        self._settings.choose(options if style is None else replace(options, style=style))
        self.make_ahead(genre)

    def make_ahead(self, genre: Genre) -> None:
        order = self.order(genre)
        if self.is_ready(genre) or (order == self._ordered and self._worker.is_busy(_AHEAD)):
            return
        self._ordered = order

        def keep(made: Made) -> None:
            keep_spare(self._store, _kind(order), made.query, made.style, self._platform.now())
            if self._wants_spare:
                self.new(genre)

        def failed(error: Text) -> None:
            if self._wants_spare:
                self._fail(error, partial(self.new, genre))

        self._worker.start(_AHEAD, self._job(order), keep, failed, self._report_ahead)

    def new(self, genre: Genre) -> None:
        order = self.order(genre)
        try:
            self._play_new(order, Made(*take_spare(self._store, _kind(order))))
        except PuzzleError:
            if not self._wants_spare:
                kind = graded(str(order.size), order.difficulty)
                self._begin_waiting(Say("session.making-a-puzzle", kind=kind))
                self._wants_spare = True
        self.make_ahead(genre)

    def another(self, game: Game) -> None:
        """Make a new puzzle of the kind just played, or the nearest on offer."""
        self.choose(game.problem.genre, game.problem.size, game.difficulty)
        self.new(game.problem.genre)

    def booklet(self, order: Order, count: int, layout: "Layout") -> None:
        """Print so many new puzzles."""
        if not 1 <= count <= MOST_IN_A_BOOKLET:
            raise PuzzleError(Say("session.booklet-size", most=MOST_IN_A_BOOKLET))
        from tapa_engine.play.books import Entry  # Start-up would pay.

        entries: list[Entry] = []

        def add(made: Made) -> None:
            entries.append(Entry(made.query, grade=order.difficulty))
            self._report(len(entries) / count)
            if len(entries) < count:
                self._worker.start(_AWAITED, self._job(order), add, failed)
            else:
                self.print_book(title_of(order.genre), entries, layout)

        failed = partial(self._fail, retry=partial(self.booklet, order, count, layout))
        self._begin_waiting(Say("session.making-puzzles", count=count))
        self._worker.start(_AWAITED, self._job(order), add, failed)

    def print_book(self, title: Text, entries: Sequence["Entry"], layout: "Layout") -> None:
        """With answers apart, the puzzles are printed first, and the answers are then on offer."""
        # Start-up would pay.
        from tapa_engine.drawing.booklet import Figure, Findings, booklet_markups
        from tapa_engine.session.background.booklets import Examine

        def done(findings: list[Findings]) -> None:
            figures = list(map(Figure, (each.problem(self._genres) for each in entries), findings))
            markups = booklet_markups(title, figures, layout, self._platform.language)
            sends = [partial(self._platform.print, markup) for markup in markups]
            names = Say("session.print-again"), Say("session.print-the-answers")
            self.stop_waiting()
            self._messages.say(Say("session.booklet-ready"), *zip(names, sends, strict=False))
            sends[0]()

        self.wait_for(Say("session.laying-out"), Examine(tuple(entries)), done)

    def wait_for(self, notice: Text, job: Job[Result], done: Callable[[Result], object]) -> None:
        """Show the progress of a job that the player is waiting for, and let them cancel it."""
        retry = partial(self.wait_for, notice, job, done)
        self._begin_waiting(notice)
        self._worker.start(_AWAITED, job, done, partial(self._fail, retry=retry), self._report)

    def stop_waiting(self) -> None:
        """Give up what the player was waiting for. What is being made ahead goes on."""
        if self._is_waiting:
            self._is_waiting = self._wants_spare = False
            self._worker.cancel(_AWAITED)
            self._messages.withdraw(Topic.AWAITED)
            self._messages.progress = None

    def _begin_waiting(self, notice: Text) -> None:
        self._platform.close_dialog()
        self.stop_waiting()
        self._is_waiting, self._messages.progress = True, 0
        self._messages.say()
        self._messages.stand(Topic.AWAITED, notice, (Say("session.cancel"), self._cancel))

    def _cancel(self) -> None:
        if self._wants_spare:
            self._worker.cancel(_AHEAD)
        self.stop_waiting()
        self._messages.say(Say("session.cancelled"))

    def _fail(self, error: Text, retry: Callable[[], object]) -> None:
        self.stop_waiting()
        self._messages.complain(error, (Say("session.retry"), retry))

    def _report(self, progress: float) -> None:
        self._messages.progress = progress

    def _report_ahead(self, progress: float) -> None:
        if self._wants_spare:
            self._report(progress)

    def _job(self, order: Order) -> Generate:
        return Generate(*order, seed=self._platform.seed())

    def _play_new(self, order: Order, made: Made) -> None:
        problem = made.problem(self._genres)
        self._play(Game(problem, Origin.GENERATED, order.difficulty, style=made.style))


def nearest_order(genre: Genre, size: Size, grade: str) -> Order:
    return Order(genre.id, _nearest(genre.boards, size), _nearest_grade(genre, grade))


def _kind(order: Order) -> str:
    return ":".join(filter(None, (order.genre, order.size.text, order.difficulty, order.style)))


def _nearest(sizes: list[Size], wanted: Size) -> Size:
    return min(sizes, key=lambda size: abs(size.rows - wanted.rows) + abs(size.cols - wanted.cols))


def _nearest_grade(genre: Genre, wanted: str) -> Difficulty:
    if wanted in genre.difficulties:
        return Difficulty(wanted)
    return genre.difficulties[-1 if wanted == EXPERT else 0]
