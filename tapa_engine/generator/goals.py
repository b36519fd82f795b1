"""What the solve of a generated puzzle should be like, and how far a sketch's is from that."""

from itertools import groupby
from math import inf, log
from typing import NamedTuple

from tapa_engine.difficulty import EASY, EXPERT, HARD, MEDIUM, Difficulty
from tapa_engine.explain.lookahead import TWO_TOGETHER
from tapa_engine.generator.climb import Climb, SolvedStep
from tapa_engine.genre import Genre
from tapa_engine.ladder import (
    CAREFUL_TRY,
    EASY_STEP,
    HARD_CASES,
    HARD_STEP,
    MEDIUM_CASES,
    TREE,
    Method,
    Rung,
    rungs_of,
)
from tapa_engine.random_stream import RandomStream
from tapa_engine.rules.protocol import Deduction
from tapa_engine.rules.technique import Technique

STALL_COST, NEED_COST, WISH_COST = 3, 12, 2
"""In undecided cells: for any stall, for a step that is needed, and for one out of place."""
FELT_FROM = 100
"""From this many cells up, a grade must be felt throughout the solve."""
LONGEST_ROUTINE = 30
"""The percentage of a solve that may go by with no step above easy."""
RATING_BY_AREA = 0.5
"""How a rating grows with the logarithm of the area."""
MOST_HARD_TRIES = 2
TRIES_PERCENT = 20
"""The share of hard puzzles in Tapa's family that need a try. In other genres none has to."""


class Goal(NamedTuple):
    difficulty: Difficulty
    top: Rung
    steps: int = 0
    """It needs so many of its own grade, before the win."""
    tries: int = 0
    """The most that it may use."""
    technique: str = ""
    """One that it needs."""
    lowest_rating: float = 0
    highest_rating: float = inf
    felt: int = 0
    """The percentage of its steps that should be above easy."""
    longest_routine: int = LONGEST_ROUTINE
    a_try: bool = False
    """Whether it needs one."""
    own_technique: str = ""
    """One that it should use before its last quarter."""

    @property
    def is_any_solve(self) -> bool:
        """Whether it asks for no more than a solve that goes through."""
        return not (self.steps or self.technique or self.felt or self.a_try or self.own_technique)

    def eased(self, failures: int) -> "Goal":
        """What is asked once so many attempts have failed, so that every order comes in the end."""
        return self._replace(
            steps=min(self.steps, 1) if failures >= 20 else self.steps,
            lowest_rating=self.lowest_rating - failures**2 / 400,
            highest_rating=self.highest_rating + failures**2 / 400,
            felt=max(0, self.felt - failures // 2),
            longest_routine=self.longest_routine + 3 * failures,
            a_try=self.a_try and failures < 8,
        )

    def keener(self, climb: Climb) -> "Goal":
        """For a solve that rates too low: it asks for half as many again of steps above easy."""
        share = 100 * sum(step.rank > 0 for step in climb.steps) // max(1, len(climb.steps))
        return self._replace(felt=max(self.felt, share) * 3 // 2 + 2)

    def own_steps(self, climb: Climb) -> list[SolvedStep]:
        """Whitening leftovers does not count."""
        rank, answer = self.difficulty.rank, climb.answer
        return [
            step
            for step in climb.steps
            if step.rank >= rank and step.is_sharp is not False and answer & ~step.marks[0]
        ]

    def steps_missing(self, climb: Climb) -> int:
        return self.steps and max(0, self.steps - len(self.own_steps(climb)))

    def needs(self, climb: Climb) -> int:
        """How many steps a solve lacks, without which its puzzle will not do."""
        lacks_a_try = self.a_try and not any(step.is_try for step in climb.steps)
        lacks_its_technique = bool(self.technique) and self.technique not in _techniques(
            climb.steps
        )
        return self.steps_missing(climb) + lacks_a_try + lacks_its_technique

    def cost(self, climb: Climb) -> int:
        undecided = climb.model.grid.flattened(climb.blank).bit_count()
        cost = (undecided and undecided + STALL_COST) + NEED_COST * self.needs(climb)
        if self.felt or self.own_technique:
            cost += self._wishes(climb, undecided)
        return cost

    def _wishes(self, climb: Climb, undecided: int) -> int:
        steps = [step for step in climb.steps if _is_said(step)]
        whole, cost = len(steps) + undecided // 2, 0
        if self.felt:
            # A quick climb takes narrower steps than hints do, and so a quarter more of them.
            hints = len(steps) if climb.is_as_hints_would else len(steps) * 4 // 5
            missing = max(0, hints * self.felt - 100 * sum(step.rank > 0 for step in steps))
            dull = sum(
                max(0, 100 * len(run) - whole * self.longest_routine) for run in routines(steps)
            )
            # As a share of the board, or on a large one it would outweigh the last open cells.
            cost += WISH_COST * ((2 * missing + dull) // climb.model.grid.cells.bit_count())
        if self.own_technique:
            first = [*_techniques(steps), self.own_technique].index(self.own_technique)
            cost += WISH_COST * max(0, first + 1 - whole * 7 // 10)
        return cost


def routines(steps: list[SolvedStep]) -> list[list[SolvedStep]]:
    """Each run of easy steps."""
    return [list(run) for rank, run in groupby(steps, lambda step: step.rank) if not rank]


def goal_for(
    genre: Genre, area: int, difficulty: Difficulty, wish: Technique | None, stream: RandomStream
) -> Goal:
    making = genre.making
    own_technique = making.recipe.own_technique
    goal = Goal(difficulty, EASY_STEP, technique=wish.key if wish else "")
    if own_technique and area > 49 and own_technique.grade.rank <= difficulty.rank:
        goal = goal._replace(own_technique=own_technique.key)
    if difficulty is EASY:
        return goal
    medium_from, hard_from = (
        rating + RATING_BY_AREA * log(area / 100) for rating in making.ratings
    )
    goal = goal._replace(
        steps=min(2, making.fewest_steps) if area <= 49 else making.fewest_steps,
        felt=making.recipe.felt * (area >= FELT_FROM),
        lowest_rating=hard_from,
    )
    if difficulty is MEDIUM:
        return goal._replace(
            top=MEDIUM_CASES,
            lowest_rating=medium_from,
            highest_rating=hard_from if any(making.ratings) else inf,
        )
    if difficulty is EXPERT:
        return goal._replace(top=TREE, tries=area, steps=1, felt=0)
    if rungs_of(genre.ladder, Method.SHORTEST_TRY):  # Those leave few steps that are truly hard.
        goal = goal._replace(steps=1)
    elif not wish:
        if not stream.percent(TRIES_PERCENT):
            return goal._replace(top=stream.choice((HARD_STEP, HARD_CASES)))
        goal = goal._replace(a_try=True)
    return goal._replace(top=CAREFUL_TRY, tries=MOST_HARD_TRIES)


def easiest_with(technique: Technique) -> Difficulty:
    """The lowest grade of puzzle that can need a technique. A medium one needs no try."""
    return HARD if technique.key == TWO_TOGETHER.key else technique.grade


def _techniques(steps: list[SolvedStep]) -> list[str]:
    return [step.cause.technique.key for step in steps if _is_said(step)]


def _is_said(step: SolvedStep) -> bool:
    return not (isinstance(step.cause, Deduction) and step.cause.source.goes_without_saying)
