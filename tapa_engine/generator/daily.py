"""The puzzle of the day."""

from contextlib import suppress
from datetime import date

from tapa_engine.board.grid import grid_of
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EXPERT, Difficulty, any_grade, grade_name
from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Genre
from tapa_engine.recipe import Theme
from tapa_engine.tasks import Task
from tapa_engine.words.say import Say


def daily(day: date, genre: Genre, difficulty: Difficulty) -> Task[Puzzle]:
    if difficulty not in genre.making.dailies:
        raise PuzzleError(
            Say(
                "generator.no-such-daily",
                genre=genre.title,
                grade=grade_name(difficulty),
                choices=any_grade(genre.making.dailies),
            )
        )
    if genre.making.daily_recipe and difficulty is not EXPERT:
        return genre.making.daily_recipe(day, difficulty)
    return _generated(day, genre, difficulty)


def _generated(day: date, genre: Genre, difficulty: Difficulty) -> Task[Puzzle]:
    """Where there are themes to go round, each day of the week has its own."""
    from tapa_engine.generator.orders import generate  # The page's first board would pay.

    side, seed = genre.making.dailies[difficulty], f"daily {day.year}-{day.month}-{day.day}"
    grid, styles = grid_of(side, side), genre.making.recipe.styles
    themes = [
        each.name
        for each in styles
        if isinstance(each, Theme) and each.may_be_drawn(grid, difficulty)
    ]
    if len(themes) > 1:
        with suppress(PuzzleError):  # A daily has only one seed, and must come.
            return (
                yield from generate(
                    genre, grid, difficulty, seed, themes[day.weekday() % len(themes)]
                )
            )
    return (yield from generate(genre, grid, difficulty, seed))
