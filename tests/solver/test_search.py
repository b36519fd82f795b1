import random
from unittest.mock import patch

import pytest
from hypothesis import given, settings

import tapa_engine as te
from tapa_cli.bench.oracle import oracle_answers
from tapa_engine.formats.answers import write_answer
from tapa_engine.solver import search
from tapa_engine.solver.search import Search
from tapa_engine.tasks import finish
from tests.boards import (
    HARD,
    SMALL,
    SMALL_ANSWER,
    all_answers,
    every_answer,
    model_of,
    passes,
    problem_of,
    tapas,
)


def test_each_status():
    assert te.solve(te.load(SMALL)) == te.Solution("unique", (SMALL_ANSWER,))
    assert te.solve(te.load("tapa/2/2/0i")) == te.Solution("none", ())
    several = te.solve(te.load("tapa/2/2/1i"))
    assert several.status == "multiple"
    assert len(set(several.answers)) == 2


@given(tapas(12))
@settings(max_examples=60)
def test_the_search_finds_what_brute_force_finds(puzzle):
    model = model_of(puzzle)
    assert sorted(all_answers(model)) == sorted(every_answer(model))


@pytest.mark.parametrize("seed", range(25))
def test_the_search_agrees_with_clingo_after_learning_and_restarting(seed, monkeypatch):
    monkeypatch.setattr(search, "FIRST_RESTART", 4)
    whole = te.generate("tapa", 8, 9, "hard", seed)
    clues = list(whole.clues)
    clues.pop(random.Random(seed).randrange(len(clues)))
    puzzle = te.Puzzle("tapa", 8, 9, tuple(clues))
    searching, expected = Search(model_of(puzzle)), oracle_answers(puzzle, 301)
    found = [finish(searching.next_answer()) for _ in range(len(expected))]
    rows = {write_answer(problem_of(puzzle).marking, answer) for answer in found}
    assert len(rows) == len(expected)
    if len(expected) < 301:
        assert rows == set(expected)
        assert finish(searching.next_answer()) is None
    assert not any(te.check(puzzle, answer) for answer in rows)


@pytest.mark.parametrize("clues", [(), (((1, 1), (8,)), ((28, 27), (1, 1, 2)), ((3, 26), (3, 3)))])
def test_a_nearly_empty_large_board_has_several_answers(clues):
    puzzle = te.Puzzle("tapa", 30, 30, tuple(sorted(clues)))
    solution = te.solve(puzzle)
    assert solution.status == "multiple"
    assert not any(te.check(puzzle, answer) for answer in solution.answers)


def test_the_timeout_is_read_from_the_clock_between_steps(monkeypatch):
    ticks = iter(range(1000))
    monkeypatch.setattr("tapa_engine.tasks.time.monotonic", lambda: next(ticks))
    assert te.solve(te.Puzzle("tapa", 30, 30), timeout=5).status == "timeout"
    assert next(ticks) == 6


@given(tapas(12))
@settings(max_examples=40)
def test_a_review_marks_exactly_the_cells_on_which_answers_differ(puzzle):
    model = model_of(puzzle)
    answers = all_answers(model)
    differing = 0
    for answer in answers:
        differing |= answer ^ answers[0]
    result = te.analyse(puzzle)
    assert result.open == puzzle.grid.cells_of(differing)
    assert (result.grade is not None) == (len(answers) == 1)


@pytest.mark.parametrize(
    "link", ["nuraf/8/8/x2zzk", "nuraf/8/8/u7h8zzk", "nurikabe-pairs/8/8/zl4zw"]
)
def test_clues_that_cannot_be_paired_are_refuted_without_a_guess(link):
    search = Search(model_of(te.load(link)))
    assert (finish(search.next_answer()), search.dead_ends) == (None, 1)


@pytest.mark.parametrize(
    "link",
    [
        "tapa-equal/10/10/zzzzz",
        "nurikabe/10/10/zzu-32zzj",
        "nurikabe-line/10/10/zzu-32zzj",
        "nuraf/10/10/4zzt-32zzj",
    ],
)
def test_a_loose_board_gets_two_answers_within_a_few_restarts(link):
    model = model_of(link)
    search = Search(model)
    answers = {finish(search.next_answer()) for _ in range(2)}
    assert len(answers) == 2
    assert all(passes(model, answer) for answer in answers)
    assert search.dead_ends < 500


@pytest.mark.parametrize("function", [te.explain, te.grade])
def test_explain_and_grade_stop_at_a_timeout(function):
    puzzle = te.load(HARD)
    assert function(puzzle, timeout=float("inf")) == function(puzzle)
    with pytest.raises(TimeoutError, match="after 0 s"):
        function(puzzle, timeout=0)
    with pytest.raises(te.PuzzleError, match="number of seconds"):
        function(puzzle, timeout=-1)


@pytest.mark.parametrize("genre", ["nurikabe", "nurikabe-line"])
def test_owners_of_cells_find_the_same_answers_as_colours_alone(genre, seeds):
    for seed in range(seeds):
        chance = random.Random(seed)
        cells = chance.sample([(row, col) for row in range(4) for col in range(5)], 3)
        clues = [(cell, (chance.choice([1, 2, 3, 4, 5, 6, None]),)) for cell in sorted(cells)]
        model = model_of(te.Puzzle(genre, 4, 5, tuple(clues)))
        with_owners = Search(model)
        with_owners._call_up_reserves()
        found = iter(lambda: finish(with_owners.next_answer()), None)  # noqa: B023
        with patch.object(search, "FIRST_RESTART", 10**9):
            assert sorted(found) == sorted(all_answers(model)), clues
