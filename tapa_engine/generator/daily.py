"""The puzzle of the day."""

from datetime import date

from tapa_engine.board.grid import grid_of
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import Difficulty, any_grade, grade_name
from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Genre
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
    if genre.making.daily_recipe:
        return genre.making.daily_recipe(day, difficulty)
    from tapa_engine.generator.orders import generate  # The page's first board would pay.

    side = genre.making.dailies[difficulty]
    seed = f"daily {day.year}-{day.month}-{day.day}"
    return generate(genre, grid_of(side, side), difficulty, seed)
