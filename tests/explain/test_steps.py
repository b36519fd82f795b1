import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tapa_engine as te
from tapa_cli.bench.oracle import oracle_answers
from tapa_engine.explain.closure import Closure
from tapa_engine.formats.answers import read_answer
from tapa_engine.tasks import finish
from tests.boards import (
    HARD,
    SMALL,
    all_answers,
    assert_steps_are_sound,
    model_of,
    problem_of,
    tapas,
)


@pytest.mark.slow
@given(tapas(16), st.randoms(use_true_random=False))
@settings(max_examples=250)
def test_no_step_contradicts_an_answer_that_has_the_marks_it_rests_on(puzzle, random):
    model, grid = model_of(puzzle), puzzle.grid
    answers = [read_answer(problem_of(puzzle).marking, rows) for rows in oracle_answers(puzzle, 0)]
    board = random.choice(answers) if answers else grid.cells & ~model.given.off
    assert_steps_are_sound(model, answers, board, random)


@pytest.mark.parametrize("link", [SMALL, HARD])
def test_explain_decides_each_cell_once_from_earlier_marks(link):
    puzzle = te.load(link)
    (answer,) = te.solve(puzzle).answers
    known = dict.fromkeys(dict(puzzle.clues), ".")
    for step in te.explain(puzzle):
        assert set(step.basis) <= known.keys()
        assert not set(step.shaded + step.cleared) & known.keys()
        known |= dict.fromkeys(step.shaded, "#") | dict.fromkeys(step.cleared, ".")
    assert known == {(r, c): sign for r, row in enumerate(answer) for c, sign in enumerate(row)}


def test_a_try_shows_a_short_chain_that_ends_in_a_broken_rule():
    step = next(step for step in te.explain(te.load(HARD)) if step.chain)
    *forced, contradiction = step.chain
    assert step.technique == "One careful try"
    assert len(step.chain) <= 8
    assert all(len(link.shaded + link.cleared) == 1 for link in forced)
    assert not contradiction.shaded + contradiction.cleared


def test_whitening_leftovers_does_not_raise_the_grade():
    puzzle = te.load("1 - 1 - - -")
    assert te.explain(puzzle)[-1].technique == "Sealed"
    assert te.grade(puzzle) == "easy"


@pytest.mark.parametrize(("link", "cause"), [("tapa/2/2/0i", "no answer"), ("tapa/2/2/1i", "more")])
@pytest.mark.parametrize("function", [te.explain, te.grade])
def test_only_a_puzzle_with_one_answer_is_explained_or_graded(function, link, cause):
    with pytest.raises(te.PuzzleError, match=cause):
        function(te.load(link))


@pytest.mark.parametrize("genre", ["tapa", "heyawake", "nurikabe", "sukoro"])
@pytest.mark.parametrize("grade", list(te.Difficulty)[:3])
def test_steps_in_any_order_reach_the_grade_that_a_solve_does(genre, grade):
    problem = problem_of(te.generate(genre, 6, 6, grade, 1))
    closure = Closure(problem, all_answers(problem.model)[0])
    placed = [finish(closure.places_answer(rung)) for rung in list(te.Difficulty)[:3]]
    assert placed == [rank >= grade.rank for rank in range(3)]
