"""A genre's course, and the positions that teach it. Its data files lie in the genre's folder."""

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
from tapa_engine.tasks import finish
from tapa_engine.words.catalogues import PACKAGES
from tapa_engine.words.say import Say, Text

COURSE = "course.txt"
"""A line for each lesson: the entry that names it, and the keys of the techniques inside it."""
EXERCISES = "exercises.txt"
"""An `Entry` for each technique. `tools/find_exercises.py` writes it."""
DRILLS = "drills.txt"
"""Entries at which the technique is the way on in a solve. `tools/find_drills.py` writes it."""
TUTORIAL = "tutorial.txt"
"""A tiny puzzle for a first visit, which `tools/find_drills.py` also writes."""


class Lesson(NamedTuple):
    """One idea. The first of its techniques teaches it, and the others are finer forms of it."""

    name: Say
    techniques: tuple[str, ...]


class Entry(NamedTuple):
    technique: str
    """The technique's key."""
    query: str
    """A puzzle, as the part of its link after the genre."""
    picture: str
    """Marks from which the technique applies: rows of signs, parted by `/`, with `x` for a dot."""


class Exercise(NamedTuple):
    """A position, and a step to find in it."""

    technique: Technique
    idea: Text
    problem: Problem
    start: Marks
    step: Argument
    answer: Bitboard


def example_of(genre: Genre) -> Problem:
    return read_query(genre, genre.example)


def tutorial_of(genre: Genre) -> Problem:
    return read_query(genre, _lines(genre, TUTORIAL)[0][0])


@cache
def course_of(genre: Genre) -> list[Lesson]:
    return [Lesson(Say(name), tuple(keys)) for name, *keys in _lines(genre, COURSE)]


def lesson_with(genre: Genre, key: str) -> Lesson | None:
    return next((lesson for lesson in course_of(genre) if key in lesson.techniques), None)


def technique_named(genre: Genre, spelt: str) -> str:
    """The key of a technique in an address, or else of the genre's first.

    An address may spell a key without its hyphens, and `2x2` as `22`.
    """

    def plain(text: str) -> str:
        return text.lower().replace("-", "").replace("2x2", "22")

    keys = [key for lesson in course_of(genre) for key in lesson.techniques]
    return next((key for key in keys if plain(key) == plain(spelt)), keys[0])


def entries_in(genre: Genre, file: str = EXERCISES) -> list[Entry]:
    return [Entry(*line) for line in _lines(genre, file)]


@cache
def exercise_of(genre: Genre, key: str) -> Exercise:
    (entry,) = (each for each in entries_in(genre) if each.technique == key)
    return set_up(key, *position_of(genre, entry))


def exercises_of(genre: Genre) -> list[Exercise]:
    """An exercise for each of a genre's techniques, the easiest first."""
    return [exercise_of(genre, entry.technique) for entry in entries_in(genre)]


def position_of(genre: Genre, entry: Entry) -> tuple[Problem, Marks]:
    problem = read_query(genre, entry.query)
    signs = dict(zip(problem.grid.all_cells(), entry.picture.replace("/", ""), strict=True))
    return problem, marks_from_signs(problem, signs)


def set_up(key: str, problem: Problem, start: Marks) -> Exercise:
    answer = finish(first_two_answers(problem.model))[0]
    inference = inference_by(key, problem, problem.model.given.joined(start), answer)
    if inference is None or not start.agree_with(answer):
        raise LookupError(key, problem.puzzle, start)
    (taught,) = (each for each in repertoire(problem) if each.technique.key == key)
    return Exercise(*taught, problem, start, argument_for(problem, inference), answer)


def _lines(genre: Genre, file: str) -> list[list[str]]:
    text = (get_data(PACKAGES[genre.id], file) or b"").decode()
    return [line.split() for line in text.splitlines()]
