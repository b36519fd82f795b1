"""The easiest step from a position, a whole solve, and the grade that it earns."""

from collections.abc import Callable, Generator, Iterator, Sequence
from enum import IntEnum, auto
from functools import partial
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EASY, EXPERT, HARD, MEDIUM, Difficulty
from tapa_engine.explain.cases import Cases, case_steps
from tapa_engine.explain.closure import Closure
from tapa_engine.explain.lookahead import Try, glances, tries
from tapa_engine.explain.trees import Split, smallest_tree
from tapa_engine.genre import Problem
from tapa_engine.rules.protocol import EVERYTHING, Deducer, Deduction
from tapa_engine.rules.technique import Technique, untaught
from tapa_engine.solver.model import Model
from tapa_engine.solver.propagation import deductions_of, propagate
from tapa_engine.tasks import Result, Task

SHORTEST_USEFUL_TRY = 2
MOST_CELLS_STEP_BY_STEP = 400
"""A larger board is graded in any order of steps, which on rare occasions finds a shorter try."""
REVEAL = untaught("Reveal", grade=EXPERT)
Cause = Deduction | Cases | Try | Split


class Rung(IntEnum):
    """The kinds of step, in the order in which hints turn to them."""

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    HARD_CASES = auto()
    CAREFUL_TRY = auto()
    LONG_TRY = auto()
    TREE = auto()


class Inference(NamedTuple):
    """A step before it is put into words. With no `cause`, it is read off the answer."""

    before: Marks
    decided: Marks
    cause: Cause | None

    @classmethod
    def of(
        cls, model: Model, before: Marks, cause: Cause | None, found: Marks | None = None
    ) -> "Inference":
        """A step also marks what a player's own stroke would, such as the rest of a room."""
        found = Marks(cause.shade, cause.clear) if cause else found or Marks()
        implied = model.with_implied(before.joined(found)).toggled(before)
        return cls(before, found.joined(Marks(implied.on, implied.off & model.grid.cells)), cause)

    @property
    def technique(self) -> Technique:
        return self.cause.technique if self.cause else REVEAL

    @property
    def difficulty(self) -> Difficulty:
        return self.technique.grade


def _silently(task: Task[Result]) -> Generator[None, None, Result]:
    """The same task, with no word of its progress."""
    try:
        while True:
            next(task)
            yield None
    except StopIteration as end:
        result: Result = end.value
        return result


def easiest(deductions: list[Deduction]) -> Deduction:
    """The simplest technique's widest step. The order of the list plays no part."""

    def effort(deduction: Deduction) -> tuple[int, int, int]:
        decided = deduction.decided
        return deduction.technique.order, -decided.bit_count(), decided

    return min(deductions, key=effort)


class Ladder:
    """Reasons toward one answer. It knows the answer only to save time, and to reveal a cell."""

    def __init__(
        self, problem: Problem, answer: Bitboard, is_beyond_medium: bool | None = None
    ) -> None:
        """It finds out whether the puzzle `is_beyond_medium` when that matters, unless told."""
        self.problem, self.model, self.answer = problem, problem.model, answer
        self._is_beyond_medium = is_beyond_medium

    def easiest(self, marks: Marks) -> Task[Inference | None]:
        """The easiest step from marks that agree with the answer. None when the board is full."""
        model = self.model
        on, off = marks = model.with_implied(marks)
        if not (blank := model.variables & ~(on | off)):
            return None
        if cause := self._deduction(model.easy, marks) or (yield from self.harder(marks)):
            return Inference.of(model, marks, cause)
        bit = lowest(blank & model.grid.beside(on) & self.answer or blank & self.answer or blank)
        return Inference.of(model, marks, None, Marks(bit & self.answer, bit & ~self.answer))

    def whole_solve(self) -> Task[list[Inference]]:
        """Every step from the empty board to the full one, always taking the easiest."""
        inferences, marks = [], self.model.given
        while inference := (yield from self.easiest(marks)):
            inferences.append(inference)
            marks = marks.joined(inference.decided)
            yield (marks.on | marks.off).bit_count() / self.model.variables.bit_count()
        return inferences

    def above_easy(self) -> Iterator[Inference | None]:
        """The steps of `whole_solve` above easy and before the win, with None between."""
        marks, changed = self.model.given, EVERYTHING
        while (settled := propagate(self.model.easy, *marks, changed)) and self.answer & ~settled[
            0
        ]:
            inference = yield from _silently(self.easiest(Marks(*settled)))
            assert inference
            yield inference
            marks = inference.before.joined(inference.decided)
            changed = inference.decided.on | inference.decided.off

    def grade(self) -> Task[Difficulty]:
        """The hardest rung that placing the answer needs. Whitening leftovers does not count."""
        if self.model.grid.cells.bit_count() > MOST_CELLS_STEP_BY_STEP:
            closure = Closure(self.problem, self.answer)
            for grade in (EASY, MEDIUM, HARD):
                if (yield from closure.places_answer(grade)):
                    return grade
            return EXPERT
        grade = EASY
        for inference in self.above_easy():
            yield None
            if inference and inference.difficulty.rank > grade.rank:
                grade = inference.difficulty
                if grade is EXPERT:
                    break
        return grade

    def harder(
        self, marks: Marks, top: Rung = Rung.TREE, near: Bitboard = EVERYTHING
    ) -> Task[Cause | None]:
        """The easiest step when no easy one is left. Cases and tries look only `near`."""
        model, glancing = self.model, self.problem.genre.glances
        if (cause := (yield from self._medium(marks, near))) or top is Rung.MEDIUM:
            return cause
        glance: Try | None = None
        if glancing and not self._is_beyond_medium:
            glance = yield from self._shortest(glances, marks, near)
            # Any direct step is clearer than a try, but must not make a medium puzzle a hard one.
            if glance and not (yield from self._beyond_medium()):
                return glance
        if (cause := self._deduction(model.hard, marks)) or top is Rung.HARD:
            return cause
        if (cause := (yield from self._cases(marks, HARD, near))) or top is Rung.HARD_CASES:
            return cause
        if glancing and (glance := glance or (yield from self._shortest(glances, marks, near))):
            return glance
        attempt = yield from self._shortest(partial(tries, with_medium=glancing), marks, near)
        if attempt and attempt.technique.grade is HARD:
            return attempt
        if top is Rung.CAREFUL_TRY:
            return None
        if (cause := (yield from self._cases(marks, EXPERT, near)) or attempt) or top < Rung.TREE:
            return cause
        return (yield from smallest_tree(model, marks, self.answer))

    def _deduction(self, deducers: Sequence[Deducer], marks: Marks) -> Cause | None:
        return easiest(found) if (found := deductions_of(deducers, *marks, EVERYTHING)) else None

    def _medium(self, marks: Marks, near: Bitboard) -> Task[Cause | None]:
        """Tapa's medium is fixed, so its cases start at hard."""
        yield None
        if (cause := self._deduction(self.model.medium, marks)) or not self.problem.genre.glances:
            return cause
        return (yield from self._cases(marks, MEDIUM, near))

    def _beyond_medium(self) -> Task[bool]:
        if self._is_beyond_medium is None:
            closure = Closure(self.problem, self.answer)
            self._is_beyond_medium = not (yield from closure.places_answer(MEDIUM))
        return self._is_beyond_medium

    def _cases(self, marks: Marks, grade: Difficulty, near: Bitboard) -> Task[Cases | None]:
        idle = None
        for step in case_steps(self.model, marks, grade, self.answer, near):
            yield None
            if step and not self._is_idle(step, marks):
                return step
            idle = idle or step
        return idle

    def _shortest(
        self, look: Callable[..., Iterator[Try | None]], marks: Marks, near: Bitboard
    ) -> Task[Try | None]:
        """Within a grade, a try that leads somewhere beats a shorter one that does not."""
        best, effort = None, (len(Difficulty), False, 0)
        blank = self.model.variables & near & ~(marks.on | marks.off)
        for attempt in look(self.model, *marks, self.answer, blank):
            yield None
            if attempt:
                cost = (
                    attempt.technique.grade.rank,
                    self._is_idle(attempt, marks),
                    len(attempt.chain),
                )
                if cost < effort:
                    best, effort = attempt, cost
                if cost[1:] <= (False, SHORTEST_USEFUL_TRY):
                    break
        return best

    def _is_idle(self, step: Cases | Try, marks: Marks) -> bool:
        """Whether it only rules out options, and nothing easy follows from that."""
        if step.shade or step.clear & self.model.grid.cells:
            return False
        return not deductions_of(self.model.easy, marks.on, marks.off | step.clear, step.clear)
