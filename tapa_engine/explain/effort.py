"""A person's effort on a puzzle, from a small model of what each step of a solve costs.

A step's cost is the product of a few factors, and the rating is the logarithm of all the costs
together, on the scale of Puzzle Square JP's five levels. docs/performance.md has the method.
"""

from collections import Counter
from functools import partial
from math import exp, log
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Grid
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EASY, EXPERT
from tapa_engine.explain.cases import Cases
from tapa_engine.explain.looking import CLOSE, Cause, Position, reason_for
from tapa_engine.explain.reasoner import Inference, revealed
from tapa_engine.explain.whole import only_answer
from tapa_engine.genre import Problem
from tapa_engine.ladder import Method
from tapa_engine.rules.protocol import Deduction
from tapa_engine.solver.model import Model
from tapa_engine.tasks import Task

MOST_CASES_COUNTED = 4
CHAIN_OF_A_REVEAL = 20
"""Where no single try works, the way on counts as a try of this length."""
LOWEST_RATING = 0.5
MOST_CELLS_RATED = 900
"""A larger board takes too long to be rated unasked."""


class Factors(NamedTuple):
    """What makes a step dear or cheap. Each count is taken as its logarithm."""

    is_a_try: float
    is_a_known_pattern: float
    """Whether it is above easy, but needs neither cases nor a try."""
    shades: float
    chain: float
    """The length of a try."""
    ways: float
    """How many ways must be pictured."""
    basis: float
    """How many marks it rests on."""
    blank: float
    """For a step above easy, how many blank cells it must be looked for among."""
    on_offer: float
    """How many steps of its kind are open at once."""
    practice: float
    """How often its technique has been used in this solve."""


WEIGHTS = Factors(
    is_a_try=0.58,
    is_a_known_pattern=-0.63,
    shades=0.51,
    chain=0.32,
    ways=0.69,
    basis=0.22,
    blank=0.46,
    on_offer=-0.14,
    practice=-0.74,
)
"""`tools/fit_effort.py` fits these, and the two numbers below."""
SCALE, OFFSET = 0.75, -0.91


class Effort(NamedTuple):
    rating: float
    costs: list[float]
    """The cost of each step, in the order of the solve."""


def effort_of(problem: Problem) -> Task[Effort]:
    return (yield from effort_along(problem, (yield from only_answer(problem))))


def effort_along(problem: Problem, answer: Bitboard) -> Task[Effort]:
    costs = [
        exp(sum(weight * factor for weight, factor in zip(WEIGHTS, step, strict=True)))
        for step in (yield from factors_along(problem, answer))
    ]
    rating = OFFSET + SCALE * log(sum(costs)) if costs else 0
    return Effort(round(max(LOWEST_RATING, rating), 3), costs)


def factors_along(problem: Problem, answer: Bitboard) -> Task[list[Factors]]:
    """Solve as a person would, by the smallest step and close to the last, and note each step."""
    model, grid = problem.model, problem.grid
    marks, last_move = model.with_implied(model.given), 0
    noted, uses = [], Counter[str]()
    while answer & ~marks.on:
        steps = yield from _steps_on_offer(problem, marks, answer)
        cause = min(steps, key=partial(_preference, grid, last_move), default=None)
        step = Inference.of(model, marks, cause, revealed(model, marks, answer))
        uses[step.technique.key] += 1
        noted.append(_factors(model, step, max(1, len(steps)), uses[step.technique.key]))
        marks = model.with_implied(marks.joined(step.decided))
        last_move = grid.flattened(step.decided.known)
        yield marks.known.bit_count() / model.variables.bit_count()
    return noted


def _steps_on_offer(problem: Problem, marks: Marks, answer: Bitboard) -> Task[list[Cause]]:
    """The steps of the lowest rung that has any. A careful try's rung also yields the long ones."""
    position, steps = Position(problem.model, marks, answer), list[Cause]()
    for rung in problem.genre.ladder:
        if rung.grade is not EXPERT:
            for step in position.steps(rung):
                yield None
                if step:
                    steps.append(step)
                if rung.method is Method.CASES and len(steps) == MOST_CASES_COUNTED:
                    break
        if steps:
            break
    return steps


def _preference(grid: Grid, last_move: Bitboard, step: Cause) -> tuple[int, ...]:
    cells = grid.flattened(step.shade | step.clear)
    gap = grid.gap(last_move, cells)
    return _size(step), gap > CLOSE, step.technique.order, gap, -cells.bit_count(), cells


def _size(step: Cause) -> int:
    if isinstance(step, Cases):
        return len(step.subject.candidates)
    return 1 if isinstance(step, Deduction) else step.size


def _factors(model: Model, step: Inference, on_offer: int, practice: int) -> Factors:
    cause, before, grid = step.cause, step.before, model.grid
    chain, ways, basis = 1, 1, 0
    if cause is None:
        chain = CHAIN_OF_A_REVEAL
    elif isinstance(cause, Deduction):
        ways = max(1, cause.number) if cause.technique.counts_ways else 1
        basis = reason_for(cause, before, cause.decided)
    elif isinstance(cause, Cases):
        ways, basis = _size(cause), cause.subject.basis
    else:
        chain, basis = _size(cause), cause.basis
    is_easy = step.difficulty is EASY
    return Factors(
        is_a_try=not isinstance(cause, Deduction | Cases),
        is_a_known_pattern=isinstance(cause, Deduction) and not is_easy,
        shades=bool(step.decided.on),
        chain=log(chain),
        ways=log(ways),
        basis=log(1 + grid.flattened(basis & before.known & ~model.given.known).bit_count()),
        blank=0 if is_easy else log(1 + (grid.cells & ~before.known).bit_count()),
        on_offer=log(on_offer),
        practice=log(practice),
    )
