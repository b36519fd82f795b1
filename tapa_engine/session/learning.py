"""The ways into lessons, walk-throughs and reviews, and back out."""

from functools import partial

from tapa_engine.generator.goals import easiest_with
from tapa_engine.genre import Genre
from tapa_engine.play.game import Game
from tapa_engine.play.lessons import lesson_number, lessons_of
from tapa_engine.session.commands import Action, ChooseGenre
from tapa_engine.session.display import Display
from tapa_engine.session.maker import Maker
from tapa_engine.session.messages import Messages, Offer, Topic
from tapa_engine.session.playing import Playing
from tapa_engine.session.screens.lesson import LessonScreen
from tapa_engine.session.screens.play import PlayScreen
from tapa_engine.session.screens.walk import ReviewScreen, WalkScreen
from tapa_engine.session.settings import Settings
from tapa_engine.storage.records import Store
from tapa_engine.words.say import Say


class Learning:
    def __init__(
        self,
        display: Display,
        messages: Messages,
        settings: Settings,
        store: Store,
        playing: Playing,
        maker: Maker,
    ) -> None:
        self._display, self._messages, self._settings = display, messages, settings
        self._store, self._playing, self._maker = store, playing, maker

    def open_lesson(self, genre: Genre, number: int) -> None:
        lessons, is_other = lessons_of(genre), genre is not self._playing.game.problem.genre
        onward: Offer = Say("session.next-lesson"), partial(self.open_lesson, genre, number + 1)
        if number + 1 == len(lessons):
            onward = (
                Say("session.play-a-puzzle"),
                ChooseGenre(genre.id) if is_other else Action.RESUME,
            )
        lesson = lessons[number]
        caption = Say("session.lesson-number", number=number + 1, total=len(lessons))
        parts = self._messages, self._settings, self._store
        self._display.show(LessonScreen(lesson, *parts, caption, onward, names_genre=is_other))
        if (grade := easiest_with(lesson.technique)) in genre.difficulties:
            practise = partial(self._maker.needing, genre, lesson.technique, grade)
            self._messages.stand(Topic.PRACTICE, "", (Say("session.practise"), practise))

    def open_technique(self, genre: Genre, key: str) -> None:
        self.open_lesson(genre, lesson_number(genre, key))

    def walk(self, position: int = 0) -> None:
        """Walk through the puzzle on the board, whichever screen shows it."""
        screen = self._display.screen
        game = Game(screen.shared()) if screen.source else self._playing.game
        self._step_through(WalkScreen, game, position)

    def review(self, position: int = 0) -> None:
        """Review the game on the board, if it has been won."""
        screen = self._display.screen
        if isinstance(screen, PlayScreen) and screen.game.won:
            self._step_through(ReviewScreen, screen.game, position)

    def _step_through(self, kind: type[WalkScreen], game: Game, position: int) -> None:
        def show() -> None:
            self._display.show(walk)
            if walk.source.startswith("editor"):
                back = Say("session.back-to-the-editor"), Action.EDIT
                self._messages.stand(Topic.WAY_BACK, "", back)

        def learn(key: str) -> None:
            self.open_technique(game.problem.genre, key)
            self._messages.stand(Topic.WAY_BACK, "", (walk.way_back, show))

        count_hint = partial(self._playing.count_hint, game)
        walk = kind(game, self._messages, self._display.screen.source, position, count_hint, learn)
        show()
