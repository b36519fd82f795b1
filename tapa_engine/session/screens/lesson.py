"""A lesson or a drill: one position, in which any step by the lesson's idea is the one to find."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.arguments import argument_for
from tapa_engine.explain.reasoner import Inference
from tapa_engine.explain.repertoire import proofs
from tapa_engine.play.game import Game, Origin
from tapa_engine.play.lessons import Exercise, Lesson
from tapa_engine.play.tally import Tally
from tapa_engine.session.messages import Messages, Offer
from tapa_engine.session.screens.marking import MarkingScreen
from tapa_engine.session.settings import Settings
from tapa_engine.session.view import Controls, Highlight, Message
from tapa_engine.storage.courses import add_to_course, add_to_tallies
from tapa_engine.storage.records import Store
from tapa_engine.tasks import Running, Task
from tapa_engine.words.say import Say, Text, labels


class Whereabouts(NamedTuple):
    """Where a lesson or a drill stands among the others."""

    address: str
    caption: Text
    onward: Offer


class LessonScreen(MarkingScreen):
    name = "lesson"
    _points_it_out = True

    def __init__(
        self,
        lesson: Lesson,
        exercise: Exercise,
        messages: Messages,
        settings: Settings,
        store: Store,
        place: Whereabouts,
    ) -> None:
        super().__init__(Game(exercise.problem, Origin.PRACTICE), messages, settings)
        self.game.history.marks = exercise.start
        self._lesson, self._exercise, self._store, self._place = lesson, exercise, store, place
        self._step = exercise.step
        """The step that the player's marks are on the way to."""
        self._explained_at: int | None = None
        """The number of the message that gave the step."""

    @property
    def address(self) -> str:
        return self._place.address

    def controls(self) -> Controls:
        """On a phone the message may end below the fold, so the caption has the task too."""
        left = self._missing().bit_count()
        task = Say("session.cells-to-mark", count=left) if left and self._points_it_out else ""
        return self.marking_controls(labels(self._place.caption, task))

    def enter(self) -> None:
        self.choose_tool_for(self._step.decided)
        self.moved()

    def moved(self) -> None:
        exercise, model = self._exercise, self.problem.model
        self.tasks.pop("proof", None)
        made = self.game.judged(self.game.marks).known & ~exercise.start.known
        if wrong := self.game.wrong_cells(exercise.answer):
            self.highlight = Highlight({"wrong": wrong})
            self.messages.complain(Say("session.not-quite"))
        elif not made or made & self._step.decided.known:
            self._take_stock()
        else:
            start = model.given.joined(exercise.start)
            steps = proofs(self._lesson.techniques, self.problem, start, exercise.answer, made)
            self.tasks["proof"] = Running(_first_of(steps), self._turn_to)

    def hint(self) -> None:
        exercise = self._exercise
        if self._explained_at == self.messages.count:
            self.change(partial(self.game.move_to, exercise.start.joined(self._step.decided)))
        elif self._missing() or self.game.wrong_cells(exercise.answer):
            self.game.count_hint()
            self.explain(self._step, footer=Say("session.again-to-mark-it"))
            self._explained_at = self.messages.count

    def _turn_to(self, proof: Inference | None) -> None:
        """The player has marked something other than the step that was meant."""
        if proof:
            self._step = argument_for(self.problem, proof)
        self._take_stock()
        if not proof:
            self.messages.add(Say("session.right-but-not-proved"))

    def _take_stock(self) -> None:
        if missing := self._missing():
            self._set_the_task(missing)
            return
        self._note_success()
        self.highlight = Highlight()
        praise = Message(Say("session.well-done"), tone="right", footer=self._step.sentence)
        self.messages.say(praise, self._place.onward)

    def _set_the_task(self, missing: Bitboard) -> None:
        step, count = self._step, missing.bit_count()
        if step.chain or not (step.basis or step.clues):
            self.highlight = Highlight({"subject": missing}, focus=missing)
            task = Say("session.decide-the-tinted", count=count)
        else:
            self.highlight = Highlight({"about": step.clues, "basis": step.basis}, focus=missing)
            task = Say("session.mark-these", count=count)
        self.messages.say(Message(self._exercise.idea, self._lesson.name, "hint", footer=task))

    def _note_success(self) -> None:
        add_to_course(self._store, self.problem.genre.id, self._exercise.technique.key)

    def _missing(self) -> Bitboard:
        return cells_left(self.game, self._step.decided)


class DrillScreen(LessonScreen):
    """It names the idea, and leaves the player to find where it applies."""

    _points_it_out = _is_counted = False

    def enter(self) -> None:
        self.moved()

    def _set_the_task(self, missing: Bitboard) -> None:
        self.highlight = Highlight()
        is_begun = self.game.marks.known & self._step.decided.known
        task = Say("session.finish-the-step" if is_begun else "session.find-the-step")
        self.messages.say(Message(task, self._lesson.name, "hint"))

    def _note_success(self) -> None:
        if not self._is_counted:
            self._is_counted = True
            once = Tally(hinted=1) if self.game.hints else Tally(unaided=1)
            add_to_tallies(self._store, self.problem.genre.id, {self._step.technique.key: once})


def cells_left(game: Game, wanted: Marks) -> Bitboard:
    """The cells that still lack a step's marks. If it decides cells, its options may be left."""
    grid, (on, off) = game.puzzle.grid, game.marks
    dots = wanted.off & grid.cells if wanted.known & grid.cells else wanted.off
    return grid.flattened((wanted.on & ~on) | (dots & ~off))


def _first_of(steps: Iterator[Inference | None]) -> Task[Inference | None]:
    for step in steps:
        if step:
            return step
        yield None
    return None
