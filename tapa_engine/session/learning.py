"""The ways into the tutorial, lessons, drills, walk-throughs and reviews, and back out."""

from functools import partial

from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Genre
from tapa_engine.play.game import Game
from tapa_engine.play.lessons import (
    Exercise,
    Lesson,
    course_of,
    exercise_of,
    lesson_with,
    technique_named,
    tutorial_of,
)
from tapa_engine.session.commands import Action, ChooseGenre
from tapa_engine.session.display import Display
from tapa_engine.session.drills import drill, tally_of
from tapa_engine.session.messages import Messages, Offer, Topic
from tapa_engine.session.playing import Playing
from tapa_engine.session.screens.lesson import DrillScreen, LessonScreen, Whereabouts
from tapa_engine.session.screens.play import PlayScreen
from tapa_engine.session.screens.replay import ReplayScreen
from tapa_engine.session.screens.screen import Screen
from tapa_engine.session.screens.tutorial import TutorialScreen
from tapa_engine.session.screens.walk import WalkScreen
from tapa_engine.session.settings import Settings
from tapa_engine.storage.courses import tallies
from tapa_engine.storage.records import Store
from tapa_engine.words.say import Say, Text


class Learning:
    def __init__(
        self,
        display: Display,
        messages: Messages,
        settings: Settings,
        store: Store,
        playing: Playing,
    ) -> None:
        self._display, self._messages, self._settings = display, messages, settings
        self._store, self._playing = store, playing

    def open_tutorial(self, genre: Genre) -> None:
        address, onward = self._address(genre, "tutorial"), self._way_out(genre)
        problem = tutorial_of(genre)
        self._display.show(TutorialScreen(problem, self._messages, self._settings, address, onward))

    def open_lesson(self, genre: Genre, technique: str) -> None:
        """Open the lesson that a technique belongs to, at that technique's own position."""
        key, course = technique_named(genre, technique), course_of(genre)
        number = next(number for number, each in enumerate(course) if key in each.techniques)
        onward = self._way_out(genre)
        if number + 1 < len(course):
            following = partial(self.open_lesson, genre, course[number + 1].techniques[0])
            onward = Say("session.next-lesson"), following
        caption = Say("session.lesson-number", number=number + 1, total=len(course))
        place = Whereabouts(self._address(genre, f"lesson/{key}"), caption, onward)
        self._show(LessonScreen, course[number], exercise_of(genre, key), place)
        practise = Say("session.practise"), partial(self.open_drill, genre, key)
        self._messages.stand(Topic.PRACTICE, "", practise)

    def open_drill(self, genre: Genre, technique: str, number: int | None = None) -> None:
        """Open a drill on a technique's lesson. Unless it is given, the count so far chooses it."""
        lesson = lesson_with(genre, technique_named(genre, technique))
        assert lesson
        key = lesson.techniques[0]
        if number is None:
            number = sum(tally_of(lesson, tallies(self._store, genre.id)))
        onward = Say("session.another-drill"), partial(self.open_drill, genre, key, number + 1)
        address = self._address(genre, f"drill/{key}/{number + 1}")
        place = Whereabouts(address, Say("session.drill"), onward)
        self._show(DrillScreen, lesson, drill(genre, lesson, number), place)

    def walk(self, position: int = 0) -> None:
        """Walk through the puzzle on the board, whichever screen shows it."""
        screen = self._display.screen
        game = Game(screen.shared()) if screen.source else self._playing.game
        if game.puzzle.has_other_rules:
            raise PuzzleError(Say("session.other-rules"))
        if self._playing.is_in_a_contest(game):
            raise PuzzleError(Say("session.no-help-in-a-contest"))
        count_hint = partial(self._playing.count_hint, game)
        learn = partial(self._learn_and_return, Say("session.back-to-the-walk-through"))
        self._step_through(
            WalkScreen(game, self._messages, screen.source, position, count_hint, learn)
        )

    def review(self, position: int = -1) -> None:
        """Replay the game on the board, if it has been won. It starts with a summary."""
        screen = self._display.screen
        if isinstance(screen, PlayScreen) and screen.game.won:
            learn = partial(self._learn_and_return, Say("session.back-to-the-review"))
            self._step_through(
                ReplayScreen(screen.game, self._messages, screen.source, position, learn)
            )

    def _show(
        self, kind: type[LessonScreen], lesson: Lesson, exercise: Exercise, place: Whereabouts
    ) -> None:
        parts = self._messages, self._settings, self._store
        self._display.show(kind(lesson, exercise, *parts, place))

    def _step_through(self, screen: Screen) -> None:
        self._display.show(screen)
        if screen.source.startswith("editor"):
            back = Say("session.back-to-the-editor"), Action.EDIT
            self._messages.stand(Topic.WAY_BACK, "", back)

    def _learn_and_return(self, way_back: Text, key: str) -> None:
        screen = self._display.screen
        self.open_lesson(screen.problem.genre, key)
        self._messages.stand(Topic.WAY_BACK, "", (way_back, partial(self._step_through, screen)))

    def _address(self, genre: Genre, screen: str) -> str:
        """An address names the genre if that of the waiting game is another."""
        return screen if genre is self._playing.game.problem.genre else f"{screen}/{genre.id}"

    def _way_out(self, genre: Genre) -> Offer:
        is_waiting = genre is self._playing.game.problem.genre
        return Say("session.play-a-puzzle"), Action.RESUME if is_waiting else ChooseGenre(genre.id)
