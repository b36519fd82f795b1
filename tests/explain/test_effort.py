"""The rating of a person's effort."""

from dataclasses import replace
from statistics import mean

import pytest

import tapa_engine as te
from tapa_engine.difficulty import stars
from tapa_engine.explain.effort import WEIGHTS, effort_of
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import tutorial_of
from tapa_engine.tasks import finish
from tests.boards import HARD, SMALL, problem_of


def test_effort_rises_with_the_grade_and_with_the_size():
    def usual(side, grade):
        return mean(te.rate(te.generate("tapa", side, side, grade, seed)) for seed in range(3))

    assert usual(6, "easy") < usual(10, "easy") < usual(10, "hard")


def test_the_weights_say_what_a_solver_would():
    assert min(WEIGHTS.is_a_try, WEIGHTS.chain, WEIGHTS.ways, WEIGHTS.basis, WEIGHTS.blank) > 0
    assert max(WEIGHTS.on_offer, WEIGHTS.practice) < 0


def test_a_title_plays_no_part_and_the_dearest_step_is_the_try():
    puzzle = te.load(HARD)
    assert te.rate(replace(puzzle, title="Very hard", author="A master")) == te.rate(puzzle)
    costs = finish(effort_of(problem_of(puzzle))).costs
    assert max(costs) > 3 * sorted(costs)[len(costs) // 2]


@pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
def test_a_tutorial_has_few_stars(genre):
    assert stars(te.rate(tutorial_of(genre).puzzle)) <= 2


def test_only_a_puzzle_with_one_answer_is_rated_and_it_can_time_out():
    with pytest.raises(te.PuzzleError, match="more than one"):
        te.rate(te.load("tapa/2/2/1i"))
    with pytest.raises(TimeoutError):
        te.rate(te.load(SMALL), timeout=0)
