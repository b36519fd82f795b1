"""What a setter wants to know of a draft."""

from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import Difficulty
from tapa_engine.explain.faults import clue_states, faults
from tapa_engine.explain.ladder import Ladder
from tapa_engine.formats.reading import impossibility
from tapa_engine.genre import Problem
from tapa_engine.rules.protocol import EVERYTHING
from tapa_engine.solver.model import Model
from tapa_engine.solver.propagation import propagate
from tapa_engine.solver.verdict import answer_extending, first_two_answers
from tapa_engine.tasks import Task


class Review(NamedTuple):
    answers: list[int]
    grade: Difficulty | None
    """Only a puzzle with one answer has one."""
    still_open: Bitboard
    """The variables on which its answers differ."""


def review(problem: Problem) -> Task[Review]:
    model = problem.model
    answers = yield from first_two_answers(model)
    if len(answers) == 2:
        return Review(answers, None, (yield from _still_open(model, *answers)))
    return Review(answers, (yield from Ladder(problem, answers[0]).grade()) if answers else None, 0)


def _still_open(model: Model, first: int, second: int) -> Task[int]:
    still_open = first ^ second
    fixed = model.given
    while unsure := model.variables & ~(still_open | fixed.on | fixed.off):
        bit = lowest(unsure)
        opposite = Marks(bit & ~first, bit & first)
        # Guessing against the first answer wherever it is still unsure settles many cells at once.
        other = yield from answer_extending(model, fixed.joined(opposite), prefer=first ^ unsure)
        if other is not None:
            still_open |= first ^ other
        else:
            on, off = fixed.on | opposite.off, fixed.off | opposite.on
            fixed = Marks(*propagate(model.easy, on, off, EVERYTHING) or (on, off))
    return still_open


def impossible_clues(problem: Problem) -> tuple[Bitboard, str]:
    """The clues that cannot be met even on an empty board, and why the first cannot."""
    model = problem.model
    _, broken = clue_states(model, model.given)
    about = (fault for fault in faults(model, model.given, clues_only=True) if fault.clues & broken)
    return broken, impossibility(problem) or next((f.complaint(problem.voice) for f in about), "")
