"""Which rule set a grid belongs to, when it does not say."""

from itertools import islice

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import read
from tapa_engine.genres import NAMES
from tapa_engine.logic.model import Model
from tapa_engine.logic.verdict import first_two_answers
from tapa_engine.tasks import Task

SEARCH_STEPS = 4000
"""Under the wrong rules a grid is often loose, and its verdict not worth waiting for."""


def genres_with_one_answer(text: str) -> Task[list[str]]:
    fitting = []
    for number, genre in enumerate(NAMES):
        yield number / len(NAMES)
        try:
            puzzle = read(text, genre).puzzle
        except PuzzleError:
            continue
        answers: list[int] = []
        search = first_two_answers(Model.of(puzzle), answers)
        yield from islice(search, SEARCH_STEPS)
        if len(answers) == 1 and not list(islice(search, 1)):
            fitting.append(genre)
    return fitting
