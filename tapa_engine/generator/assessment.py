"""How far the ladder gets with a draft: the generator's inner loop."""

from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import HARD, MEDIUM, Difficulty
from tapa_engine.explain.cases import case_steps
from tapa_engine.explain.ladder import easiest
from tapa_engine.explain.lookahead import LONGEST_CAREFUL_TRY, Try, glances, tries
from tapa_engine.rules.protocol import EVERYTHING
from tapa_engine.solver.model import Model
from tapa_engine.solver.propagation import deductions_of, propagate

MISSING_STEP_COST = 3
UNSOLVED_COST = 2
LARGEST_CRUX = 50
"""Tries are slow, so a draft that leaves them more cells than this is reshaped first."""
ROUTINE_TRY = 7
"""Tries this short are everywhere, and bring a draft no closer to expert."""


class Goal(NamedTuple):
    difficulty: Difficulty
    steps: int = 0
    """How many steps of that grade the solve must need before the win."""
    lesser_steps: int = 0
    """For hard with glances: how many medium steps it must need as well."""
    with_glances: bool = False
    with_tries: bool = False
    """Whether the solve may use tries. Without glances, it also must."""


class Assessment(NamedTuple):
    cost: int
    """0 when the ladder decides every cell and meets the goal."""
    trouble: int
    """The cells where a change is most likely to help."""
    complete: bool


def assess(model: Model, answer: Bitboard, goal: Goal) -> Assessment:
    """Climb the ladder up to the goal's grade.

    Steps of that grade are taken one at a time, as a hint would pick them, for as long as they
    need counting. All others are taken by the handful, which ends in the same place.
    """
    top = goal.difficulty.rank
    rungs = [model.medium, model.hard][:top]
    exhausted_at = [EVERYTHING] * len(rungs)
    trier = _Trier(model, answer, goal)
    on, off = model.given
    changed = EVERYTHING
    missing, lesser_steps = goal.steps, 0
    while changed:
        settled = propagate(model.easy, on, off, changed)
        assert settled, "a rule contradicts the answer"
        on, off = settled
        known = on | off
        if known == model.variables:
            break
        counting = (missing or lesser_steps < goal.lesser_steps) and answer & ~on
        changed = rank = 0
        for rank, rung in enumerate(rungs, 1):
            deductions = deductions_of(rung, on, off, known ^ exhausted_at[rank - 1])
            if deductions and counting and rank == top:
                deductions = [easiest(deductions)]
            else:
                exhausted_at[rank - 1] = known
            for found in deductions:
                changed |= found.shade | found.clear
            if rank == 1 and not changed and goal.with_glances and (counting or top == 1):
                changed = trier.next_glance(on, off)
                if not changed and top > 1:
                    changed = trier.next_cases(on, off, MEDIUM)
            if changed:
                break
        if goal.with_tries and not changed and not goal.with_glances:
            changed, rank = trier.next_cases(on, off, HARD), HARD.rank
        if goal.with_tries and not changed and (attempt := trier.next_try(on, off)):
            changed, rank = attempt.bit, attempt.technique.grade.rank
        if changed and counting:
            missing -= bool(missing) and rank == top
            lesser_steps += rank < top
        on |= changed & answer
        off |= changed & ~answer
    undecided = model.grid.flattened(model.variables & ~(on | off))
    cost = undecided.bit_count()
    if goal.difficulty is Difficulty.EXPERT:
        cost += trier.shortfall()
    elif goal.with_glances:
        # Needing more medium steps is the slope that leads a draft up to hard.
        cost += UNSOLVED_COST * bool(undecided)
        wanted = max(goal.lesser_steps, MISSING_STEP_COST * missing) if top > 1 else 0
        cost += max(0, wanted - lesser_steps)
    elif goal.with_tries and not trier.crux:
        missing += 1
    return Assessment(cost + MISSING_STEP_COST * missing, undecided or trier.crux, not undecided)


class _Trier:
    """Finds the tries of one solve, and keeps the lengths of the longest that were needed."""

    def __init__(self, model: Model, answer: Bitboard, goal: Goal) -> None:
        self.model, self.answer = model, answer
        self.crux = 0
        """The cells that were left when the first try was needed."""
        self._expert = goal.difficulty is Difficulty.EXPERT
        self._longest = [ROUTINE_TRY] * goal.steps
        self._last = 1

    def next_glance(self, on: Bitboard, off: Bitboard) -> int:
        """A variable that a glance decides, or 0."""
        for among in self._in_turn(self.model.variables & ~(on | off)):
            for glance in filter(None, glances(self.model, on, off, self.answer, among)):
                self._last = glance.bit
                return glance.bit
        return 0

    def next_cases(self, on: Bitboard, off: Bitboard, grade: Difficulty) -> Bitboard:
        """What a step by cases decides, or 0."""
        steps = filter(None, case_steps(self.model, Marks(on, off), grade, self.answer))
        return next((step.shade | step.clear for step in steps), 0)

    def _in_turn(self, blank: Bitboard) -> tuple[int, int]:
        """Cells before the last success have just been tried in vain, so they come last."""
        return blank & -self._last, blank & self._last - 1

    def next_try(self, on: Bitboard, off: Bitboard) -> Try | None:
        """The first try that is too short to matter, or failing that the shortest."""
        blank = self.model.variables & ~(on | off)
        if not self.crux and self.answer & ~on:
            self.crux = self.model.grid.flattened(blank)
        if self.crux.bit_count() > LARGEST_CRUX:
            return None
        short_enough = self._longest[0] if self._expert else LONGEST_CAREFUL_TRY
        longer = []
        for among in self._in_turn(blank):
            for attempt in filter(None, tries(self.model, on, off, self.answer, among)):
                if len(attempt.chain) <= short_enough:
                    self._last = attempt.bit
                    return attempt
                longer.append(attempt)
        if not (longer and self._expert):
            return None
        shortest = min(longer, key=lambda attempt: len(attempt.chain))
        if self.answer & ~on:
            length = min(len(shortest.chain), LONGEST_CAREFUL_TRY + 1)
            self._longest = sorted([*self._longest, length])[1:]
        return shortest

    def shortfall(self) -> int:
        """By how many steps the longest tries miss being expert: a slope for the generator."""
        return sum(LONGEST_CAREFUL_TRY + 1 - length for length in self._longest)
