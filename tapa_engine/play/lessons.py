"""A lesson for each technique: a position, and one step to find."""

from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.arguments import Argument, argument_for
from tapa_engine.explain.repertoire import inference_by, repertoire
from tapa_engine.formats.answers import marks_from_signs
from tapa_engine.formats.links import read_query
from tapa_engine.genre import Genre, Problem
from tapa_engine.rules.technique import Technique
from tapa_engine.solver.verdict import first_two_answers
from tapa_engine.tasks import Task, finish
from tapa_engine.words.catalogues import PACKAGES
from tapa_engine.words.say import Text

LESSONS = "lessons.txt"
"""The file in a genre's folder. `tools/find_lessons.py` writes it, an `Entry` a line."""


class Entry(NamedTuple):
    technique: str
    """The technique's key."""
    query: str
    """A puzzle, as the part of its link after the genre."""
    picture: str
    """Marks from which the technique applies: rows of signs, parted by `/`, with `x` for a dot."""


class Lesson(NamedTuple):
    technique: Technique
    idea: Text
    problem: Problem
    start: Marks
    step: Argument
    answer: Bitboard


def example_of(genre: Genre) -> Problem:
    return read_query(genre, genre.example)


def solved_example(genre: Genre) -> Task[tuple[Problem, Marks]]:
    example = example_of(genre)
    return example, Marks((yield from first_two_answers(example.model))[0])


def lesson_number(genre: Genre, key: str) -> int:
    """The number of a technique's lesson, or of the first if it has none.

    An address may spell a key without its hyphens, and `2x2` as `22`.
    """

    def spelt(text: str) -> str:
        return text.lower().replace("-", "").replace("2x2", "22")

    keys = [spelt(lesson.technique.key) for lesson in lessons_of(genre)]
    return keys.index(spelt(key)) if spelt(key) in keys else 0


@cache
def lessons_of(genre: Genre) -> list[Lesson]:
    """A genre's lessons, the easiest first."""
    lessons = (set_up(genre, entry) for entry in lesson_entries(genre))
    return sorted(lessons, key=lambda each: (each.technique.grade.rank, each.technique.order))


def lesson_entries(genre: Genre) -> list[Entry]:
    text = (get_data(PACKAGES[genre.id], LESSONS) or b"").decode()
    return [Entry(*line.split()) for line in text.splitlines()]


def set_up(genre: Genre, entry: Entry) -> Lesson:
    problem = read_query(genre, entry.query)
    model, grid = problem.model, problem.grid
    signs = dict(zip(grid.all_cells(), entry.picture.replace("/", ""), strict=True))
    start = marks_from_signs(problem, signs)
    answer = finish(first_two_answers(model))[0]
    inference = inference_by(entry.technique, problem, model.given.joined(start), answer)
    if inference is None or not start.agree_with(answer):
        raise LookupError(f"{entry} of {genre.id} does not apply.")
    (taught,) = (each for each in repertoire(problem) if each.technique.key == entry.technique)
    return Lesson(*taught, problem, start, argument_for(problem, inference), answer)
