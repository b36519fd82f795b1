"""A new puzzle, from what is asked for."""

from collections.abc import Callable
from dataclasses import replace

from tapa_engine.board.grid import Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.board.size import Size
from tapa_engine.difficulty import EXPERT, Difficulty, any_grade, grade_name, graded
from tapa_engine.errors import PuzzleError
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.explain.repertoire import repertoire
from tapa_engine.generator.annealing import Annealer
from tapa_engine.generator.climb import Climb
from tapa_engine.generator.deepening import Deepener
from tapa_engine.generator.forwards import set_forwards
from tapa_engine.generator.goals import easiest_with, goal_for
from tapa_engine.generator.judging import Judge, Judged
from tapa_engine.generator.sketching import first_sketch, shaped
from tapa_engine.genre import Genre, Problem, style_name
from tapa_engine.random_stream import RandomStream
from tapa_engine.recipe import Context, Sketch, Style, Theme
from tapa_engine.registry import spelling
from tapa_engine.rules.technique import Technique
from tapa_engine.tasks import Task
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say, any_of, quoted

Start = Callable[[Context], Task[Sketch | None]]
FORWARD_TRIES = 10
FIRST_SKETCHES = 40
"""Tries at a first sketch, for each attempt."""
MOVES_IN_ALL, LEAST_AGE, AGE_OF_AN_ATTEMPT = 60_000, 400, 4
"""When to give up, which a large board does only after so many rounds."""
PATIENCE_WITH_NO_WISH = 10
"""A wish may be impossible, but a plain order on offer is not, and a daily has only one seed."""


def generate(
    genre: Genre,
    grid: Grid,
    difficulty: Difficulty,
    seed: str,
    style: str | None = None,
    technique: str | None = None,
) -> Task[Puzzle]:
    refuse_what_is_not_offered(genre, grid, difficulty)
    blank, area = genre.blank(grid.rows, grid.cols), grid.rows * grid.cols
    styles = _styles(genre, grid, difficulty, style)
    wish = _technique(Problem(genre, blank), difficulty, technique) if technique else None
    if wish and not style:
        styles = [each for each in styles if not each.is_set_forwards]
    stream = RandomStream(f"{genre.id}/{grid.cols}/{grid.rows}/{difficulty}/{seed}")
    judge = Judge(genre, goal_for(genre, area, difficulty, wish, stream))
    places = grid.mask(
        at for line in genre.notation.place.lines(grid.rows, grid.cols) for at in line
    )
    attempts, patience = 0, oldest(grid) * (1 if style or technique else PATIENCE_WITH_NO_WISH)
    while judge.goal.age + AGE_OF_AN_ATTEMPT * attempts < patience:
        attempts += 1
        drawn = stream.choice(styles)
        recipe, leniency = genre.making.recipe, judge.goal.leniency
        context = Context(recipe, drawn, blank, genre.rules, places, difficulty, stream, leniency)
        method = _set_forwards if drawn.is_set_forwards else attempt
        if sketch := (yield from method(context, judge)):
            return replace(sketch.puzzle, style=drawn.name if isinstance(drawn, Theme) else "")
    kind = graded(Problem(genre, blank).kind, difficulty)
    if style:
        kind = Say("generator.with-a-style", kind=kind, style=style_name(styles[0].name))
    if wish:
        kind = Say("generator.that-needs", kind=kind, technique=wish.name)
    raise PuzzleError(Say("generator.none-found", kind=kind))


def oldest(grid: Grid) -> int:
    """The age of a goal at which to give up."""
    return max(LEAST_AGE, MOVES_IN_ALL // (grid.rows * grid.cols))


def attempt(context: Context, judge: Judge, start: Start = first_sketch) -> Task[Sketch | None]:
    if judge.goal.difficulty is not EXPERT:
        return (yield from _annealed(context, judge, start))
    sketch = yield from _annealed(context, Judge(judge.genre, judge.goal.groundwork()), start)
    deep = sketch and (yield from Deepener(context, judge).deepened(sketch))
    return deep.sketch if deep else None


def _set_forwards(context: Context, judge: Judge) -> Task[Sketch | None]:
    """A try at it is quick, so it keeps the first that meets its aims and its goal."""
    goal = judge.goal._replace(margin=None, a_try=False)
    for _ in range(FORWARD_TRIES):
        sketch = yield from set_forwards(context)
        if sketch and not context.misses(sketch).firm:
            problem = Problem(judge.genre, sketch.puzzle)
            climb = Climb(Reasoner(problem, sketch.answer), goal.top, goal.tries)
            yield from climb.as_hints_would()
            if not goal.cost(climb):
                return sketch
    judge.goal = judge.goal.aged(FORWARD_TRIES).relaxed()
    return None


def _annealed(context: Context, judge: Judge, start: Start) -> Task[Sketch | None]:
    for _ in range(FIRST_SKETCHES):
        if sketch := (yield from start(context)):
            break
    if not (sketch := sketch and (yield from shaped(context, sketch))):
        return None
    judge.goal = judge.goal._replace(margin=0)
    judged: Judged | None = yield from judge.judged(Problem(judge.genre, sketch.puzzle), sketch)
    while judged:
        annealer = Annealer(context, judge, judged)
        if not (sketch := (yield from annealer.finished())) or not annealer.is_too_easy:
            return sketch
        judged = yield from Deepener(context, judge).deepened(sketch)
        if judged and not judged.cost:
            return judged.sketch
    return None


def refuse_what_is_not_offered(genre: Genre, grid: Grid, difficulty: Difficulty) -> None:
    sides = genre.making.sides
    if grid.rows not in sides or grid.cols not in sides:
        offered = (
            Say("generator.range-of-sides", least=sides[0], most=sides[-1])
            if isinstance(sides, range)
            else Say("generator.choice-of-sides", sides=any_of(sides))
        )
        raise PuzzleError(
            Say(
                "generator.size-not-offered",
                genre=genre.title,
                offered=offered,
                rows=grid.rows,
                cols=grid.cols,
            )
        )
    if difficulty not in genre.difficulties:
        raise PuzzleError(
            Say(
                "generator.grade-not-offered",
                genre=genre.title,
                choices=any_grade(genre.difficulties),
                grade=grade_name(difficulty),
            )
        )


def _styles(genre: Genre, grid: Grid, difficulty: Difficulty, name: str | None) -> list[Style]:
    styles = genre.making.recipe.styles
    if not name:
        return [each for each in styles if each.is_drawn and each.suits(grid, difficulty)]
    style = next((each for each in styles if spelling(each.name) == spelling(name)), None)
    if style is None:
        raise PuzzleError(
            Say(
                "generator.unknown-style",
                given=quoted(name),
                genre=genre.title,
                choices=any_of(map(quoted, genre.styles)),
            )
        )
    if style.easiest.rank > difficulty.rank:
        raise PuzzleError(
            Say(
                "generator.style-is-harder",
                genre=genre.title,
                style=style_name(style.name),
                grade=grade_name(style.easiest),
            )
        )
    if not style.suits(grid, difficulty):
        size = graded(str(Size(grid.rows, grid.cols)), difficulty)
        raise PuzzleError(
            Say("generator.style-does-not-fit", style=style_name(style.name), size=size)
        )
    return [style]


def _technique(problem: Problem, difficulty: Difficulty, name: str) -> Technique:
    known, genre = [each.technique for each in repertoire(problem)], problem.genre
    technique = next((each for each in known if spelling(name) in _spellings(each)), None)
    if technique is None:
        raise PuzzleError(
            Say(
                "generator.unknown-technique",
                given=quoted(name),
                genre=genre.title,
                choices=any_of(quoted(each.name) for each in known),
            )
        )
    if (least := easiest_with(technique)).rank > difficulty.rank:
        raise PuzzleError(
            Say("generator.technique-is-harder", technique=technique.name, grade=grade_name(least))
        )
    return technique


def _spellings(technique: Technique) -> tuple[str, str]:
    """A caller may give a technique's key, or its English name."""
    return spelling(technique.key), spelling(written(technique.name))
