"""The session: which screen shows, which game waits behind it, and where each input goes."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from tapa_engine.board.size import Size
from tapa_engine.difficulty import EASY
from tapa_engine.formats.reading import Reading
from tapa_engine.genre import Genre, Problem
from tapa_engine.marking.strokes import Point, cell_at
from tapa_engine.play.game import Game, Origin
from tapa_engine.play.keys import Key, cursor_after, turn_for
from tapa_engine.session.address import Address
from tapa_engine.session.desk import Desk
from tapa_engine.session.maker import Maker
from tapa_engine.session.messages import Offer
from tapa_engine.session.opener import Opener
from tapa_engine.session.previews import keep_preview
from tapa_engine.session.recognising import recognise_daily
from tapa_engine.session.screens.play import PlayScreen
from tapa_engine.session.screens.screen import Commands, Screen
from tapa_engine.session.storage_watch import StorageWatch
from tapa_engine.session.view import Picture, View
from tapa_engine.session.welcome import Welcome
from tapa_engine.session.wins import Wins
from tapa_engine.storage.options import OPTIONS, Options
from tapa_engine.storage.results import credit_as_daily, dailies_won, results
from tapa_engine.tasks import SLICE_SECONDS, Running

if TYPE_CHECKING:
    from tapa_engine.session.screens.walk import WalkScreen
    from tapa_engine.session.setting.workbench import Workbench

_DAILY, _WAY_BACK, _REVIEW = "daily", "way back", "review"
_PRACTICE = "practice"


class Session:
    game: Game
    """The game to come back to from a lesson, a walk-through, the editor or a play-test."""
    screen: Screen

    def __init__(self, desk: Desk) -> None:
        self.desk, self.messages = desk, desk.messages
        self.maker = Maker(desk, self.play)
        self.opener = Opener(desk, self._take)
        self._wins = Wins(desk, self.maker, self.review)
        self._welcome = Welcome(desk.store)
        self._storage = StorageWatch(desk, self.storage_changed)
        self._tested: Game | None = None
        self._previewed: Picture | None = None
        self._today = desk.today
        self._visit = 0

    @property
    def has_begun(self) -> bool:
        """Whether there is a screen yet."""
        return self._visit > 0

    @property
    def genre(self) -> Genre:
        return self.screen.problem.genre

    def view(self) -> View:
        screen, maker = self.screen, self.maker
        self._welcome.note_progress(self.game)
        self._storage.tell()
        return View(
            *(screen.name, self._visit, screen.picture(), screen.highlight, self.desk.cursor),
            *(screen.controls(), self.messages.notice(), maker.order(self.genre)),
            *(maker.is_ready(self.genre), self.desk.options, self._welcome.example),
        )

    @property
    def address(self) -> Address:
        return Address(self.game.address, self.screen.address)

    def choose_genre(self, identifier: str) -> None:
        """Its unfinished game, or else the first of today's dailies that is unsolved."""
        desk, genre = self.desk, self.desk.genres.find(identifier)
        self.save()
        if game := desk.saved_games.in_progress(genre.id):
            return self.resume(game.key)
        won = dailies_won(results(desk.store), genre.id, desk.today)
        if grade := next((grade for grade in genre.making.dailies if grade not in won), None):
            return self.maker.daily(genre.id, grade, desk.today)
        return self.maker.new(genre)

    def command(self, name: str, *arguments: str) -> None:
        """A button has been pressed, or an input changed. One of another screen does nothing."""
        order = self.maker.order(self.genre)
        commands: Commands = {
            "new": lambda: self.maker.new(self.genre),
            "size": lambda size: self.maker.choose(self.genre, Size.of(size), order.difficulty),
            "difficulty": lambda grade: self.maker.choose(self.genre, order.size, grade),
            "offer": lambda number: self.messages.accept(int(number)),
            "slide": lambda number: self.screen.show_slide(int(number)),
            "turn": lambda count: self.screen.show_slide(int(count), relative=True),
            "resume": self.resume,
            "edit": self.edit,
            "first-lesson": lambda: self.learn(0),
            "dismiss-welcome": lambda: self._welcome.dismiss(self.genre),
            **self.screen.commands(),
        }
        if name != "offer":
            self.messages.acknowledge()
        if name in commands:
            commands[name](*arguments)

    def press(self, point: Point, *, secondary: bool = False) -> None:
        self.messages.acknowledge()
        self.desk.cursor = self.screen.problem.grid.nearest(cell_at(point))
        self.screen.press(point, secondary=secondary)

    def key(self, key: Key) -> bool:
        """Whether it was used."""
        if (turn := turn_for(key)) and self.screen.show_slide(turn, relative=True):
            return True
        if self.screen.key(key):
            return True
        cell = cursor_after(key, self.desk.cursor, self.screen.problem.grid)
        self.desk.cursor = cell or self.desk.cursor
        return cell is not None

    def tick(self, *, board_in_view: bool = True) -> None:
        """A second has passed."""
        self.desk.worker.watch()
        self._storage.retry()
        if board_in_view:
            self.screen.tick()
            self._keep_preview()
        if self.desk.today != self._today:
            self._today = self.desk.today
            if isinstance(self.screen, PlayScreen):
                self.screen.day_changed()
            self.offer_daily()

    @property
    def busy(self) -> bool:
        """Whether `work` has anything to do."""
        return bool(self._busy_tasks())

    def work(self, seconds: float = SLICE_SECONDS) -> None:
        """The newest task goes first, since that is the one that the player waits for."""
        if busy := self._busy_tasks():
            busy[-1].work(seconds)

    def _busy_tasks(self) -> list[Running[Any]]:
        tasks = *self.screen.tasks.values(), self._storage.task, self.opener.task
        return [task for task in tasks if task and task.busy]

    def choose_options(self, options: Options) -> None:
        dots_change = options.automatic_dots != self.desk.options.automatic_dots
        if dots_change and isinstance(self.screen, PlayScreen):
            self.screen.forget_hint()
        self.desk.choose_options(options)

    def storage_changed(self, key: str | None = None) -> None:
        """Another tab has written a key, or an import many."""
        self._storage.retry()
        if key in (None, OPTIONS):
            self.desk.options = Options.load(self.desk.store)
        self.screen.storage_changed(key)
        game = self.game
        before = game.marks, tuple(game.history.trials)
        if key in (None, game.key) and self.desk.saved_games.catch_up(game):
            if game.marks != game.sync.marks:
                self.desk.save(game)
            has_moved = before != (game.marks, tuple(game.history.trials))
            if has_moved and isinstance(self.screen, PlayScreen) and self.screen.game is game:
                self.screen.follow()

    def save(self) -> None:
        """Moves save themselves, but the time does not. It brings no removed game back."""
        self.storage_changed(self.game.key)
        if self.desk.store.get(self.game.key) is not None:
            self.desk.save(self.game)
        self._storage.retry()
        self._keep_preview(again=True)

    def play(self, game: Game) -> None:
        saved_games = self.desk.saved_games
        game = game if game.key else saved_games.take_up(game)
        if self.has_begun and self.game is not game:
            self.save()
        self.game = game
        saved_games.make_current(game, self.desk.platform.now())
        if game.day:
            credit_as_daily(self.desk.store, game)
        elif game.origin is Origin.IMPORTED:
            recognise_daily(self.desk, game, self._recognised)
        self._show(PlayScreen(self.desk, game, self._wins))
        if drawing := self._welcome.offer(game):
            self.screen.tasks["welcome"] = drawing

    def _recognised(self, key: str) -> None:
        """A game has turned out to be a daily."""
        self.messages.withdraw(_DAILY)
        self.storage_changed(key)

    def resume(self, key: str | None = None) -> None:
        """A saved game, or else the one that waits."""
        is_other = key not in (None, self.game.key)
        self.play(is_other and self.desk.saved_games.open(str(key)) or self.game)

    def paste(self, text: str) -> None:
        self.opener.paste(text, self.genre)

    def _take(self, reading: Reading) -> None:
        """A puzzle that is opened in the editor of its own genre becomes a draft."""
        if self.screen.name == "edit" and reading.problem.genre is self.genre:
            self.workbench.start_from(reading.problem, reading.marks)
        else:
            self.play(self.game_of(reading))

    def learn(self, number: int, genre: Genre | None = None) -> None:
        from tapa_engine.generator.goals import easiest_with  # Start-up would pay.
        from tapa_engine.play.lessons import lessons_of
        from tapa_engine.session.screens.lesson import LessonScreen

        genre = genre or self.genre
        lessons, is_other = lessons_of(genre), genre is not self.game.problem.genre
        onward: Offer = "Next lesson", lambda: self.learn(number + 1)
        if number + 1 == len(lessons):
            onward = (
                "Play a puzzle",
                partial(self.choose_genre, genre.id) if is_other else self.resume,
            )
        caption = f"Lesson {number + 1} of {len(lessons)}"
        technique = lessons[number].technique
        self._show(LessonScreen(self.desk, lessons[number], caption, onward, names_genre=is_other))
        if (grade := easiest_with(technique)) in genre.difficulties:
            practise = partial(self.maker.needing, genre, technique, grade)
            self.messages.stand(_PRACTICE, "", ("A puzzle that needs this", practise))

    def walk(self, position: int = 0) -> None:
        """Through the puzzle on the board, whichever screen shows it."""
        from tapa_engine.session.screens.walk import WalkScreen  # Start-up would pay.

        source = self.screen.source
        game = Game(self.screen.shared()) if source else self.game
        self._step_through(WalkScreen(self.desk, game, source, position))

    @cached_property
    def workbench(self) -> "Workbench":
        from tapa_engine.session.setting.workbench import Workbench  # Start-up would pay.

        return Workbench(self.desk, self._show, self._play_test, lambda: self.game.problem)

    def edit(self) -> None:
        self.workbench.edit(self.genre)

    def review(self, position: int = 0) -> None:
        """Of the game on the board, if it has been won."""
        from tapa_engine.session.screens.walk import ReviewScreen  # Start-up would pay.

        if isinstance(self.screen, PlayScreen) and self.screen.game.won:
            game, source = self.screen.game, self.screen.source
            self._step_through(ReviewScreen(self.desk, game, source, position))

    def _step_through(self, walk: "WalkScreen") -> None:
        def learn(technique: str) -> None:
            self.learn_technique(technique, self.genre)
            back = f"Back to the {walk.caption.lower()}", partial(self._step_through, walk)
            self.messages.stand(_REVIEW, "", back)

        walk.learn = learn
        self._show(walk)
        if walk.source.startswith("editor"):
            self.messages.stand(_WAY_BACK, "", ("Back to the editor", self.edit))

    def _play_test(self, problem: Problem, draft_name: str) -> None:
        """Its game has no key, so it is not saved and touches no other."""
        if not self._tested or self._tested.puzzle != problem.puzzle:
            self._tested = Game(problem, Origin.PRACTICE)
        self._tested.problem = problem  # Equal puzzles may differ in title and author.
        self._show(PlayScreen(self.desk, self._tested, self._wins, draft_name))
        ways_back = ("Back to the editor", self.edit), ("Back to my game", self.resume)
        self.messages.stand(_WAY_BACK, "", *ways_back)

    def game_of(self, reading: Reading, version: int = 0) -> Game:
        """Marks from a file go on top of a stored game as one move, which can be undone."""
        if self.has_begun:
            self.save()
        game = self.desk.saved_games.take_up(Game(reading.problem), version)
        if any(reading.marks):
            game.move_to(reading.marks)
            game.origin = Origin.PRACTICE
        return game

    def learn_technique(self, technique: str, genre: Genre) -> None:
        from tapa_engine.play.lessons import lesson_number  # Start-up would pay.

        self.learn(lesson_number(genre, technique), genre)

    def _keep_preview(self, *, again: bool = False) -> None:
        """Not at each move, which would pay. `again`, as another tab may have written its own."""
        if isinstance(self.screen, PlayScreen) and self.screen.game is self.game and self.game.key:
            picture = self.screen.picture()
            if picture is not self._previewed or again:
                keep_preview(self.desk.store, self.game, picture, self.desk.today)
            self._previewed = picture

    def _show(self, screen: Screen) -> None:
        self.maker.stop_waiting()
        self.opener.stop()
        self.desk.platform.close_dialog()
        for notice in (_WAY_BACK, _REVIEW, _DAILY, _PRACTICE):
            self.messages.withdraw(notice)
        if self._visit:
            self.screen.leave()
            if screen.problem.genre is not self.genre:
                self.desk.tool = None
        self.screen, self.desk.cursor = screen, (0, 0)
        self._visit += 1
        self._welcome.example = ""
        self.messages.say()
        screen.enter()

    def play_daily(self, genre: str, *, at_once: bool = False) -> None:
        self.messages.withdraw(_DAILY)
        self.maker.daily(genre, EASY, self.desk.today, at_once=at_once)

    def offer_daily(self) -> None:
        if not self.desk.saved_games.has_daily(self._today):
            decline = partial(self.messages.withdraw, _DAILY)
            accept = partial(self.play_daily, self.game.puzzle.genre)
            offers = ("Play today's daily", accept), ("Not now", decline)
            self.messages.stand(_DAILY, "A new daily is ready.", *offers)
