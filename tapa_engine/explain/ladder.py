"""The easiest step from a position, a whole solve, and the grade that it earns."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EXPERT, Difficulty
from tapa_engine.explain.lookahead import Try, glances, tries
from tapa_engine.genre import Problem
from tapa_engine.rules.protocol import EVERYTHING, Deduction
from tapa_engine.rules.technique import Technique, untaught
from tapa_engine.solver.model import Model
from tapa_engine.solver.propagation import deductions_of, propagate
from tapa_engine.tasks import Task

SHORTEST_USEFUL_TRY = 2
REVEAL = untaught("Reveal", grade=EXPERT)


class Inference(NamedTuple):
    """A step before it is put into words. With no `cause`, it is read off the answer."""

    before: Marks
    decided: Marks
    cause: Deduction | Try | None

    @property
    def technique(self) -> Technique:
        return self.cause.technique if self.cause else REVEAL

    @property
    def difficulty(self) -> Difficulty:
        return self.technique.grade


def easiest(deductions: list[Deduction]) -> Deduction:
    """The simplest technique's widest step. The order of the list plays no part."""

    def effort(deduction: Deduction) -> tuple[int, int, int]:
        decided = deduction.decided
        return deduction.technique.order, -decided.bit_count(), decided

    return min(deductions, key=effort)


def easiest_inference(problem: Problem, marks: Marks, answer: Bitboard) -> Task[Inference | None]:
    """The easiest step from marks that agree with the answer. None when the board is full."""
    model = problem.model
    on, off = marks = model.with_implied(marks)
    blank = model.variables & ~(on | off)
    if not blank:
        return None

    def idle(attempt: Try) -> bool:
        """Whether it only rules out an option, and nothing easy follows from that."""
        if attempt.bit & (model.grid.cells | answer):
            return False
        return not deductions_of(model.easy, on, off | attempt.bit, attempt.bit)

    for rung in (model.easy, model.medium, model.hard):
        if deductions := deductions_of(rung, on, off, EVERYTHING):
            return inference_from(model, marks, easiest(deductions))
        yield None
        among = blank if rung is model.medium and problem.genre.glances else 0
        if glance := (yield from _shortest(glances(model, on, off, answer, among), idle)):
            return inference_from(model, marks, glance)
    if attempt := (yield from _shortest(tries(model, on, off, answer, blank), idle)):
        return inference_from(model, marks, attempt)
    frontier = blank & model.grid.beside(on)
    bit = lowest(frontier & answer or blank & answer or blank)
    return _with_implied(model, marks, Marks(bit & answer, bit & ~answer), None)


def _shortest(attempts: Iterator[Try | None], idle: Callable[[Try], bool]) -> Task[Try | None]:
    """Within a grade, a try that leads somewhere beats a shorter one that does not."""
    best, effort = None, (len(Difficulty), False, 0)
    for attempt in attempts:
        yield None
        if (
            attempt
            and (cost := (attempt.technique.grade.rank, idle(attempt), len(attempt.chain))) < effort
        ):
            best, effort = attempt, cost
            if cost[1:] <= (False, SHORTEST_USEFUL_TRY):
                break
    return best


def inference_from(model: Model, before: Marks, cause: Deduction | Try) -> Inference:
    return _with_implied(model, before, Marks(cause.shade, cause.clear), cause)


def _with_implied(
    model: Model, before: Marks, found: Marks, cause: Deduction | Try | None
) -> Inference:
    """A step also marks what a player's own stroke would: the rest of a room, a stitch's holes."""
    implied = model.with_implied(before.joined(found)).toggled(before)
    return Inference(before, found.joined(Marks(implied.on, implied.off & model.grid.cells)), cause)


def whole_solve(problem: Problem, answer: Bitboard) -> Task[list[Inference]]:
    """Every step from the empty board to the full one, always taking the easiest."""
    model, inferences = problem.model, []
    marks = model.given
    while inference := (yield from easiest_inference(problem, marks, answer)):
        inferences.append(inference)
        marks = marks.joined(inference.decided)
        yield (marks.on | marks.off).bit_count() / model.variables.bit_count()
    return inferences


def inferences_above_easy(problem: Problem, answer: Bitboard) -> Iterator[Inference | None]:
    """The steps of `whole_solve` that are not easy and come before the win, with None between."""
    model = problem.model
    marks, changed = model.given, EVERYTHING
    while (settled := propagate(model.easy, *marks, changed)) and answer & ~settled[0]:
        task = easiest_inference(problem, Marks(*settled), answer)
        try:
            while True:
                next(task)
                yield None
        except StopIteration as end:
            inference: Inference = end.value
        yield inference
        marks = inference.before.joined(inference.decided)
        changed = inference.decided.on | inference.decided.off


def grade_of(problem: Problem, answer: Bitboard) -> Task[Difficulty]:
    """The hardest rung that placing the answer needs. Whitening leftovers does not count."""
    grade = Difficulty.EASY
    for inference in inferences_above_easy(problem, answer):
        yield None
        if inference and inference.difficulty.rank > grade.rank:
            grade = inference.difficulty
            if grade is Difficulty.EXPERT:
                break
    return grade
