"""The session: it sets up the parts that do the page's jobs, and hands each input to one."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from tapa_engine.formats.reading import Reading
from tapa_engine.genre import Genre
from tapa_engine.marking.strokes import Point, cell_at
from tapa_engine.play.game import Game
from tapa_engine.play.keys import Key, cursor_after, turn_for
from tapa_engine.registry import Registry
from tapa_engine.session.address import Address
from tapa_engine.session.background.worker import Worker
from tapa_engine.session.commands import (
    Accept,
    Action,
    ChooseGenre,
    ChooseNext,
    Command,
    EnterAs,
    PlayDaily,
)
from tapa_engine.session.dailies import Dailies
from tapa_engine.session.display import Display
from tapa_engine.session.maker import Maker
from tapa_engine.session.messages import Messages
from tapa_engine.session.opener import Opener
from tapa_engine.session.other_rules import OtherRules
from tapa_engine.session.platform import Platform
from tapa_engine.session.playing import Playing
from tapa_engine.session.screens.play import PlayScreen
from tapa_engine.session.screens.screen import Screen
from tapa_engine.session.settings import Settings
from tapa_engine.session.storage_watch import StorageWatch
from tapa_engine.session.view import View
from tapa_engine.session.welcome import Welcome
from tapa_engine.storage.options import OPTIONS, Options
from tapa_engine.storage.saved_games import SavedGames
from tapa_engine.storage.store import RetryingStore, Storage
from tapa_engine.tasks import SLICE_SECONDS, Running

if TYPE_CHECKING:
    from tapa_engine.session.entering.entering import Entering
    from tapa_engine.session.learning import Learning
    from tapa_engine.session.library import Library
    from tapa_engine.session.sets import Sets
    from tapa_engine.session.setting.workbench import Workbench


class Session:
    def __init__(self, genres: Registry, storage: Storage, platform: Platform) -> None:
        self.genres, self.platform = genres, platform
        self.store = store = RetryingStore(storage)
        self.messages = messages = Messages()
        self.settings = settings = Settings(store)
        self.worker = worker = Worker(platform)
        self.display = display = Display(messages, settings, platform)
        self.saved_games = saved = SavedGames(store, genres, messages.warn)
        self._storage = StorageWatch(store, genres, saved, messages, self.storage_changed)
        self._welcome = Welcome(store)
        self.playing = playing = Playing(
            display, messages, settings, saved, platform, retry_unsaved=self._storage.retry
        )
        self.maker = Maker(genres, store, settings, messages, worker, platform, playing.play)
        self.dailies = Dailies(genres, saved, messages, worker, platform, self.maker, playing)
        self.opener = Opener(genres, messages, worker, platform, self._take)
        display.before_each += self.maker.stop_waiting, self.opener.stop, self._welcome.hide
        other_rules = OtherRules(genres, store, display, messages, playing)
        playing.after_each += self.dailies.recognise, other_rules.look_into, self._greet

    @cached_property
    def learning(self) -> "Learning":
        from tapa_engine.session.learning import Learning  # Start-up would pay.

        return Learning(self.display, self.messages, self.settings, self.store, self.playing)

    @cached_property
    def workbench(self) -> "Workbench":
        from tapa_engine.session.setting.workbench import Workbench  # Start-up would pay.

        return Workbench(
            *(self.genres, self.store, self.display, self.messages, self.settings),
            *(self.worker, self.platform, self.playing),
        )

    @cached_property
    def entering(self) -> "Entering":
        from tapa_engine.session.entering.entering import Entering  # Start-up would pay.

        return Entering(
            *(self.genres, self.store, self.display, self.messages),
            *(self.worker, self.platform, self.playing),
        )

    @cached_property
    def library(self) -> "Library":
        from tapa_engine.session.library import Library  # Start-up would pay.

        def learn(genre: Genre, technique: str) -> None:
            self.learning.open_lesson(genre, technique)

        return Library(
            self.genres, self.saved_games, self.messages, self.platform, self.playing, learn
        )

    @cached_property
    def sets(self) -> "Sets":
        from tapa_engine.session.sets import Sets  # Start-up would pay.

        return Sets(self.genres, self.store, self.worker, self.platform)

    @property
    def screen(self) -> Screen:
        return self.display.screen

    @property
    def address(self) -> Address:
        return Address(self.playing.game.address, self.screen.address)

    def view(self) -> View:
        screen, genre = self.screen, self.display.genre
        self._welcome.note_progress(self.playing.game)
        self._storage.tell()
        return View(
            screen=screen.name,
            visit=self.display.visit,
            picture=screen.picture(),
            highlight=screen.highlight,
            cursor=screen.cursor,
            controls=screen.controls(),
            notice=self.messages.notice(),
            order=self.maker.order(genre),
            next_is_ready=self.maker.is_ready(genre),
            options=self.settings.options,
            welcome=self._welcome.example,
        )

    def command(self, command: Command) -> None:
        """A button has been pressed, or a field changed. One of another screen does nothing."""
        if isinstance(command, Accept):
            for _, take in self.messages.offers[command.number :][:1]:
                take() if callable(take) else self._carry_out(take)
        else:
            self.messages.acknowledge()
            self._carry_out(command)

    def press(self, point: Point, *, secondary: bool = False) -> None:
        self.messages.acknowledge()
        self.screen.cursor = self.screen.problem.grid.nearest(cell_at(point))
        self.screen.press(point, secondary=secondary)

    def key(self, key: Key) -> bool:
        """Handle a key, and say whether it was used."""
        screen = self.screen
        if (turn := turn_for(key)) and screen.turn_slides(turn):
            return True
        if screen.key(key):
            return True
        cell = cursor_after(key, screen.cursor, screen.problem.grid)
        screen.cursor = cell or screen.cursor
        return cell is not None

    def tick(self, *, board_in_view: bool = True) -> None:
        """A second has passed."""
        self.worker.watch()
        self._storage.retry()
        if board_in_view:
            self.screen.tick()
            self.playing.keep_preview()
        if self.dailies.is_a_new_day():
            self.screen.day_changed()
            self.dailies.offer()
            self.dailies.make_ahead()

    @property
    def busy(self) -> bool:
        """Whether `work` has anything to do."""
        return bool(self._busy_tasks())

    def work(self, seconds: float = SLICE_SECONDS) -> None:
        """Run a slice of the newest task, since that is the one that the player waits for."""
        if busy := self._busy_tasks():
            busy[-1].work(seconds)

    def choose_options(self, options: Options) -> None:
        before = self.settings.options
        self.settings.choose(options)
        self.screen.options_changed(before)

    def storage_changed(self, key: str | None = None) -> None:
        """Another tab has written a key, or an import many."""
        self._storage.retry()
        if key in (None, OPTIONS):
            self.settings.reload()
        self.screen.storage_changed(key)
        if key in (None, self.playing.game.key):
            self.playing.catch_up()

    def _carry_out(self, command: Command) -> None:
        genre = self.display.genre
        match command:
            case Action.NEW:
                self.maker.new(genre)
            case Action.NEXT_PUZZLE if isinstance(self.screen, PlayScreen):
                game = self.screen.game
                if not (game.book and self.library.go_on_from(game)):
                    self.maker.another(game)
            case ChooseNext(size, grade, style):
                self.maker.choose(genre, size, grade, style)
            case ChooseGenre(name):
                self.dailies.turn_to(self.genres.find(name))
            case PlayDaily(name, grade):
                self.dailies.play(name, grade)
            case Action.RESUME:
                self.playing.resume()
            case Action.EDIT:
                self.workbench.edit(genre)
            case Action.PLAY_TEST:
                self.workbench.play_test()
            case Action.START_FROM_GAME if self.screen.name == "edit":
                self.workbench.start_from(self.playing.game.problem)
            case EnterAs(name):
                self.entering.change_genre(self.genres.find(name))
            case Action.WALK:
                self.learning.walk()
            case Action.REVIEW:
                self.learning.review()
            case Action.TUTORIAL:
                self._welcome.dismiss(genre)
                self.learning.open_tutorial(genre)
            case Action.DISMISS_WELCOME:
                self._welcome.dismiss(genre)
            case _:
                self.screen.do(command)

    def _busy_tasks(self) -> list[Running[Any]]:
        tasks = self.playing.task, *self.screen.tasks.values(), self._storage.task, self.opener.task
        return [task for task in tasks if task and task.busy]

    def _take(self, reading: Reading) -> None:
        """A puzzle that is opened in the editor of its own genre becomes a draft."""
        is_ours = reading.problem.genre is self.display.genre
        if self.screen.name == "edit" and is_ours and not reading.problem.puzzle.has_other_rules:
            self.workbench.start_from(reading.problem, reading.marks)
        else:
            self.playing.play(self.playing.game_of(reading))

    def _greet(self, game: Game) -> None:
        if game.book:
            self.library.say_where(game)
        if game.puzzle.has_other_rules:
            return
        if drawing := self._welcome.offer(game, self.platform.language):
            self.screen.tasks["welcome"] = drawing
