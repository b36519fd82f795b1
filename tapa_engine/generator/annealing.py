"""Reshapes a sketch until the ladder solves it as a goal asks, by simulated annealing.

While its solve stalls, a sketch is *mended* where it stops. Then it is *sharpened*: it stays
solvable, and loses help until its grade is felt and its aims are met.
"""

from typing import NamedTuple

from tapa_engine.board.grid import Bit, Bitboard
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.generator.goals import routines
from tapa_engine.generator.judging import Judge, Judged
from tapa_engine.generator.rivals import ENDGAME, rival
from tapa_engine.generator.sketching import Change, change_between, is_answer, varied
from tapa_engine.genre import Problem
from tapa_engine.recipe import Context, Sketch
from tapa_engine.tasks import Task

MISS_COST = 2
"""In undecided cells, for each point by which aims are missed."""
SLACK, SLACK_PERCENT = 3, 22
"""The temperature: with this chance a move may cost so much more, and again with that chance."""
MENDING_PATIENCE, SHARPENING_PATIENCE = 700, 180
"""Moves with no gain, for each hundred cells."""
HEAT_EVERY, RIVAL_EVERY, WEIGH_EVERY = 12, 10, 20
"""In moves while it is stuck: it may undo one more cell, seeks another answer, and tries cases."""


class Option(NamedTuple):
    """A sketch one move away from the kept one."""

    problem: Problem
    sketch: Sketch
    misses: int
    change: Change


class Standing(NamedTuple):
    """What a solvable sketch lacks, the gravest first."""

    needs: int
    cost: int
    misses: int


class Annealer:
    def __init__(self, context: Context, judge: Judge, first: Judged) -> None:
        self._context, self._stream, self._grid = context, context.stream, context.grid
        self._judge, self._kept, self._area = judge, first, max(100, context.share(100))
        self._misses = context.misses(first.sketch).yielding
        self._visited: set[Puzzle] = set()
        self._refused: set[Change] = set()

    def mended(self) -> Task[Judged | None]:
        """A sketch whose solve goes through. None if patience runs out."""
        least, idle, stuck, other = self._kept.cost, 0, 0, 0
        while self._kept.stall:
            if idle == self._context.share(MENDING_PATIENCE):
                return None
            if stuck % RIVAL_EVERY == 0:
                other = yield from self._rival()
            idle, stuck, before = idle + 1, stuck + 1, self._kept.cost
            yield None
            if idle % WEIGH_EVERY == 0 and self._judge.may_weigh:
                yield from self._weigh()
            elif (option := self._option(self._spot_in_stall(other))) and self._may_help(
                option, other
            ):
                # A miss counts for more when there are many, and for less once it has been idle.
                miss_cost = MISS_COST + 16 * self._misses // self._area - (idle > 50)
                worth = miss_cost * (self._misses - option.misses) + stuck // HEAT_EVERY
                if (yield from self._tried(option, worth)):
                    stuck, other = stuck * (self._kept.cost == before), 0
            if self._kept.cost < least:
                least, idle = self._kept.cost, 0
        return self._kept

    def sharpened(self) -> Task[Sketch]:
        """The finest sketch that it finds before patience runs out. The first must be solvable."""
        finest, least, idle = self._kept.sketch, self._standing(), 0
        while idle < self._patience(least):
            idle += 1
            yield None
            if not (option := self._option(self._spot_to_sharpen())):
                continue
            gain = self._misses - option.misses
            if not self._kept.cost and gain <= 0 and self._stream.percent(85):
                continue  # Such a move can mend nothing, but a few keep the sketch moving.
            is_kept = yield from self._tried(option, MISS_COST * min(0, gain))
            if is_kept and self._standing() < least:
                finest, least, idle = self._kept.sketch, self._standing(), 0
        return finest

    def _standing(self) -> Standing:
        return Standing(self._judge.goal.needs(self._kept.climb), self._kept.cost, self._misses)

    def _patience(self, standing: Standing) -> int:
        """The more, the graver the fault. A large board has more places to gain in, so no more."""
        usual = min(SHARPENING_PATIENCE, self._context.share(SHARPENING_PATIENCE))
        if standing.needs:
            return 2 * usual
        return usual if standing.cost else usual // 2 * bool(standing.misses)

    def _may_help(self, option: Option, other: Bitboard) -> bool:
        """A move that leaves the other answer standing is seldom worth a solve."""
        if not other or option.misses < self._misses or self._stream.percent(10):
            return True
        return not is_answer(option.problem.model, option.sketch.answer ^ other)

    def _weigh(self) -> Task[None]:
        """Look for the cases and tries that moves pass over."""
        judge, kept = self._judge, self._kept
        problem = kept.climb.reasoner.problem
        self._kept = yield from judge.judged(problem, kept.sketch, kept, near=kept.stall)

    def _option(self, spot: Bit) -> Option | None:
        context, kept = self._context, self._kept
        context.sharpening = not kept.stall
        self._judge.debt -= 1
        other = varied(context, kept.sketch, spot)
        if not other or other.puzzle in self._visited:
            return None
        if (change := change_between(kept.sketch, other)) in self._refused:
            return None
        if (misses := context.misses(other)).firm:
            return None
        if context.recipe.spoilt:
            change = change._replace(cells=change.cells | context.recipe.spoilt(kept.sketch, other))
        return Option(Problem(self._judge.genre, other.puzzle), other, misses.yielding, change)

    def _tried(self, option: Option, worth: int) -> Task[bool]:
        """Keep an option if it costs no more than it is worth. The slowest checks come last."""
        judge, kept, (problem, sketch, misses, change) = self._judge, self._kept, option

        limit = kept.cost + worth
        while kept.cost and self._stream.percent(SLACK_PERCENT):
            limit += SLACK

        def passes() -> bool:
            return judged.cost <= limit and bool(kept.stall or not judged.stall)

        if limit < 0:
            return False
        near = self._grid.around(change.cells) if not kept.stall and judge.may_weigh else 0
        judged = yield from judge.judged(problem, sketch, kept, change.cells, near)
        if judged.climb.trusted and passes():
            if judged.cost >= kept.cost and misses >= self._misses and not judge.may_weigh:
                return False
            judged = yield from judge.judged(
                problem, sketch, kept, change.cells, judged.climb.trusted
            )
        if passes():
            judged = yield from judge.tested(judged)
        if not passes():
            if len(self._refused) > 3 * self._area:
                self._refused.clear()
            if kept.stall or near or self._stream.percent(50):
                self._refused.add(change)
            return False
        self._visited.add(kept.sketch.puzzle)
        self._kept, self._misses = judged, misses
        return True

    def _rival(self) -> Task[Bitboard]:
        """Mostly, where another answer differs, if that is quick to find."""
        climb = self._kept.climb
        if self._kept.stall.bit_count() > ENDGAME or self._stream.percent(40):
            return 0
        return (
            yield from rival(climb.model, climb.answer, climb.blank, self._stream.bit(climb.blank))
        )

    def _spot_in_stall(self, other: Bitboard) -> Bit:
        """Where another answer differs, or else mostly at the edge of what is known."""
        grid, stream, stall = self._grid, self._stream, self._kept.stall
        edge = stall & grid.beside(grid.cells & ~stall) if stream.percent(60) else 0
        spot = stream.bit(grid.flattened(other) or edge or stall)
        if stream.percent(10):
            return stream.bit(grid.within(spot, 4))
        return spot if stream.percent(65) else stream.bit(grid.around(spot))

    def _spot_to_sharpen(self) -> Bit:
        """Mostly in the longest run of easy steps."""
        grid, stream = self._grid, self._stream
        routine = max(routines(self._kept.climb.steps), key=len, default=None)
        if routine and self._kept.cost and stream.percent(60):
            return stream.bit(grid.around(grid.flattened(stream.choice(routine).decided)))
        return stream.bit(grid.cells)
