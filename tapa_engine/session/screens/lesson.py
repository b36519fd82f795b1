"""A lesson: one position, and one step to find."""

from tapa_engine.board.grid import Bitboard
from tapa_engine.play.game import Game, Origin
from tapa_engine.play.lessons import Lesson
from tapa_engine.session.messages import Messages, Offer
from tapa_engine.session.screens.marking import MarkingScreen
from tapa_engine.session.settings import Settings
from tapa_engine.session.view import Controls, Highlight, Message
from tapa_engine.storage.courses import add_to_course
from tapa_engine.storage.records import Store
from tapa_engine.words.say import Say, Text, labels


class LessonScreen(MarkingScreen):
    name = "lesson"

    def __init__(
        self,
        lesson: Lesson,
        messages: Messages,
        settings: Settings,
        store: Store,
        caption: Text,
        onward: Offer,
        *,
        names_genre: bool,
    ) -> None:
        """Its address `names_genre` if that of the waiting game does not."""
        super().__init__(Game(lesson.problem, Origin.PRACTICE), messages, settings)
        self._store = store
        self.game.history.marks = lesson.start
        self._lesson, self._caption, self._onward = lesson, caption, onward
        self._names_genre = names_genre
        self._explained_at: int | None = None
        """The number of the message that gave the step."""

    @property
    def address(self) -> str:
        address = f"lesson/{self._lesson.technique.key}"
        return f"{address}/{self.problem.genre.id}" if self._names_genre else address

    def controls(self) -> Controls:
        """On a phone the message may end below the fold, so the caption has the task too."""
        left = self._missing().bit_count()
        task = Say("session.cells-to-mark", count=left) if left else ""
        return self.marking_controls(labels(self._caption, task))

    def enter(self) -> None:
        self.moved()

    def moved(self) -> None:
        technique, step = self._lesson.technique, self._lesson.step
        if wrong := self.game.wrong_cells(self._lesson.answer):
            self.highlight = Highlight({"wrong": wrong})
            self.messages.complain(Say("session.not-quite"))
        elif missing := self._missing():
            basis = step.basis if step.basis or step.clues else missing
            self.highlight = Highlight({"about": step.clues, "basis": basis})
            task = Say("session.mark-these", count=missing.bit_count())
            self.messages.say(Message(self._lesson.idea, technique.name, "hint", footer=task))
        else:
            add_to_course(self._store, self.problem.genre.id, technique.key)
            praise = Message(Say("session.well-done"), tone="right", footer=step.sentence)
            self.messages.say(praise, self._onward)

    def hint(self) -> None:
        lesson = self._lesson
        if self._explained_at == self.messages.count:
            self.change(lambda: self.game.history.move_to(lesson.start.joined(lesson.step.decided)))
        elif self._missing() or self.game.wrong_cells(lesson.answer):
            self.explain(lesson.step, footer=Say("session.again-to-mark-it"))
            self._explained_at = self.messages.count

    def _missing(self) -> Bitboard:
        (on, off), wanted = self.game.marks, self._lesson.step.decided
        return self.problem.grid.flattened((wanted.on & ~on) | (wanted.off & ~off))
