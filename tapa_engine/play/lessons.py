"""A lesson for each technique: a position, and one step to find."""

import re
from functools import cache
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.repertoire import inference_by, repertoire
from tapa_engine.explain.steps import Step, describe
from tapa_engine.formats.answers import marks_from_signs
from tapa_engine.formats.links import read_query
from tapa_engine.genre import Genre, Problem
from tapa_engine.registry import spelling
from tapa_engine.rules.technique import Technique
from tapa_engine.solver.verdict import first_two_answers
from tapa_engine.tasks import Task, finish


class Lesson(NamedTuple):
    technique: Technique
    problem: Problem
    start: Marks
    step: Step
    answer: Bitboard


def example_of(genre: Genre) -> Problem:
    return read_query(genre, genre.guide.example)


def solved_example(genre: Genre) -> Task[tuple[Problem, Marks]]:
    example = example_of(genre)
    return example, Marks((yield from first_two_answers(example.model))[0])


def lesson_number(genre: Genre, technique: str) -> int:
    """That of the first lesson, for a name that has none."""
    names = [spelling(lesson.technique.name) for lesson in lessons_of(genre)]
    return names.index(spelling(technique)) if spelling(technique) in names else 0


@cache
def lessons_of(genre: Genre) -> list[Lesson]:
    """In the order of the ladder."""
    lessons = (set_up(genre, *entry) for entry in lesson_entries(genre))
    return sorted(lessons, key=lambda each: (each.technique.grade.rank, each.technique.order))


def lesson_entries(genre: Genre) -> list[tuple[str, str, str]]:
    return re.findall(r"(\S.*): (\S+)\s+(\S+)", genre.guide.lessons)


def set_up(genre: Genre, name: str, query: str, picture: str) -> Lesson:
    problem = read_query(genre, query)
    model, grid = problem.model, problem.grid
    signs = dict(zip(grid.all_cells(), picture.replace("/", ""), strict=True))
    start = marks_from_signs(problem, signs)
    answer = finish(first_two_answers(model))[0]
    inference = inference_by(name, problem, model.given.joined(start), answer)
    if inference is None or not start.agree_with(answer):
        raise LookupError(f"{name} does not apply in {genre.name}'s lesson for it.")
    (technique,) = (each for each in repertoire(problem) if each.name == name)
    return Lesson(technique, problem, start, describe(problem, inference), answer)
