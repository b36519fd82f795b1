"""What logic forces in a draft, which may have many answers or none."""

from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.reasoner import Inference, Reasoner
from tapa_engine.genre import Problem
from tapa_engine.ladder import CAREFUL_TRY
from tapa_engine.rules.protocol import EVERYTHING, Deduction
from tapa_engine.solver.propagation import deductions_of
from tapa_engine.tasks import Task


class Forced(NamedTuple):
    inferences: list[Inference]
    marks: Marks
    """The givens included."""
    contradiction: Deduction | None = None
    """What those marks run into."""


def forced(problem: Problem, answer: Bitboard | None = None) -> Task[Forced]:
    """By direct steps, which need no search. Given any answer, by cases and short tries too."""
    model, inferences = problem.model, list[Inference]()
    marks, changed = model.given, EVERYTHING
    while True:
        yield None
        before, found = marks, deductions_of(model.easy, *marks, changed)
        if not found and answer is not None and model.variables & ~sum(marks):
            reasoner = Reasoner(problem, answer, is_beyond_medium=True)
            if cause := (yield from reasoner.harder(marks, CAREFUL_TRY)):
                inferences.append(Inference(marks, Marks(cause.shade, cause.clear), cause))
                marks = marks.joined(inferences[-1].decided)
        elif not found:
            found = deductions_of(model.medium, *marks, EVERYTHING)
            found = found or deductions_of(model.hard, *marks, EVERYTHING)
        if broken := next((each for each in found if each.is_contradiction), None):
            return Forced(inferences, marks, broken)
        for each in found:
            # Where two clash the first stands, and the second's rule then finds itself broken.
            if any(new := Marks(each.shade, each.clear).within(~sum(marks))):
                inferences.append(Inference(before, new, each.only(sum(new))))
                marks = marks.joined(new)
        if not (changed := sum(marks) ^ sum(before)):
            return Forced(inferences, marks)
