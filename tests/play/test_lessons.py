"""How to play, Learn, the hints and the manual share one list of techniques."""

import pytest

import tapa_engine as te
from tapa_engine.board.naming import cell_name
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.explain.repertoire import repertoire
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import course_of, entries_in, example_of, exercises_of
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tools.technique_table import MANUAL, manual

LADDER = {
    **dict.fromkeys(["Zero", "Saturated", "Ring agree", "Avoid 2×2"], "easy"),
    "Shared cells": "medium",
    **dict.fromkeys(["Unreachable", "Sealed", "Bridge", "One careful try"], "hard"),
    "Long try": "expert",
}
EVERY_GENRE = pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)


@EVERY_GENRE
def test_there_is_a_lesson_for_just_the_techniques_that_hints_can_name(genre):
    lessons = exercises_of(genre)
    problems = [example_of(genre), *(lesson.problem for lesson in lessons)]
    named = {each.technique.key for problem in problems for each in repertoire(problem)}
    assert sorted(lesson.technique.key for lesson in lessons) == sorted(named)
    for technique, idea, problem, start, step, answer in lessons:
        assert problem.genre is genre
        assert te.solve(problem.puzzle).status == "unique"
        assert step.technique.key == technique.key
        assert start.joined(step.decided).agree_with(answer)
        assert "{" not in written(idea) + written(step.sentence)


def test_tapas_ladder_is_as_released_and_each_of_its_steps_is_the_easiest_in_its_lesson():
    lessons = {written(each.technique.name): each for each in exercises_of(GENRES.find("tapa"))}
    assert {name: lessons[name].step.technique.grade for name in LADDER} == LADDER
    for name in list(LADDER)[:-1]:
        technique, _, problem, start, step, answer = lessons[name]
        hint = finish(Reasoner(problem, answer).easiest(problem.model.given.joined(start)))
        assert hint.technique.key == technique.key
        decided = problem.grid.cells_of(step.decided.known)
        assert all(cell_name(cell) in written(step.sentence) for cell in decided)


@pytest.mark.parametrize(
    ("genre", "technique", "said"),
    [
        ("tapa", "Zero", "every cell round it is white"),
        ("tapa-pata", "Zero", "every cell round it is shaded"),
        ("tapa-balance", "Balance", "one side"),
        ("sukoro", "Only one fits", "filled"),
        ("fobidoshi", "Way out", "group of circles"),
    ],
)
def test_a_lesson_teaches_the_genres_own_rule_in_its_own_words(genre, technique, said):
    ideas = {
        written(each.technique.name): written(each.idea)
        for each in exercises_of(GENRES.find(genre))
    }
    assert said in ideas[technique]


@EVERY_GENRE
def test_a_course_has_at_most_twelve_lessons_which_hold_each_technique_once(genre):
    course = course_of(genre)
    inside = sorted(key for lesson in course for key in lesson.techniques)
    assert inside == sorted(entry.technique for entry in entries_in(genre))
    assert len({written(lesson.name) for lesson in course}) == len(course) <= 12


def test_the_manual_lists_the_same_techniques():
    assert MANUAL.read_text(encoding="utf-8") == manual(), "run python -m tools.technique_table"
