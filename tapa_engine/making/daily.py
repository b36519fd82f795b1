"""The puzzle of the day."""

from datetime import date

from tapa_engine.board.grid import grid_of
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Genre
from tapa_engine.making.generator import generate
from tapa_engine.rules.wording import listed
from tapa_engine.tasks import Task


def daily(day: date, genre: Genre, difficulty: Difficulty) -> Task[Puzzle]:
    if difficulty not in genre.dailies:
        raise PuzzleError(
            f"{genre.name} has no {difficulty} daily: choose {listed(list(genre.dailies), 'or')}."
        )
    if genre.daily_recipe:
        return genre.daily_recipe(day, difficulty)
    side = genre.dailies[difficulty]
    seed = f"daily {day.year}-{day.month}-{day.day}"
    return generate(genre, grid_of(side, side), difficulty, seed)
