"""Which rule set a grid belongs to, when it does not say."""

from itertools import islice

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import read
from tapa_engine.registry import Registry
from tapa_engine.solver.verdict import first_two_answers
from tapa_engine.tasks import Task

SEARCH_STEPS = 4000
"""Under the wrong rules a grid is often loose, and its verdict not worth waiting for."""


def genres_with_one_answer(text: str, genres: Registry) -> Task[list[str]]:
    fitting = []
    for number, genre in enumerate(genres.names):
        yield number / len(genres.names)
        try:
            model = read(text, genres, genre).problem.model
        except PuzzleError:
            continue
        answers: list[int] = []
        search = first_two_answers(model, answers)
        yield from islice(search, SEARCH_STEPS)
        if len(answers) == 1 and not list(islice(search, 1)):
            fitting.append(genre)
    return fitting
