"""Why one cell is what it is: the shortest argument that the ladder gives for it."""

from tapa_engine.board.grid import Bit, Bitboard, bits, highest, union
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.arguments import Argument, argument_for
from tapa_engine.explain.coach import routine_for, with_routine_dots
from tapa_engine.explain.dependencies import (
    after,
    easy_round,
    goes_without_saying,
    is_routine,
    needed_for,
)
from tapa_engine.explain.lookahead import Try, try_of
from tapa_engine.explain.reasoner import Inference, Reasoner
from tapa_engine.explain.trees import Split
from tapa_engine.genre import Problem
from tapa_engine.rules.protocol import Deduction
from tapa_engine.tasks import Task


def why(reasoner: Reasoner, marks: Marks, cell: Bit, *, only_answer: bool = True) -> Task[Argument]:
    """The argument for a cell, from those of the player's other marks that are right.

    If the player's mark there is wrong, it shows what that mark leads to, where direct steps can.
    """
    problem, model, answer = reasoner.problem, reasoner.model, reasoner.answer
    here = model.grid.stacked(cell) & model.variables & ~model.given.known
    right = reasoner.right_marks(marks)
    wrong = marks.known & ~right.known & here
    goal = wrong or (here & answer) or (here & cell) or _covering(cell, reasoner) or here
    start = model.given.joined(right.within(~_giveaways(problem, cell, here | goal, marks)))
    attempt = yield from _try_at(reasoner, with_routine_dots(model, start), goal)
    if wrong and attempt:
        steps = [attempt]
    else:
        steps = yield from _steps_to(goal, reasoner, start)
        is_no_harder = attempt and attempt.difficulty.rank <= _hardest(steps)
        if attempt and is_no_harder and _length([attempt]) < _length(steps):
            steps = [attempt]
    return _argument(problem, steps, start, only_answer=only_answer)


def _giveaways(problem: Problem, cell: Bit, here: Bitboard, marks: Marks) -> Bitboard:
    """The variables that would give a cell away, such as the rest of its room or its bar."""
    model = problem.model
    tied = here | problem.marking.tied_to(cell)
    for bit in bits(marks.known & model.variables & ~model.given.known & ~tied):
        if model.implied and model.with_implied(model.given.joined(marks.within(bit))).known & here:
            tied |= bit
    return tied


def _covering(cell: Bit, reasoner: Reasoner) -> Bitboard:
    """The answer's options that fill a cell from elsewhere, as a bar does its ends."""
    model = reasoner.model
    options = bits(reasoner.answer & ~model.grid.cells)
    return union(bit for bit in options if model.with_implied(Marks(on=bit)).on & cell)


def _try_at(reasoner: Reasoner, marks: Marks, goal: Bitboard) -> Task[Inference | None]:
    model, bit = reasoner.model, highest(goal)
    yield None
    if bit & marks.known:
        return None
    deducers = [*model.easy, *model.medium, *model.hard]
    attempt = try_of(model, deducers, marks, bit, shaded=not bit & reasoner.answer)
    return Inference.of(model, marks, attempt) if attempt else None


def _steps_to(goal: Bitboard, reasoner: Reasoner, marks: Marks) -> Task[list[Inference]]:
    """Solve until the goal is decided, and keep what it needs. Rounds keep the argument short."""
    model, steps = reasoner.model, list[Inference]()
    while goal & ~marks.known:
        yield None
        if not (taken := easy_round(model, marks)):
            harder = yield from reasoner.easiest(marks, last_move=model.grid.flattened(goal))
            assert harder
            taken = [harder]
        steps, marks = [*steps, *taken], after(marks, taken)
    return [_cut_down(step, used) for step, used in needed_for(goal, steps)]


def _cut_down(step: Inference, used: Bitboard) -> Inference:
    if isinstance(step.cause, Deduction) and used & step.cause.decided:
        return Inference(step.before, step.decided.within(used), step.cause.only(used))
    return step


def _told(steps: list[Inference]) -> list[Inference]:
    """The steps worth telling: the last that has a sentence, and earlier ones but for routine."""
    *earlier, last = [step for step in steps if not goes_without_saying(step)] or steps
    return [*(step for step in earlier if not is_routine(step)), last]


def _hardest(steps: list[Inference]) -> int:
    return max(step.difficulty.rank for step in steps)


def _length(steps: list[Inference]) -> int:
    return sum(
        step.cause.size if isinstance(step.cause, Try | Split) else 1 for step in _told(steps)
    )


def _argument(
    problem: Problem, steps: list[Inference], start: Marks, *, only_answer: bool
) -> Argument:
    arguments, shown = [], start
    for step in _told(steps):
        whole = Inference.of(problem.model, step.before, step.cause, step.decided)
        argument = argument_for(problem, whole, only_answer)
        arguments.append(
            argument._replace(routine=routine_for(problem.model, whole, argument, shown))
        )
        shown = shown.joined(whole.decided)
    return arguments[-1]._replace(lead_up=tuple(arguments[:-1]))
