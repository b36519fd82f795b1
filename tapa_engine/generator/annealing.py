"""Reshapes a draft until the ladder solves it at the wanted grade, by simulated annealing."""

from dataclasses import replace

from tapa_engine.board.grid import Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.errors import PuzzleError
from tapa_engine.explain.ladder import Ladder
from tapa_engine.generator.assessment import Assessment, Goal, assess
from tapa_engine.genre import Draft, Genre, Problem, Setter
from tapa_engine.random_stream import RandomStream
from tapa_engine.solver.verdict import first_two_answers
from tapa_engine.tasks import Task, finish
from tapa_engine.wording import listed

FLAW_COST = 3
"""A draft costs what its assessment does, and this for each flaw. It is finished at 0."""
IDLE_RULE_COST = 4
SLACK_PERCENT = 25
"""The chance of accepting a draft that costs one more; squared for two more, and so on."""
CELLS_FOR_A_STEP = {Difficulty.MEDIUM: 60, Difficulty.HARD: 16, Difficulty.EXPERT: 1000}
"""A larger board needs more steps of its grade, so that it does not feel easier."""
FRESH_STARTS = 2000
TRIES_PERCENT = 35
"""The share of hard puzzles that need a try. The rest need only the wall as a whole."""


def generate(genre: Genre, grid: Grid, difficulty: Difficulty, seed: str) -> Task[Puzzle]:
    _refuse_what_is_not_offered(genre, grid, difficulty)
    stream = RandomStream(f"{genre.id}/{grid.cols}/{grid.rows}/{difficulty}/{seed}")
    goal = _goal(genre, grid, difficulty, stream)
    for _ in range(FRESH_STARTS):
        setter = genre.making.setter(genre, grid, difficulty, stream)
        draft = setter.start()
        if draft and goal.with_glances:
            # Glances and tries are slow, so a draft is first made solvable without them.
            draft = yield from _anneal(genre, setter, draft, Goal(difficulty), stream)
        if draft and (draft := (yield from _anneal(genre, setter, draft, goal, stream))):
            return draft.puzzle
    raise PuzzleError(
        f"No {difficulty} {genre.name} of {grid.rows}×{grid.cols} was found. "
        "Try a larger board or another grade."
    )


def _refuse_what_is_not_offered(genre: Genre, grid: Grid, difficulty: Difficulty) -> None:
    sides = genre.making.generated_sides or genre.sizes
    if grid.rows not in sides or grid.cols not in sides:
        offered = (
            f"from {sides[0]} to {sides[-1]}"
            if isinstance(sides, range)
            else f"of {listed([str(side) for side in sides], 'or')}"
        )
        raise PuzzleError(
            f"{genre.name} is made with sides {offered}, not {grid.rows}×{grid.cols}."
        )
    if difficulty not in genre.difficulties:
        grades = listed(genre.difficulties, "or")
        raise PuzzleError(f"{genre.name} is made in {grades}, not {difficulty}.")


def _goal(genre: Genre, grid: Grid, difficulty: Difficulty, stream: RandomStream) -> Goal:
    if difficulty is Difficulty.EASY:
        return Goal(difficulty)
    area = grid.rows * grid.cols
    if genre.glances:
        steps = genre.making.fewest_steps
        if difficulty is Difficulty.MEDIUM:
            return Goal(difficulty, steps, with_glances=True)
        hard, medium = (1, steps - 1) if genre.making.rarely_hard else (steps, 0)
        return Goal(difficulty, hard, medium, with_glances=True, with_tries=True)
    needs_a_try = difficulty is Difficulty.EXPERT or (
        difficulty is Difficulty.HARD and stream.percent(TRIES_PERCENT)
    )
    steps = max(
        2 if area <= 49 else genre.making.fewest_steps, area // CELLS_FOR_A_STEP[difficulty]
    )
    return Goal(difficulty, steps, with_tries=needs_a_try)


def _anneal(
    genre: Genre, setter: Setter, draft: Draft, goal: Goal, stream: RandomStream
) -> Task[Draft | None]:
    grid = draft.puzzle.grid
    area = grid.rows * grid.cols
    candidate: Draft | None = draft
    cost = best = first = 100 * area
    trouble = idle = 0
    assessed: dict[Draft, Assessment] = {}
    while idle < setter.patience * area:
        idle += 1
        limit = cost
        while stream.percent(SLACK_PERCENT):
            limit += setter.temperature
        if candidate and (price := FLAW_COST * setter.flaws(candidate)) <= limit:
            if not (assessment := assessed.get(candidate)):
                assessment = assess(genre.model(candidate.puzzle), candidate.answer, goal)
                assessed[candidate] = assessment
            price += assessment.cost
            if (
                price <= limit
                and assessment.complete
                and _is_its_base_in_disguise(genre, candidate)
            ):
                price += IDLE_RULE_COST
            if not price and (yield from _confirmed(genre, candidate, goal)):
                return candidate
            if 0 < price <= limit:
                draft, cost, trouble = candidate, price, assessment.trouble
                if goal.with_glances:
                    setter.sharpen(solved=assessment.complete)
                if cost < best:
                    first = cost if best == 100 * area else first
                    best, idle = cost, 0
                    assessed.clear()
            yield 1 - best / first
        candidate = setter.vary(draft, _where_to_vary(grid, trouble, stream))
    return None


def _is_its_base_in_disguise(genre: Genre, draft: Draft) -> bool:
    """Whether a variant's own rule adds nothing: the base rules alone give its one answer."""
    if (base := genre.base) is None:
        return False
    return finish(first_two_answers(base.model(replace(draft.puzzle, genre=base.id)))) == [
        draft.answer
    ]


def _where_to_vary(grid: Grid, trouble: int, stream: RandomStream) -> int:
    if not trouble or stream.percent(15):
        return grid.cells
    return trouble if stream.percent(60) else grid.around(trouble)


def _confirmed(genre: Genre, draft: Draft, goal: Goal) -> Task[bool]:
    """`assess` takes the first try that works and a hint the shortest, so counts can differ."""
    if not (goal.with_tries or goal.with_glances):
        return True
    steps = 0
    for inference in Ladder(Problem(genre, draft.puzzle), draft.answer).above_easy():
        yield None
        if inference and (
            inference.cause is None or inference.difficulty.rank > goal.difficulty.rank
        ):
            return False
        steps += bool(inference and inference.difficulty is goal.difficulty)
    return steps >= goal.steps
