"""A lesson: one position, and one step to find."""

from tapa_engine.board.grid import Bitboard
from tapa_engine.play.game import Game, Origin
from tapa_engine.play.lessons import Lesson
from tapa_engine.registry import spelling
from tapa_engine.session.desk import Desk
from tapa_engine.session.messages import Offer
from tapa_engine.session.screens.marking import MarkingScreen
from tapa_engine.session.view import Controls, Highlight, Message
from tapa_engine.storage.courses import add_to_course
from tapa_engine.wording import counted, stopped


class LessonScreen(MarkingScreen):
    name = "lesson"

    def __init__(
        self, desk: Desk, lesson: Lesson, caption: str, onward: Offer, *, names_genre: bool
    ) -> None:
        """Its address `names_genre` if that of the waiting game does not."""
        super().__init__(desk, Game(lesson.problem, Origin.PRACTICE))
        self.game.history.marks = lesson.start
        self._lesson, self._caption, self._onward = lesson, caption, onward
        self._names_genre = names_genre
        self._explained_at: int | None = None
        """The number of the message that gave the step."""

    @property
    def address(self) -> str:
        genre = f"/{self.problem.genre.id}" * self._names_genre
        return f"lesson/{spelling(self._lesson.technique.name)}{genre}"

    def controls(self) -> Controls:
        """On a phone the message may end below the fold, so the caption has the task too."""
        left = self._missing().bit_count()
        task = f" · {counted(left, 'cell')} to mark" if left else ""
        return self.marking_controls(self._caption + task)

    def enter(self) -> None:
        super().enter()
        self.moved()

    def moved(self) -> None:
        grid, step = self.problem.grid, self._lesson.step
        if wrong := self.game.wrong_cells(self._lesson.answer):
            self.highlight = Highlight({"wrong": wrong})
            self.messages.complain("Not quite. Undo the outlined mark and look again.")
        elif missing := self._missing():
            basis = grid.mask(step.basis) or missing * (not step.clues)
            self.highlight = Highlight({"about": grid.mask(step.clues), "basis": basis})
            cells = f"{missing.bit_count()} cells" if missing & missing - 1 else "cell"
            task = f"Mark the {cells} that this decides here."
            idea = self._lesson.technique.idea
            self.messages.say(Message(idea, stopped(step.technique), "hint", footer=task))
        else:
            add_to_course(self.desk.store, self.problem.genre.id, step.technique)
            self.messages.say(Message("Well done.", tone="right", footer=step.text), self._onward)

    def hint(self) -> None:
        lesson = self._lesson
        if self._explained_at == self.messages.count:
            self.change(lambda: self.game.history.move_to(lesson.start.joined(lesson.step.decided)))
        elif self._missing() or self.game.wrong_cells(lesson.answer):
            self.explain(lesson.step, footer="Press Hint again to mark it.")
            self._explained_at = self.messages.count

    def _missing(self) -> Bitboard:
        (on, off), wanted = self.game.marks, self._lesson.step.decided
        return self.problem.grid.flattened(wanted.on & ~on | wanted.off & ~off)
