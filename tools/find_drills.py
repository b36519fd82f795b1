"""Writes a genre's drills and its tutorial: python -m tools.find_drills [ID ...]

A drill is a position from the solve of a generated puzzle, at which Hint names the technique.
"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product

import tapa_engine as te
from tapa_engine.board.grid import grid_of
from tapa_engine.difficulty import EASY, EXPERT, HARD, MEDIUM
from tapa_engine.errors import PuzzleError
from tapa_engine.explain.coach import next_step
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.formats.links import link_query, read_query
from tapa_engine.generator import orders
from tapa_engine.genre import Genre, Problem
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import (
    DRILLS,
    TUTORIAL,
    Entry,
    Lesson,
    course_of,
    entries_in,
    example_of,
    lesson_with,
    position_of,
)
from tapa_engine.solver.verdict import first_two_answers
from tapa_engine.tasks import finish, timed
from tools.find_exercises import folder_of, picture_of

SEEDS = 4
FOR_EACH_LESSON = 4
TUTORIAL_SEEDS = 12
FEWEST_TUTORIAL_STEPS = 3


def ready_puzzles(genre: Genre) -> Iterator[Problem]:
    yield from (read_query(genre, query) for query in {each.query: 0 for each in entries_in(genre)})
    for seed, grade in product(range(SEEDS), (MEDIUM, HARD)):
        yield Problem(genre, te.generate(genre.id, 6, 6, grade, f"drill {seed}"))


def drills_in(problem: Problem) -> Iterator[Entry]:
    (answer,) = finish(first_two_answers(problem.model))
    query = link_query(problem).partition("/")[2]
    for step in finish(Reasoner(problem, answer).whole_solve()):
        is_worth_finding = answer & ~step.before.on and step.decided.known & problem.grid.cells
        if step.cause and is_worth_finding:
            entry = Entry(step.technique.key, query, picture_of(problem, step.before))
            # A picture cannot hold the options that are ruled out, so the step is sought again.
            marks = problem.model.given.joined(position_of(problem.genre, entry)[1])
            again = finish(Reasoner(problem, answer).easiest(marks))
            if again and again.technique.key == entry.technique and again.technique.grade != EXPERT:
                yield entry


def distance_from_half_done(entry: Entry) -> float:
    """Late in a solve there is nowhere else to look, and at its start no marks to read."""
    return abs(entry.picture.count(".") / len(entry.picture) - 0.5)


def drills(genre: Genre) -> list[Entry]:
    """A few for each lesson, from as many puzzles as can be."""
    found: dict[Lesson | None, dict[str, Entry]] = {lesson: {} for lesson in course_of(genre)}
    for problem in ready_puzzles(genre):
        for entry in sorted(drills_in(problem), key=distance_from_half_done, reverse=True):
            found[lesson_with(genre, entry.technique)][entry.query] = entry
    return [entry for each in found.values() for entry in list(each.values())[-FOR_EACH_LESSON:]]


def tutorial(genre: Genre) -> Problem:
    """The tiny easy puzzle that teaches most in the fewest taps."""
    tiny = replace(genre, making=replace(genre.making, generated_sides=range(4, 7)))
    for side in (4, 5, 6):
        made = []
        for seed in range(TUTORIAL_SEEDS):
            with suppress(PuzzleError, TimeoutError):
                task = orders.generate(tiny, grid_of(side, side), EASY, f"tutorial {seed}")
                problem = Problem(genre, finish(timed(task, 0.5)))
                made.append((coached(problem), problem))
        if made := [each for each in made if len(each[0]) >= FEWEST_TUTORIAL_STEPS]:
            return min(made, key=lambda each: len(each[0]) - 2 * len(set(each[0])))[1]
    return example_of(genre)


def coached(problem: Problem) -> list[str]:
    """The technique of each hint, from the empty board to the win."""
    (answer,) = finish(first_two_answers(problem.model))
    reasoner, marks, keys = Reasoner(problem, answer), problem.model.given, []
    while answer & ~marks.on:
        step = finish(next_step(reasoner, marks))
        marks = marks.joined(step.decided)
        keys.append(step.technique.key)
    return keys


if __name__ == "__main__":
    for genre in map(GENRES.find, sys.argv[1:] or GENRES.names):
        lines = "".join(" ".join(entry) + "\n" for entry in drills(genre))
        (folder_of(genre) / DRILLS).write_text(lines, encoding="utf-8")
        query = link_query(tutorial(genre)).partition("/")[2]
        (folder_of(genre) / TUTORIAL).write_text(query + "\n", encoding="utf-8")
