"""Reshapes a sketch until the ladder solves it as a goal asks, by simulated annealing.

While the solve stalls, moves are made where it stops. Once it goes through, the sketch is
*sharpened*: it stays solvable, and loses help until its grade is felt and its aims are met.
"""

from typing import NamedTuple

from tapa_engine.board.grid import Bit, Bitboard
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import HARD
from tapa_engine.generator.goals import opening
from tapa_engine.generator.judging import Judge, Judged
from tapa_engine.generator.rivals import ENDGAME, rival
from tapa_engine.generator.sketching import Change, change_between, is_answer, varied
from tapa_engine.genre import Problem
from tapa_engine.recipe import Context, Sketch
from tapa_engine.tasks import Task

MISS_COST, MANY_MISSES = 2, 6
"""In undecided cells, for each point by which aims are missed. Each so many points raise it."""
SLACK, SLACK_PERCENT = 3, 22
"""The temperature: with this chance a move may cost so much more, and again with that chance."""
KICK_AFTER = 50
"""Moves with no gain, after which a stalled sketch takes the least bad of them."""
HARDEST_KICK = 40
"""But not if that undoes more cells than this, as it can on a large board."""
STALLED_MOVES, MOVES = 700, 8000
"""For each hundred cells: the patience with a stall, and in all."""
MOVES_IN_A_ROUND = 100
"""Patience with a solvable sketch is counted in so many moves, or one a cell if that is fewer."""
SHARPENING_SPELLS = 2
"""With no gain, after which aims that are missed stay so."""
IDLE_SPELLS, POLISHING_SPELLS = 8, 18
"""With no gain, and in all, after which a puzzle of the right grade is good enough."""
RIVAL_MOVES = 10
"""Moves that are aimed at one other answer."""


class Option(NamedTuple):
    """A sketch one move away from the kept one."""

    problem: Problem
    sketch: Sketch
    misses: int
    change: Change


class Annealer:
    def __init__(self, context: Context, judge: Judge, first: Judged) -> None:
        self._context, self._stream, self._grid = context, context.stream, context.grid
        self._judge, self._kept = judge, first
        self._misses = context.misses(first.sketch).yielding
        self._unweighed = self._grid.cells
        """The cells that have changed since cases were last looked for."""
        self._visited: set[Puzzle] = set()
        self._refused: set[Change] = set()
        self._least_bad: tuple[int, Option] | None = None
        self._finest: Judged | None = None
        self._moves_in_a_round = min(MOVES_IN_A_ROUND, context.share(100))
        self._many_misses = max(MANY_MISSES, context.share(MANY_MISSES))
        self._patience_with_aims = SHARPENING_SPELLS * self._moves_in_a_round
        self._since_gain = self._rival = self._rival_moves = self._polished = 0

    @property
    def is_too_easy(self) -> bool:
        """Whether the sketch is solvable, and has not one of the hard steps that it should have."""
        goal, kept = self._judge.goal, self._kept
        return goal.difficulty is HARD and not (kept.stall or goal.own_steps(kept.climb))

    def finished(self) -> Task[Sketch | None]:
        """None if patience runs out, unless the sketch only `is_too_easy`."""
        judge, share, area = self._judge, self._context.share, self._context.share(100)
        best, idle = self._kept.cost + 1, 0
        for move in range(1, share(MOVES)):
            if move % area == 0:
                self._end_round()
            yield from self._weigh()
            stall = self._kept.stall
            standing = self._kept.cost if stall else self._kept.cost + self._misses - area
            best, idle = min(best, standing), 0 if standing < best else idle + 1
            if not (stall or judge.goal.steps_missing(self._kept.climb)):
                self._polish(idle)
            elif idle > share(STALLED_MOVES):
                return None
            is_shaped = not self._misses or idle >= self._patience_with_aims
            if is_shaped and self.is_too_easy:
                return self._kept.sketch
            if is_shaped and not self._kept.cost:
                self._kept = yield from judge.confirmed(self._kept)
                if not self._kept.cost:
                    return self._kept.sketch
                best, self._finest, self._patience_with_aims = self._kept.cost + area, None, 0
            elif stall and self._since_gain > KICK_AFTER and self._least_bad:
                yield from self._kick(self._least_bad[1])
            else:
                yield from self._move(is_restless=bool(stall) and idle > KICK_AFTER)
            yield None
        return None

    def _polish(self, idle: int) -> None:
        """Note a sketch of the right grade, and settle for the finest once gains have dried up."""
        judge, self._polished = self._judge, self._polished + 1
        if not self._finest or self._kept.cost <= self._finest.cost:
            self._finest = self._kept
        is_weary = (
            idle > IDLE_SPELLS * self._moves_in_a_round
            or self._polished > POLISHING_SPELLS * self._moves_in_a_round
        )
        if is_weary and judge.goal != judge.goal.content():
            judge.goal, self._patience_with_aims = judge.goal.content(), 0
            self._kept = self._finest._replace(cost=judge.goal.cost(self._finest.climb))
            self._misses = self._context.misses(self._kept.sketch).yielding

    def _end_round(self) -> None:
        """Wishes give way only while they may be what keeps the sketch from its grade."""
        goal = self._judge.goal
        goal = self._judge.goal = goal.aged(1) if self._finest else goal.relaxed()
        if self._kept.cost:
            self._kept = self._kept._replace(cost=max(1, goal.cost(self._kept.climb)))
        if goal.age % 2 == 0:
            self._refused.clear()

    def _weigh(self) -> Task[None]:
        """Look for the cases and tries that moves pass over."""
        judge, kept = self._judge, self._kept
        if judge.may_weigh and (near := self._grid.around(self._unweighed) & kept.stall):
            weighed = yield from judge.judged(
                kept.climb.reasoner.problem, kept.sketch, kept, 0, near
            )
            self._kept, self._unweighed = (yield from judge.tested(weighed)), 0

    def _move(self, is_restless: bool) -> Task[None]:
        judge, kept, stream, stall = self._judge, self._kept, self._stream, self._kept.stall
        judge.debt -= 1
        self._since_gain += 1
        if not (option := (yield from self._option())):
            return
        gain = self._misses - option.misses
        miss_cost = MISS_COST - is_restless + self._misses // self._many_misses
        worth = miss_cost * (gain if stall else min(0, gain))
        limit = kept.cost + worth
        while kept.cost and stream.percent(SLACK_PERCENT):
            limit += SLACK
        if limit < 0 or (gain <= 0 and self._is_idle(option)):
            return
        near = self._grid.around(option.change.cells) if not stall and judge.may_weigh else 0
        judged = yield from self._judged(option, near)

        def passes() -> bool:
            return judged.cost <= limit and bool(stall or not judged.stall)

        if judged.climb.trusted and passes():
            if judged.cost >= kept.cost and gain <= 0 and not judge.may_weigh:
                return
            judged = yield from self._judged(option, judged.climb.trusted)
        if passes():
            judged = yield from judge.tested(judged)
        if passes():
            self._keep(option, judged)
            return
        if stall or near or stream.percent(50):
            self._refused.add(option.change)
        badness = judged.cost - worth + stream.below(2 * SLACK)
        is_least_bad = not self._least_bad or badness < self._least_bad[0]
        if is_least_bad and option.change.cells & self._grid.around(stall):
            self._least_bad = badness, option

    def _option(self) -> Task[Option | None]:
        context, kept = self._context, self._kept
        context.sharpening = not kept.stall
        spot = (yield from self._spot_in_stall()) if kept.stall else self._spot_to_sharpen()
        other = varied(context, kept.sketch, spot)
        if not other or other.puzzle in self._visited or (misses := context.misses(other)).firm:
            return None
        if (change := change_between(kept.sketch, other)) in self._refused:
            return None
        if context.recipe.spoilt:
            change = change._replace(cells=change.cells | context.recipe.spoilt(kept.sketch, other))
        return Option(Problem(self._judge.genre, other.puzzle), other, misses.yielding, change)

    def _is_idle(self, option: Option) -> bool:
        """Most moves that can mend nothing are not worth a solve. A few keep the sketch moving."""
        if not self._kept.cost:
            return self._stream.percent(85)
        rival_answer = option.sketch.answer ^ self._rival
        is_left = self._rival and is_answer(option.problem.model, rival_answer)
        return bool(is_left) and self._stream.percent(90)

    def _judged(self, option: Option, near: Bitboard) -> Task[Judged]:
        problem, sketch, _, change = option
        return self._judge.judged(problem, sketch, self._kept, change.cells, near)

    def _kick(self, option: Option) -> Task[None]:
        judged = yield from self._judged(option, self._grid.around(option.change.cells))
        if judged.cost <= self._kept.cost + HARDEST_KICK:
            self._keep(option, (yield from self._judge.tested(judged)))
        self._refused.clear()
        self._since_gain, self._least_bad = 0, None

    def _keep(self, option: Option, judged: Judged) -> None:
        self._visited.add(self._kept.sketch.puzzle)
        self._unweighed |= option.change.cells | (judged.stall ^ self._kept.stall)
        self._since_gain *= judged.cost >= self._kept.cost
        self._kept, self._misses, self._least_bad = judged, option.misses, None
        self._rival = self._rival_moves = 0

    def _spot_in_stall(self) -> Task[Bit]:
        """Where another answer differs, or else mostly at the edge of what is known."""
        grid, stream, climb, stall = self._grid, self._stream, self._kept.climb, self._kept.stall
        self._rival_moves -= 1
        if self._rival_moves < 0:
            self._rival, self._rival_moves = 0, RIVAL_MOVES
            if stall.bit_count() <= ENDGAME and stream.percent(60):
                flipped = stream.bit(climb.blank)
                self._rival = yield from rival(climb.model, climb.answer, climb.blank, flipped)
        edge = stall & grid.beside(grid.cells & ~stall) if stream.percent(60) else 0
        spot = stream.bit(grid.flattened(self._rival) or edge or stall)
        if stream.percent(10):
            return stream.bit(grid.within(spot, 4))
        return spot if stream.percent(65) else stream.bit(grid.around(spot))

    def _spot_to_sharpen(self) -> Bit:
        """Mostly in the opening, if that is easy for too long."""
        grid, stream, goal, steps = (
            self._grid,
            self._stream,
            self._judge.goal,
            self._kept.climb.steps,
        )
        easy = opening(steps)
        if goal.felt and len(easy) * 100 > len(steps) * goal.first_by and stream.percent(60):
            step = stream.choice(easy[: 1 + len(easy) * 2 // 3])
            return stream.bit(grid.around(grid.flattened(step.decided)))
        return stream.bit(grid.cells)
