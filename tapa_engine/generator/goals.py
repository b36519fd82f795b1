"""What the solve of a generated puzzle should be like, and how far a sketch's is from that."""

from itertools import takewhile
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

# Costs are in undecided cells.
STALL_COST = 3
MISSING_STEP_COST = 4
OWN_STEP_COST = 12
LATE_STEP_COST = 2

FELT_FROM = 100
"""From this many cells up, a grade must be felt throughout the solve."""
EARLY_PERCENT = 90
"""The share of seeds that ask for a step above easy in the first third."""
HINTS_PERCENT = 80
"""Hints take the widest step, so they need about this share of a quick climb's steps."""
FELT_UNTIL, STEPS_UNTIL = 24, 300
"""Rounds of one move for each cell, after which those wishes give way little by little."""
MOST_LENIENCY = 40
CELLS_FOR_A_HARD_STEP = 200
MOST_HARD_TRIES = 2
TRIES_PERCENT = 30
"""The share of hard puzzles in Tapa's family that need a try. In other genres none has to."""


class Goal(NamedTuple):
    difficulty: Difficulty
    top: Rung
    steps: int = 0
    """Of its own grade, before the win."""
    tries: int = 0
    """The most that it may use."""
    felt: int = 0
    """The percentage of its steps that must be above easy."""
    first_by: int = 100
    """The percentage of its steps by which the first of those must come."""
    technique: str = ""
    """One that the solve must use."""
    a_try: bool = False
    """Whether it must use one."""
    own_technique: str = ""
    """One that it must use before its last quarter."""
    margin: int | None = 0
    """Further steps to allow for in a quick climb. None for a climb by hints."""
    age: int = 0
    """Rounds, in all attempts so far."""

    @property
    def leniency(self) -> int:
        """The percentage by which a new attempt may have more clues than is usual."""
        return min(MOST_LENIENCY, max(0, self.age - FELT_UNTIL) // 2)

    def aged(self, rounds: int) -> "Goal":
        return self._replace(age=self.age + rounds)

    def relaxed(self) -> "Goal":
        """After a further round."""
        return self._replace(
            age=self.age + 1,
            steps=min(self.steps, 1) if self.age >= STEPS_UNTIL else self.steps,
            first_by=self.first_by + 12 * (self.age >= FELT_UNTIL),
            felt=self.felt - (self.felt > 1 and self.age >= FELT_UNTIL and self.age % 2 == 0),
            own_technique=self.own_technique * (self.age < FELT_UNTIL),
            a_try=self.a_try and self.age < FELT_UNTIL,
        )

    def content(self) -> "Goal":
        """With no more than its grade and its technique to ask for."""
        return self._replace(felt=0, own_technique="", a_try=False)

    def groundwork(self) -> "Goal":
        """What a sketch must be before it is deepened into an expert one."""
        return Goal(MEDIUM, HARD_STEP)

    def own_steps(self, climb: Climb) -> list[SolvedStep]:
        """Whitening leftovers does not count."""
        rank, answer = self.difficulty.rank, climb.answer
        return [
            step
            for step in climb.steps
            if step.rank >= rank and step.is_sharp is not False and answer & ~step.marks[0]
        ]

    def steps_missing(self, climb: Climb) -> int:
        return max(0, self.steps - len(self.own_steps(climb)))

    def cost(self, climb: Climb) -> int:
        undecided = climb.model.grid.flattened(climb.blank).bit_count()
        cost = undecided and undecided + STALL_COST
        if self.top is EASY_STEP and not (self.technique or self.own_technique):
            return cost
        steps = [step for step in climb.steps if _is_said(step)]
        whole = len(steps) + undecided // 2
        cost += OWN_STEP_COST * self.steps_missing(climb)
        if self.felt:
            hints = len(steps)
            if self.margin is not None:
                hints = hints * HINTS_PERCENT // 100 + 2 * self.margin
            missing = hints * self.felt - 100 * sum(step.rank > 0 for step in steps)
            late = len(opening(steps)) + 1 - whole * self.first_by // 100
            wanting = MISSING_STEP_COST * max(0, missing) + LATE_STEP_COST * 100 * max(0, late)
            # As a share of the board, or on a large one it would outweigh the last open cells.
            cost -= -wanting // climb.model.grid.cells.bit_count()
        if self.a_try and not any(step.is_try for step in steps):
            cost += OWN_STEP_COST
        if self.technique or self.own_technique:
            names = [step.cause.technique.key for step in steps]
            cost += OWN_STEP_COST * bool(self.technique and self.technique not in names)
            if self.own_technique:
                first = (
                    names.index(self.own_technique) if self.own_technique in names else len(steps)
                )
                cost += LATE_STEP_COST * max(0, first + 1 - whole * 7 // 10)
        return cost


def opening(steps: list[SolvedStep]) -> list[SolvedStep]:
    return list(takewhile(lambda step: not step.rank, steps))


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
    steps = min(2, making.fewest_steps) if area <= 49 else making.fewest_steps
    goal = goal._replace(
        steps=steps,
        felt=making.recipe.felt * (area >= FELT_FROM),
        first_by=32 if stream.percent(EARLY_PERCENT) else 75,
    )
    if difficulty is MEDIUM:
        return goal._replace(top=MEDIUM_CASES)
    if difficulty is EXPERT:
        return goal._replace(top=TREE, tries=area, steps=1, felt=0)
    if rungs_of(genre.ladder, Method.SHORTEST_TRY):  # Those leave few steps that are truly hard.
        goal = goal._replace(steps=max(1, area // CELLS_FOR_A_HARD_STEP))
    elif not wish:
        if not stream.percent(TRIES_PERCENT):
            return goal._replace(top=stream.choice((HARD_STEP, HARD_CASES)))
        goal = goal._replace(a_try=True)
    return goal._replace(top=CAREFUL_TRY, tries=MOST_HARD_TRIES)


def easiest_with(technique: Technique) -> Difficulty:
    """The lowest grade of puzzle that can need a technique. A medium one needs no try."""
    return HARD if technique.key == TWO_TOGETHER.key else technique.grade


def _is_said(step: SolvedStep) -> bool:
    return not (isinstance(step.cause, Deduction) and step.cause.source.goes_without_saying)
