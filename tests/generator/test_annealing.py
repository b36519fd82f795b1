import datetime
from collections import Counter
from functools import cache

import pytest

import tapa_engine as te
from tapa_cli.bench.oracle import oracle_answers
from tapa_engine.board.symmetry import SYMMETRIC
from tapa_engine.genres.tapa.ring import ring_site

GRADES = ["easy", "medium", "hard", "expert"]
CASES = [(side, side, grade) for side in (6, 7, 8, 9, 10, 12, 15, 20) for grade in GRADES[:3]]
CASES += [(6, 11, "easy"), (12, 7, "medium"), (9, 6, "hard"), (8, 8, "expert"), (10, 10, "expert")]


@cache
def made(rows, cols, grade, seed=0):
    return te.generate("tapa", rows, cols, grade, seed)


def symmetries(puzzle):
    cells = {cell for cell, _ in puzzle.clues}
    return {kind for kind in SYMMETRIC if {kind.partner(puzzle.grid, c) for c in cells} == cells}


def one_pattern_clues(puzzle):
    sites = (ring_site(puzzle.grid, *placed) for placed in puzzle.clues)
    return sum(len(site.table.patterns) == 1 for site in sites)


@pytest.mark.parametrize(("rows", "cols", "grade"), CASES)
@pytest.mark.slow
def test_a_generated_puzzle_is_unique_graded_and_well_set(rows, cols, grade):
    puzzle = made(rows, cols, grade)
    assert (puzzle.rows, puzzle.cols) == (rows, cols)
    assert oracle_answers(puzzle) == list(te.solve(puzzle).answers[:1])
    assert te.grade(puzzle) == grade

    steps = te.explain(puzzle)
    assert max(GRADES.index(step.difficulty) for step in steps) == GRADES.index(grade)
    assert "Reveal" not in {step.technique for step in steps}
    win = max(number for number, step in enumerate(steps) if step.shaded)
    own = sum(step.difficulty == grade for step in steps[: win + 1])
    assert own >= (1 if grade == "expert" else 2 if rows * cols <= 49 else 3)

    assert symmetries(puzzle) or grade == "hard"  # Some of those are set forwards.
    assert len(puzzle.clues) * 100 <= rows * cols * 24
    assert grade == "easy" or one_pattern_clues(puzzle) * 2 <= len(puzzle.clues)
    assert sum(len(clue) > 1 for _, clue in puzzle.clues) * 100 >= len(puzzle.clues) * 33


def test_a_batch_varies_its_symmetry_and_uses_every_hard_technique():
    batch = [made(10, 10, "hard", seed) for seed in range(32)]
    assert len(set(batch)) == 32
    assert set().union(*map(symmetries, batch)) == set(SYMMETRIC)
    used = Counter(name for puzzle in batch for name in {s.technique for s in te.explain(puzzle)})
    assert min(used["Unreachable"], used["Bridge"], used["One careful try"]) >= 2
    assert used["One careful try"] <= 16


def test_easy_puzzles_open_with_a_zero_or_a_saturated_clue():
    openings = {te.explain(made(8, 8, "easy", seed))[0].technique for seed in range(12)}
    assert openings == {"Zero", "Saturated"}


def test_a_seed_gives_one_puzzle():
    assert te.generate("tapa", 8, 8, "medium", 5) == te.generate("Tapa", 8, 8, "medium", "5")


@pytest.mark.parametrize(("grade", "side"), [("easy", 8), ("medium", 8), ("hard", 10)])
@pytest.mark.slow
def test_dailies_follow_the_date(grade, side):
    puzzle = te.daily(datetime.date(2027, 3, 1), difficulty=grade)
    assert (puzzle.rows, puzzle.cols, te.grade(puzzle)) == (side, side, grade)
    assert puzzle == te.daily("2027-03-01", "tapa", grade)
    assert puzzle == te.daily(datetime.datetime(2027, 3, 1, 23, 59), "tapa", grade)
    assert puzzle != te.daily("2027-03-02", "tapa", grade)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: te.generate("sudoku", 8, 8, "easy", 1), "sudoku"),
        (lambda: te.generate("tapa", 8, 8, "fiendish", 1), "fiendish"),
        (lambda: te.generate("tapa", 2, 8, "easy", 1), "from 5 to 50"),
        (lambda: te.generate("tapa", "8", 8, "easy", 1), "whole numbers"),
        (lambda: te.daily("yesterday"), "YYYY-MM-DD"),
        (lambda: te.daily("2027-01-01", "lits", "expert"), "no expert daily"),
    ],
)
def test_a_bad_request_names_its_cause(call, cause):
    with pytest.raises(te.PuzzleError, match=cause):
        call()
