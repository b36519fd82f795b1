"""What a sketch costs: quickly after each move, and thoroughly once it seems finished."""

from dataclasses import replace
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import HARD, MEDIUM
from tapa_engine.explain.closure import Closure
from tapa_engine.explain.effort import effort_along
from tapa_engine.explain.looking import Position
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.generator.climb import Climb
from tapa_engine.generator.goals import Goal
from tapa_engine.generator.rivals import ENDGAME
from tapa_engine.genre import Genre, Problem
from tapa_engine.ladder import EASY_STEP, HARD_STEP, Method, lower_of, rungs_of
from tapa_engine.recipe import Sketch
from tapa_engine.solver.verdict import first_two_answers
from tapa_engine.tasks import Task, silently

PAUSES_IN_A_MOVE, HARD_PAUSES_IN_A_MOVE = 5, 3
"""Pauses measure effort alike on every machine. Those of hard cases and tries are longer."""


class Judged(NamedTuple):
    sketch: Sketch
    climb: Climb
    cost: int
    """Of its solve, whatever its aims."""

    @property
    def stall(self) -> Bitboard:
        """The cells that its solve leaves undecided."""
        return self.climb.model.grid.flattened(self.climb.blank)


class Judge:
    def __init__(self, genre: Genre, goal: Goal) -> None:
        self.genre, self.goal = genre, goal
        self._medium_tries = rungs_of(genre.ladder, Method.SHORTEST_TRY)
        self.debt = 0
        """Cases and tries cost as much as many moves, and wait until as many have been made."""

    @property
    def may_weigh(self) -> bool:
        return self.debt <= 0 and self.goal.top is not EASY_STEP

    def judged(
        self,
        problem: Problem,
        sketch: Sketch,
        before: Judged | None = None,
        changed: Bitboard = 0,
        near: Bitboard = 0,
    ) -> Task[Judged]:
        """Cases and tries are looked for only `near`."""
        goal, top = self.goal, self.goal.top
        if before and before.stall.bit_count() > ENDGAME:
            top = lower_of(top, HARD_STEP)
        climb = Climb(Reasoner(problem, sketch.answer, is_beyond_medium=True), top, goal.tries)
        steps, pauses = before.climb.all_steps() if before else [], 0
        was_unique = bool(before and not before.stall)
        for _ in climb.quickly(
            steps, changed, near, was_unique=was_unique, in_any_order=goal.is_any_solve
        ):
            pauses += 1
            yield None
        self.debt = max(0, self.debt) + pauses // (
            PAUSES_IN_A_MOVE if top.cost <= HARD_STEP.cost else HARD_PAUSES_IN_A_MOVE
        )
        return Judged(sketch, climb, goal.cost(climb))

    def tested(self, judged: Judged) -> Task[Judged]:
        """The shortest tries are medium, so a step is hard only where there is none of those."""
        goal, climb = self.goal, judged.climb
        while goal.difficulty is HARD and self._medium_tries:
            own = goal.own_steps(climb)
            if not own or any(step.is_sharp for step in own):
                break
            position = Position(climb.model, Marks(*own[0].marks), climb.answer)
            own[0].is_sharp = True
            for attempt in position.tries(self._medium_tries[0]):
                yield None
                if attempt:
                    own[0].is_sharp = False
                    judged = judged._replace(cost=goal.cost(climb))
                    break
        return judged

    def afresh(self, sketch: Sketch) -> Task[Judged]:
        return self.judged(
            Problem(self.genre, sketch.puzzle), sketch, near=sketch.puzzle.grid.cells
        )

    def by_hints(self, sketch: Sketch) -> Task[Judged]:
        """By the solve that hints would give, which is too slow for every move."""
        goal, problem, answer = self.goal, Problem(self.genre, sketch.puzzle), sketch.answer
        climb = Climb(Reasoner(problem, answer, is_beyond_medium=True), goal.top, goal.tries)
        yield from climb.as_hints_would()
        if goal.difficulty is HARD and self._medium_tries and (own := goal.own_steps(climb)):
            is_medium = yield from Closure(problem, answer).places_answer(MEDIUM)
            for step in own:
                step.is_sharp = not is_medium
        return Judged(sketch, climb, goal.cost(climb))

    def rating(self, sketch: Sketch) -> Task[float]:
        """It is not worked out where any would do."""
        if not self.goal.lowest_rating:
            return 0
        problem = Problem(self.genre, sketch.puzzle)
        return (yield from silently(effort_along(problem, sketch.answer))).rating

    def is_plain(self, sketch: Sketch) -> Task[bool]:
        """Whether a variant's puzzle has no need of its own rule."""
        if not (base := self.genre.base):
            return False
        model = base.model(replace(sketch.puzzle, genre=base.id))
        return (yield from first_two_answers(model)) == [sketch.answer]
