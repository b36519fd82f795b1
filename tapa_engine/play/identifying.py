"""What a grid may have been meant as, when its text leaves its rule set or its size in doubt."""

from collections.abc import Iterator
from itertools import islice, product

from tapa_engine.board.puzzle import Place
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import impossibility, read
from tapa_engine.genre import Problem
from tapa_engine.registry import Registry
from tapa_engine.solver.verdict import first_two_answers
from tapa_engine.tasks import Task
from tapa_engine.words.say import Say, Text, sentences

SEARCH_STEPS = 4000
"""Under the wrong rules a grid is often loose, and its verdict not worth waiting for."""
MOST_STRAY_LINES = 2
"""At each edge."""


def count_answers(problem: Problem) -> Task[int | None]:
    """Up to two, or None if a short search does not settle it."""
    answers: list[int] = []
    search = first_two_answers(problem.model, answers)
    yield from islice(search, SEARCH_STEPS)
    return None if list(islice(search, 1)) else len(answers)


def genres_with_one_answer(text: str, genres: Registry) -> Task[list[str]]:
    fitting = []
    for number, genre in enumerate(genres.names):
        yield number / len(genres.names)
        try:
            problem = read(text, genres, assumed=genre).problem
        except PuzzleError:
            continue
        if (yield from count_answers(problem)) == 1:
            fitting.append(genre)
    return fitting


def trimmed_to_one_answer(problem: Problem) -> Task[Problem | None]:
    """The puzzle less some empty lines at its edges, if that leaves one answer. Square is best."""
    for trimmed in _trimmings(problem):
        if not impossibility(trimmed) and (yield from count_answers(trimmed)) == 1:
            return trimmed
    return None


def stray_separators(problem: Problem, trimmed: Problem) -> Text:
    unsound = Say("play.no-single-answer-as", kind=problem.kind)
    return sentences(unsound, Say("play.stray-separators", kind=trimmed.kind))


def _trimmings(problem: Problem) -> Iterator[Problem]:
    genre, puzzle = problem.genre, problem.puzzle
    if not puzzle.clues or puzzle.rooms or puzzle.pivot:
        return
    first = -1 if genre.notation.place is Place.POINT else 0
    rows, cols = zip(*(cell for cell, _ in puzzle.clues), strict=True)
    # Stray separators most often follow the grid, so its bottom and right are cut first.
    empty = (
        min(rows) - first,
        min(cols) - first,
        puzzle.rows - 1 - max(rows),
        puzzle.cols - 1 - max(cols),
    )
    cuts = product(*(range(min(lines, MOST_STRAY_LINES) + 1) for lines in empty))

    def unlikeliness(cut: tuple[int, ...]) -> tuple[bool, int]:
        top, left, bottom, right = cut
        return puzzle.rows - top - bottom != puzzle.cols - left - right, sum(cut)

    for top, left, bottom, right in sorted(filter(any, cuts), key=unlikeliness):
        try:
            blank = genre.blank(puzzle.rows - top - bottom, puzzle.cols - left - right)
        except PuzzleError:
            continue
        clues = {(row - top, col - left): clue for (row, col), clue in puzzle.clues}
        yield Problem(genre, genre.notation.with_clues(blank, clues))
