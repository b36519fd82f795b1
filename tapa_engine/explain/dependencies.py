"""Which steps of a solve another step depends on."""

from collections.abc import Iterable, Sequence

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EASY
from tapa_engine.explain.looking import reason_for
from tapa_engine.explain.reasoner import Inference
from tapa_engine.rules.protocol import EVERYTHING, Deduction
from tapa_engine.solver.model import Model
from tapa_engine.solver.propagation import deductions_of


def easy_round(model: Model, marks: Marks) -> list[Inference]:
    """All the easy steps from one position, each with the marks that it is the first to decide."""
    found = deductions_of(model.implied, *marks, EVERYTHING)
    found = found or deductions_of(model.easy, *marks, EVERYTHING)
    steps, known = [], marks.known
    for each in sorted(found, key=lambda each: (bool(each.shade), each.technique.order)):
        if each.decided & ~known:
            steps.append(Inference(marks, Marks(each.shade, each.clear).within(~known), each))
            known |= each.decided
    return steps


def after(marks: Marks, steps: Iterable[Inference]) -> Marks:
    for step in steps:
        marks = marks.joined(step.decided)
    return marks


def needed_for(goal: Bitboard, steps: Sequence[Inference]) -> list[tuple[Inference, Bitboard]]:
    """The steps that a goal rests on, in order, each with those of its marks that are used."""
    kept, needed = [], goal
    for step in reversed(steps):
        if used := step.decided.known & needed:
            kept.append((step, used))
            if step.cause:
                needed |= reason_for(step.cause, step.before, used)
    return kept[::-1]


def goes_without_saying(step: Inference) -> bool:
    return isinstance(step.cause, Deduction) and step.cause.source.goes_without_saying


def is_routine(step: Inference) -> bool:
    """Whether a player sees a step at a glance, and need not mark it."""
    only_dots = step.cause is not None and not step.cause.shade
    return goes_without_saying(step) or (step.difficulty is EASY and only_dots)
