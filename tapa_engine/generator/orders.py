"""A new puzzle, from what is asked for."""

from dataclasses import replace
from itertools import count, islice

from tapa_engine.board.grid import Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.board.size import Size
from tapa_engine.difficulty import Difficulty, any_grade, grade_name, graded
from tapa_engine.errors import PuzzleError
from tapa_engine.explain.repertoire import repertoire
from tapa_engine.generator.attempts import attempt
from tapa_engine.generator.goals import easiest_with, goal_for
from tapa_engine.genre import Genre, Problem, style_name
from tapa_engine.random_stream import RandomStream
from tapa_engine.recipe import Context, Style, Theme
from tapa_engine.registry import spelling
from tapa_engine.rules.technique import Technique
from tapa_engine.tasks import Task
from tapa_engine.words.catalogues import ENGLISH
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say, any_of, quoted

ATTEMPTS, CELLS_IN_ALL = 15, 6000
"""It gives up after so many attempts, or on a small board after as many as make up those cells."""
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
    stream = RandomStream(f"{genre.id}/{grid.cols}/{grid.rows}/{difficulty}/{seed}")
    goal = goal_for(genre, area, difficulty, wish, stream)
    places = grid.mask(
        at for line in genre.notation.place.lines(grid.rows, grid.cols) for at in line
    )
    attempts = max(ATTEMPTS, CELLS_IN_ALL // area)
    attempts *= 1 if style or technique else PATIENCE_WITH_NO_WISH
    # An attempt on a large board is dear, so it starts as if some had failed.
    for failures in islice(count(min(7, max(0, area - 100) // 40)), attempts):
        drawn = stream.choice(styles)
        context = Context(
            genre.making.recipe, drawn, blank, genre.rules, places, difficulty, stream, failures
        )
        if sketch := (yield from attempt(context, genre, goal.eased(failures))):
            return replace(sketch.puzzle, style=drawn.name if isinstance(drawn, Theme) else "")
    kind = graded(Problem(genre, blank).kind, difficulty)
    if style:
        kind = Say("generator.with-a-style", kind=kind, style=style_name(styles[0].name))
    if wish:
        kind = Say("generator.that-needs", kind=kind, technique=wish.name)
    raise PuzzleError(Say("generator.none-found", kind=kind))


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
        quick = (each for each in styles if difficulty not in each.slow_at)
        return [each for each in quick if each.may_be_drawn(grid, difficulty)]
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


def _spellings(technique: Technique) -> tuple[str, ...]:
    """A caller may give a technique's key, its English name, or that in the call's language."""
    names = technique.key, written(technique.name, ENGLISH), written(technique.name)
    return tuple(map(spelling, names))
