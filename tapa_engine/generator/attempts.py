"""One attempt at a puzzle: a solvable sketch is made, and then brought to its grade."""

from collections.abc import Callable

from tapa_engine.difficulty import EXPERT, HARD, MEDIUM
from tapa_engine.generator.annealing import Annealer
from tapa_engine.generator.deepening import Deepener
from tapa_engine.generator.forwards import Setter
from tapa_engine.generator.goals import NEED_COST, Goal
from tapa_engine.generator.judging import Judge, Judged
from tapa_engine.generator.sketching import first_sketch, shaped
from tapa_engine.genre import Genre
from tapa_engine.ladder import CAREFUL_TRY, lower_of
from tapa_engine.recipe import Context, Sketch
from tapa_engine.tasks import Task

Start = Callable[[Context], Task[Sketch | None]]
FIRST_SKETCHES = 40
ROUNDS = 4
TOLERATED = 10
"""The cost of unmet wishes that is not worth a further round."""


def attempt(
    context: Context, genre: Genre, goal: Goal, start: Start | None = None
) -> Task[Sketch | None]:
    """`start` gives a first sketch in place of the recipe's. None if the attempt fails."""
    if is_set_forwards := bool(context.forwards and not start):
        sketch, top = (yield from Setter(context, genre, goal).sketch()), goal.top
        if sketch and context.misses(sketch).firm:  # The clues that symmetry adds last may be any.
            sketch = yield from shaped(context, sketch)
    else:
        sketch = yield from _first(context, start or first_sketch)
        top = goal.top if goal.a_try else lower_of(context.recipe.groundwork, goal.top)
    if not sketch:
        return None
    groundwork = Goal(goal.difficulty, lower_of(top, CAREFUL_TRY), tries=goal.tries)
    judge = Judge(genre, groundwork)
    solvable = yield from Annealer(context, judge, (yield from judge.afresh(sketch))).mended()
    if not solvable:
        return None
    judge = Judge(genre, goal)
    if goal.difficulty is EXPERT:
        deep = yield from Deepener(context, judge).deepened(solvable.sketch)
        return deep.sketch if deep else None
    judged = yield from judge.afresh(solvable.sketch)
    if is_set_forwards and goal.difficulty is MEDIUM and goal.steps_missing(judged.climb):
        return None  # Setting another is quicker than sharpening this one.
    return (yield from _graded(context, judge, judged))


def _first(context: Context, start: Start) -> Task[Sketch | None]:
    for _ in range(FIRST_SKETCHES):
        if sketch := (yield from start(context)):
            return (yield from shaped(context, sketch))
    return None


def _graded(context: Context, judge: Judge, judged: Judged) -> Task[Sketch | None]:
    """Each round ends with a solve by hints, which may show that a further one is needed."""
    goal, sound = judge.goal, None
    for rounds_left in reversed(range(ROUNDS)):
        solvable = yield from Annealer(context, judge, judged).mended()
        if solvable and goal.difficulty is HARD and not goal.own_steps(solvable.climb):
            solvable = yield from Deepener(context, judge).deepened(solvable.sketch)
        if not solvable:
            break
        sketch = yield from Annealer(context, judge, solvable).sharpened()
        if sketch is sound:
            break
        is_known = sketch is solvable.sketch and solvable.climb.is_as_hints_would
        judged = solvable if is_known else (yield from judge.by_hints(sketch))
        if judged.stall or goal.needs(judged.climb):
            continue
        if (yield from judge.is_plain(sketch)):
            judged = judged._replace(cost=NEED_COST)
            continue
        if (rating := (yield from judge.rating(sketch))) > goal.highest_rating:
            break
        if rating < goal.lowest_rating:
            judge.goal = judge.goal.keener(judged.climb)
            judged = judged._replace(cost=judge.goal.cost(judged.climb))
            continue
        sound = sketch  # A further round may make it less dull, or spoil it.
        if rounds_left <= 1 or goal.cost(judged.climb) <= TOLERATED:
            break
    return sound
