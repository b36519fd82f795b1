"""For each genre beyond Tapa's family: the search and the steps against the plain checker."""

import random
from dataclasses import replace

import pytest

import tapa_engine as te
from tapa_engine.board.grid import bits
from tapa_engine.explain.faults import breaches
from tests.boards import (
    all_answers,
    assert_steps_are_sound,
    every_answer,
    model_of,
    outside_tapas_family,
    passes,
    problem_of,
)
from tests.small_puzzles import is_well_formed, small_puzzle, some_answers

OTHERS = outside_tapas_family()
pytestmark = pytest.mark.parametrize("genre", OTHERS, ids=lambda genre: genre.id)


def test_on_small_boards_the_search_finds_just_what_the_checker_accepts(genre, seeds):
    solvable = 0
    for seed in range(seeds):
        puzzle, chance = small_puzzle(genre, seed)
        model = model_of(puzzle)
        answers = sorted(every_answer(model))
        assert sorted(all_answers(model)) == answers, te.dump(puzzle, "text")
        solvable += bool(answers)
        for _ in range(10):
            board = chance.choice(answers or [0])
            assert_steps_are_sound(model, answers, board, chance)
    assert solvable >= seeds // 4


def test_on_larger_boards_no_step_contradicts_an_answer_that_the_checker_accepts(genre, seeds):
    for seed in range(max(1, seeds // 16)):
        chance, side = random.Random(seed), genre.sizes[0]
        puzzle = te.generate(genre.id, side, side, ("medium", "hard")[seed % 4 == 1], seed)
        for dropped in chance.sample(puzzle.clues, len(puzzle.clues) // 2):
            fewer = replace(puzzle, clues=tuple(c for c in puzzle.clues if c != dropped))
            if is_well_formed(fewer) and some_answers(model_of(fewer), 1):
                puzzle = fewer
        model = model_of(puzzle)
        answers = some_answers(model, 40)
        assert answers
        assert all(passes(model, answer) for answer in answers)
        for _ in range(30):
            answer = chance.choice(answers)
            assert_steps_are_sound(model, answers, answer, chance)
            near = answer ^ sum(chance.sample(list(bits(model.variables)), chance.randint(1, 2)))
            assert model.accepts(near) == (not breaches(problem_of(puzzle), near))
