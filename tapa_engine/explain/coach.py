"""The step that a stuck player needs. Dots that they could see at a glance are taken as seen."""

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EXPERT
from tapa_engine.explain.arguments import Argument, argument_for
from tapa_engine.explain.dependencies import after, easy_round, is_routine, needed_for
from tapa_engine.explain.looking import reason_for
from tapa_engine.explain.reasoner import Inference, Reasoner
from tapa_engine.solver.model import Model
from tapa_engine.tasks import Task

MOST_STEPS_AHEAD = 4
"""How many steps that only place dots a hint looks past, to see which of them leads anywhere."""


def routine_steps(model: Model, marks: Marks) -> list[Inference]:
    """All that easy steps rule out before they shade anything."""
    steps: list[Inference] = []
    while more := list(filter(is_routine, easy_round(model, marks))):
        steps += more
        marks = after(marks, more)
    return steps


def with_routine_dots(model: Model, marks: Marks) -> Marks:
    return after(marks, routine_steps(model, marks))


def next_step(reasoner: Reasoner, marks: Marks, last_move: Bitboard = 0) -> Task[Inference]:
    """The first step toward new shading, from right marks that do not yet solve the puzzle.

    A dot that leads nowhere is passed over, since the player may well have seen it.
    """
    marks, steps = with_routine_dots(reasoner.model, marks), list[Inference]()
    for _ in range(MOST_STEPS_AHEAD):
        step = yield from reasoner.easiest(marks, last_move)
        assert step, "a full board that agrees with an answer is solved"
        marks = marks.joined(step.decided)
        following = [step, *routine_steps(reasoner.model, marks)]
        steps, marks = [*steps, *following], after(marks, following)
        if shading := after(Marks(), following).on:
            return next(each for each, _ in needed_for(shading, steps) if not is_routine(each))
        if step.difficulty is EXPERT:
            break
    return steps[0]


def hint_for(
    reasoner: Reasoner, marks: Marks, last_move: Bitboard = 0, *, only_answer: bool = True
) -> Task[Argument]:
    inference = yield from next_step(reasoner, marks, last_move)
    argument = argument_for(reasoner.problem, inference, only_answer)
    return argument._replace(routine=routine_for(reasoner.model, inference, argument, marks))


def routine_for(model: Model, inference: Inference, argument: Argument, marks: Marks) -> Bitboard:
    """The dots that a step rests on, of those that the board does not show."""
    if not inference.cause:
        return 0
    reason = reason_for(inference.cause, inference.before, inference.decided.known)
    rests_on = argument.basis | (reason & model.grid.cells)
    return rests_on & inference.before.off & ~model.given.joined(marks).known
