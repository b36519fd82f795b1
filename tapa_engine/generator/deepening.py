"""Makes a solvable sketch an expert one, or a hard one where annealing has found no hard step.

Such steps are too rare to be met by chance. So moves are aimed at the footholds by which the grade
below still solves the sketch, and kept while that solve grows more laborious, until it fails.
"""

from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.difficulty import EASY, EXPERT, HARD, MEDIUM
from tapa_engine.explain.closure import Closure
from tapa_engine.generator.judging import Judge, Judged
from tapa_engine.generator.rivals import is_only_answer, rival
from tapa_engine.generator.sketching import change_between, varied
from tapa_engine.genre import Problem
from tapa_engine.recipe import Context, Sketch
from tapa_engine.tasks import Task

PATIENCE, PATIENCE_FOR_HARD = 900, 200
"""Moves with no gain."""
REACH = 8
"""On a large board the moves stay so near one cell, since one knot is enough."""
AIMED_PERCENT = 70
FEW_DEAD_ENDS, MOST_DEAD_ENDS = 60, 250
"""The search for another answer: before the grade below is tried, and once that has failed."""
LEAST_KNOT = 70
"""A move must leave this percentage of the knot to be worth a solve."""
SLACK_PERCENT, SLACK = 30, 80
"""With this chance a move is kept although it leaves only that percentage of the depth."""
FLOOR = 60
"""But never less than this percentage of the greatest depth so far."""
MISSES_ALLOWED = 3
RIVAL_REACH = 2
"""Most moves let in another answer so near them, where it is quickest to look."""


class Sounding(NamedTuple):
    """How a sketch with one answer fares at the grade below."""

    knot: int = 0
    """The cells that direct steps leave open."""
    depth: int = 0
    """The knot, and the effort of undoing it."""
    footholds: Bitboard = 0
    beyond: Bitboard = 0
    """What the grade below leaves open, if it fails."""


class Deepener:
    def __init__(self, context: Context, judge: Judge) -> None:
        self._context, self._judge = context, judge
        self._below = HARD if judge.goal.difficulty is EXPERT else MEDIUM

    def deepened(self, sketch: Sketch) -> Task[Judged | None]:
        """It has a step of its grade, whatever else it lacks. None if patience runs out."""
        context, grid, stream = self._context, self._context.grid, self._context.stream
        area = grid.within(grid.bit(grid.rows // 2, grid.cols // 2), REACH)
        kept, deepest, misses = Sounding(), 0, context.misses(sketch).yielding
        context.sharpening, refused = True, set[Bitboard]()
        idle, patience = 0, PATIENCE if self._below is HARD else PATIENCE_FOR_HARD
        while (idle := idle + 1) <= patience:
            yield None
            aimed = kept.footholds & area if stream.percent(AIMED_PERCENT) else 0
            if not (other := varied(context, sketch, stream.bit(aimed or area))):
                continue
            missed = context.misses(other)
            if missed.firm or missed.yielding > max(misses, MISSES_ALLOWED):
                continue
            problem = Problem(self._judge.genre, other.puzzle)
            near = grid.stacked(grid.within(change_between(sketch, other).cells, RIVAL_REACH))
            if (yield from rival(problem.model, other.answer, near & problem.model.variables)):
                continue
            if not (sounded := (yield from self._sounded(problem, other.answer, kept))):
                continue
            if sounded.beyond:
                if sounded.beyond not in refused and (judged := (yield from self._judged(other))):
                    return judged
                refused.add(sounded.beyond)  # Moves elsewhere on the board come to the same knot.
                continue
            least = max(kept.depth * SLACK, deepest * FLOOR) // 100
            if sounded.depth >= (least if stream.percent(SLACK_PERCENT) else kept.depth):
                sketch, kept, misses = other, sounded, missed.yielding
                if kept.depth > deepest:
                    deepest, idle = kept.depth, 0
        return None

    def _sounded(self, problem: Problem, answer: Bitboard, kept: Sounding) -> Task[Sounding | None]:
        """None if the knot has come loose, or there may be another answer."""
        model, grid, closure = problem.model, problem.grid, Closure(problem, answer)
        knot = closure.settle(HARD if self._below is HARD else EASY).bit_count()
        if knot * 100 < kept.knot * LEAST_KNOT:
            return None
        is_only = yield from is_only_answer(model, answer, closure.marks, FEW_DEAD_ENDS)
        if is_only is False:
            return None
        if (yield from closure.places_answer(self._below)):
            footholds = grid.around(grid.flattened(closure.footholds))
            return Sounding(knot, knot + closure.effort, footholds)
        if is_only or (yield from is_only_answer(model, answer, closure.marks, MOST_DEAD_ENDS)):
            return Sounding(beyond=model.variables & ~closure.marks.known)
        return None

    def _judged(self, sketch: Sketch) -> Task[Judged | None]:
        """None if hints find it harder or easier than its grade."""
        if (yield from self._judge.is_plain(sketch)):
            return None
        goal, judged = self._judge.goal, (yield from self._judge.by_hints(sketch))
        is_enough = goal.own_steps(judged.climb) if goal.difficulty is HARD else not judged.cost
        return judged if is_enough and not judged.stall else None
