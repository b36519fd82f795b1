"""Walks a genre's ladder: the easiest step from a position, a whole solve, and its grade."""

from collections.abc import Iterator
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EASY, EXPERT, HARD, MEDIUM, Difficulty
from tapa_engine.explain.closure import Closure
from tapa_engine.explain.looking import Cause, Position, easiest
from tapa_engine.genre import Problem
from tapa_engine.ladder import EASY_STEP, TREE, Rung
from tapa_engine.rules.protocol import EVERYTHING
from tapa_engine.rules.technique import Technique, untaught
from tapa_engine.solver.model import Model
from tapa_engine.solver.propagation import deductions_of, propagate
from tapa_engine.tasks import Task, silently

MOST_CELLS_SEEN_AT_ONCE = 225
MOST_CELLS_STEP_BY_STEP = 400
"""A larger board is graded in any order of steps, which on rare occasions finds a shorter try."""
REVEAL = untaught("explain.reveal", grade=EXPERT)


class Inference(NamedTuple):
    """A step before it is put into words. With no `cause`, it is read off the answer."""

    before: Marks
    decided: Marks
    cause: Cause | None

    @classmethod
    def of(
        cls, model: Model, before: Marks, cause: Cause | None, revealed: Marks | None = None
    ) -> "Inference":
        """A step also marks what a player's own stroke would, such as the rest of a room."""
        found = Marks(cause.shade, cause.clear) if cause else revealed or Marks()
        implied = model.with_implied(before.joined(found)).toggled(before)
        return cls(before, found.joined(Marks(implied.on, implied.off & model.grid.cells)), cause)

    @property
    def technique(self) -> Technique:
        return self.cause.technique if self.cause else REVEAL

    @property
    def difficulty(self) -> Difficulty:
        return self.technique.grade


class Reasoner:
    """Reasons toward one answer. It knows the answer only to save time, and to reveal a cell."""

    def __init__(
        self, problem: Problem, answer: Bitboard, is_beyond_medium: bool | None = None
    ) -> None:
        """It finds out whether the puzzle `is_beyond_medium` when that matters, unless told."""
        self.problem, self.model, self.answer = problem, problem.model, answer
        self._is_beyond_medium = is_beyond_medium

    def right_marks(self, marks: Marks) -> Marks:
        """Those that agree with the answer, without the player's notes."""
        return Marks(marks.on & self.answer, marks.off & ~self.answer).within(self.model.variables)

    def easiest(self, marks: Marks, last_move: Bitboard = 0) -> Task[Inference | None]:
        """The easiest step from marks that agree with the answer. None when the board is full.

        Among the steps of a rung, it takes one by the cells of the last move.
        """
        model, marks = self.model, self.model.with_implied(marks)
        if not model.variables & ~marks.known:
            return None
        if cause := (yield from self.first_step(marks, last_move=last_move)):
            return Inference.of(model, marks, cause)
        return Inference.of(model, marks, None, revealed(model, marks, self.answer))

    def harder(self, marks: Marks, top: Rung, near: Bitboard = EVERYTHING) -> Task[Cause | None]:
        """The easiest step where no easy one is left. Cases and tries look only `near`."""
        return self.first_step(marks, top, near, above=EASY_STEP)

    def first_step(
        self,
        marks: Marks,
        top: Rung = TREE,
        near: Bitboard = EVERYTHING,
        above: Rung | None = None,
        last_move: Bitboard = 0,
    ) -> Task[Cause | None]:
        """The step of the lowest rung that has one, going no higher than `top`."""
        position = Position(self.model, marks, self.answer, near)
        for rung in self.problem.genre.ladder:
            if above and rung.cost <= above.cost:
                continue
            if rung.cost > top.cost:
                break
            if rung.only_as_the_hardest and self._is_beyond_medium:
                continue
            looking = position.step_by(last_move, rung) if last_move else position.best_step(rung)
            if cause := (yield from looking):
                if rung.only_as_the_hardest and (yield from self._beyond_medium()):
                    continue
                return cause
        return None

    def whole_solve(self) -> Task[list[Inference]]:
        """Every step from the empty board to the full one, always of the easiest rung.

        On a large board it goes on from its latest steps, so that a step does not cost the area.
        """
        inferences, marks, recent = list[Inference](), self.model.given, list[Bitboard]()
        is_large, last_move = self.problem.size.area > MOST_CELLS_SEEN_AT_ONCE, 0
        while inference := self._following(marks, recent) or (
            yield from self.easiest(marks, last_move)
        ):
            inferences.append(inference)
            marks = marks.joined(inference.decided)
            if is_large:
                recent.append(inference.decided.known)
                last_move = self.model.grid.flattened(inference.decided.known)
            yield marks.known.bit_count() / self.model.variables.bit_count()
        return inferences

    def _following(self, marks: Marks, recent: list[Bitboard]) -> Inference | None:
        """An easy step that a recent one has opened. Those with nothing more are dropped."""
        marks = self.model.with_implied(marks) if recent else marks
        while recent:
            if found := deductions_of(self.model.easy, *marks, recent[-1]):
                return Inference.of(self.model, marks, easiest(found))
            recent.pop()
        return None

    def above_easy(self) -> Iterator[Inference | None]:
        """The steps of `whole_solve` above easy and before the win, with None between."""
        marks, changed = self.model.given, EVERYTHING
        while settled := propagate(self.model.easy, *marks, changed):
            marks = Marks(*settled)
            if not self.answer & ~marks.on:
                return
            inference = yield from silently(self.easiest(marks))
            assert inference
            yield inference
            marks, changed = inference.before.joined(inference.decided), inference.decided.known

    def grade(self) -> Task[Difficulty]:
        """The hardest step that placing the answer needs. Whitening leftovers does not count."""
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

    def _beyond_medium(self) -> Task[bool]:
        if self._is_beyond_medium is None:
            closure = Closure(self.problem, self.answer)
            self._is_beyond_medium = not (yield from closure.places_answer(MEDIUM))
        return self._is_beyond_medium


def revealed(model: Model, marks: Marks, answer: Bitboard) -> Marks:
    """The mark to give where no step is found: one beside the shading so far, if there is one."""
    blank = model.variables & ~marks.known
    to_shade = blank & answer
    bit = lowest((to_shade & model.grid.beside(marks.on)) or to_shade or blank)
    return Marks(bit & answer, bit & ~answer)
