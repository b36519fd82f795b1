"""A new puzzle, from what is asked for."""

from collections.abc import Callable
from dataclasses import replace

from tapa_engine.board.grid import Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EXPERT, Difficulty
from tapa_engine.errors import PuzzleError
from tapa_engine.explain.repertoire import repertoire
from tapa_engine.generator.annealing import Annealer
from tapa_engine.generator.deepening import Deepener
from tapa_engine.generator.goals import easiest_with, goal_for
from tapa_engine.generator.judging import Judge, Judged
from tapa_engine.generator.sketching import first_sketch, shaped
from tapa_engine.genre import Genre, Problem
from tapa_engine.random_stream import RandomStream
from tapa_engine.recipe import Sketch, Studio, Style
from tapa_engine.registry import spelling
from tapa_engine.rules.technique import Technique
from tapa_engine.tasks import Task
from tapa_engine.wording import listed
from tapa_engine.words.reader import written
from tapa_engine.words.say import quoted

Start = Callable[[Studio], Task[Sketch | None]]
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
    styles = _styles(genre, difficulty, style)
    wish = _technique(Problem(genre, blank), difficulty, technique) if technique else None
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
        studio = Studio(recipe, drawn, blank, genre.rules, places, difficulty, stream, leniency)
        if sketch := (yield from attempt(studio, judge)):
            return replace(sketch.puzzle, style=drawn.name)
    wishes = f" with {styles[0].name}" * bool(style) + (f" that needs {wish.name}" if wish else "")
    raise PuzzleError(
        f"No {difficulty} {genre.name} of {grid.rows}×{grid.cols}{wishes} was found. "
        "Try another seed, size or grade."
    )


def oldest(grid: Grid) -> int:
    """The age of a goal at which to give up."""
    return max(LEAST_AGE, MOVES_IN_ALL // (grid.rows * grid.cols))


def attempt(studio: Studio, judge: Judge, start: Start = first_sketch) -> Task[Sketch | None]:
    if judge.goal.difficulty is not EXPERT:
        return (yield from _annealed(studio, judge, start))
    sketch = yield from _annealed(studio, Judge(judge.genre, judge.goal.groundwork()), start)
    deep = sketch and (yield from Deepener(studio, judge).deepened(sketch))
    return deep.sketch if deep else None


def _annealed(studio: Studio, judge: Judge, start: Start) -> Task[Sketch | None]:
    for _ in range(FIRST_SKETCHES):
        if sketch := (yield from start(studio)):
            break
    if not (sketch := sketch and (yield from shaped(studio, sketch))):
        return None
    judge.goal = judge.goal._replace(margin=0)
    judged: Judged | None = yield from judge.judged(Problem(judge.genre, sketch.puzzle), sketch)
    while judged:
        annealer = Annealer(studio, judge, judged)
        if not (sketch := (yield from annealer.finished())) or not annealer.is_too_easy:
            return sketch
        judged = yield from Deepener(studio, judge).deepened(sketch)
        if judged and not judged.cost:
            return judged.sketch
    return None


def refuse_what_is_not_offered(genre: Genre, grid: Grid, difficulty: Difficulty) -> None:
    sides = genre.making.sides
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


def _styles(genre: Genre, difficulty: Difficulty, name: str | None) -> list[Style]:
    styles = genre.making.recipe.styles
    if not name:
        return [style for style in styles if style.easiest.rank <= difficulty.rank]
    style = next((each for each in styles if spelling(each.name) == spelling(name)), None)
    if style is None:
        choices = listed([quoted(each) for each in genre.styles], "or")
        raise PuzzleError(f"{quoted(name)} is not a style of {genre.name}: choose {choices}.")
    if style.easiest.rank > difficulty.rank:
        raise PuzzleError(f"{genre.name} with {style.name} is {style.easiest} at least.")
    return [style]


def _technique(problem: Problem, difficulty: Difficulty, name: str) -> Technique:
    known, genre = [each.technique for each in repertoire(problem)], problem.genre
    technique = next(
        (each for each in known if spelling(written(each.name)) == spelling(name)), None
    )
    if technique is None:
        choices = listed([quoted(written(each.name)) for each in known], "or")
        raise PuzzleError(f"{quoted(name)} is not a technique of {genre.name}: choose {choices}.")
    if (least := easiest_with(technique)).rank > difficulty.rank:
        raise PuzzleError(f"A puzzle that needs {written(technique.name)} is {least} at least.")
    return technique
