"""Each variant's own rule, against boards made to break it and against brute force."""

import random
from dataclasses import replace
from functools import cache

import pytest

import tapa_engine as te
from tapa_engine.board.grid import bits, grid_of
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.faults import clue_states
from tapa_engine.generator.parts.answers import wall_rules
from tapa_engine.genres import GENRES
from tapa_engine.genres.tapa.ring import ring_clues
from tapa_engine.genres.tapa.variants.balance.pivot import pivot_places
from tapa_engine.rules.protocol import EVERYTHING, FullBoard
from tapa_engine.solver.model import Model
from tests.boards import all_answers, assert_steps_are_sound, marks_of, model_of, passes

VARIANTS = [genre.id for genre in te.genres() if genre.id.startswith("tapa-")]
SHAPES = [(4, 4), (3, 3), (3, 4), (4, 3), (2, 5), (4, 4)]


@pytest.mark.parametrize(
    ("text", "board", "rule", "cell"),
    [
        ("tapa-line\n- - - -", "####", "short runs", (0, 3)),
        ("tapa-line\n- -\n- -\n- -\n- -", "#. #. #. #.", "short runs", (3, 0)),
        ("tapa-nosquares\n- - -\n- - -", "#.. #..", "no white pool", (1, 2)),
        ("tapa-equal\n1 - - - -", ".#...", "count", (0, 4)),
        ("tapa-bw\n- - -\n- - -", ".#. .#.", "white connected", (0, 0)),
        ("tapa-bw\n- - -\n- - -", "#.. #..", "no white pool", (0, 1)),
        ("tapa-islands\n- 1 - -", "..##", "island size", (0, 0)),
        ("tapa-islands\n2 2\n- -", ".. ##", "island", (0, 1)),
        ("tapa-pata\n1 -\n- -", ".# ..", "clue", (0, 0)),
        ("tapa-balance\n- - - -\npivot 1.5", "####", "balance", (0, 3)),
        ("tapa-row\n1 - - -", ".##.", "count", (0, 2)),
        ("tapa-1n\n- -\n- -", "## ..", "distinct totals", (0, 1)),
        ("tapa-dissected\n- - -\n- - -", "### #..", "same shape", (0, 0)),
        ("tapa-dissected\n- - -\n- - -\n- - -\n- - -", "### #.# #.. ...", "same shape", (0, 0)),
        ("tapa-diagonal\n- - -\n- - -", "### #..", "diagonal neighbour", (0, 0)),
    ],
)
def test_each_rule_can_be_broken_alone(text, board, rule, cell):
    violations = te.check(te.load(text), board.split())
    assert {violation.rule for violation in violations} == {rule}
    assert any(cell in violation.cells for violation in violations)


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("tapa-pata\n3 - -\n- - -", "..# ..#"),
        ("tapa-pata\n1 1 -\n- - -", "..# ###"),
        ("tapa-balance\n- - -\n- - -\npivot 1.5", "### .#."),
        ("tapa-row\n- - -\n- - -", "### #.."),
        ("tapa-1n\n- -\n- -", "#. .."),
        ("tapa-dissected\n- - - -\n- - - -", "###. #..."),
    ],
)
def test_the_readings_that_were_chosen(text, board):
    assert te.check(te.load(text), board.split()) == []


@cache
def walls(rows, cols):
    """Every variant keeps the wall rule, so no other board needs the checker's time."""
    grid = grid_of(rows, cols)
    blank = GENRES.find("tapa").blank(rows, cols)
    boards, model = [0], Model(blank, wall_rules(blank))
    for bit in bits(grid.cells):
        boards += [board | bit for board in boards]
    return [board for board in boards if board and model.accepts(board)]


def small_puzzle(genre, seed):
    """Up to three clues read off a wall, redrawn a few times in the hope of a valid one."""
    chance = random.Random(seed)
    rows, cols = SHAPES[seed % len(SHAPES)]
    blank = genre.blank(rows, rows if genre.notation.square else cols)
    if blank.pivot:
        blank = replace(blank, pivot=chance.choice(pivot_places(blank)))
    grid = blank.grid
    for _ in range(400 if seed % 4 else 1):
        wall = chance.choice(walls(grid.rows, grid.cols))
        white = grid.cells_of(grid.cells ^ wall)
        cells = tuple(
            sorted(chance.sample(white, min(len(white), chance.randint(1, 3)) * (seed > 1)))
        )
        counted = grid.cells ^ wall if genre.id == "tapa-pata" else wall
        puzzle = replace(blank, clues=ring_clues(grid, counted, cells))
        if passes(model_of(puzzle), wall):
            break
    return puzzle, wall, chance


@pytest.mark.parametrize("name", VARIANTS)
def test_search_and_steps_agree_with_brute_force_over_the_checker(name):
    solvable = 0
    for seed in range(24):
        puzzle, wall, chance = small_puzzle(GENRES.find(name), seed)
        model, grid = model_of(puzzle), puzzle.grid
        boards = [board for board in walls(grid.rows, grid.cols) if not board & model.given.off]
        answers = [board for board in boards if passes(model, board)]
        assert sorted(all_answers(model)) == sorted(answers), te.dump(puzzle, "text")
        solvable += bool(answers)
        for _ in range(12):
            board = chance.choice(answers or [wall])
            assert_steps_are_sound(model, answers, board, chance)
    assert solvable >= 8


@pytest.mark.parametrize("name", VARIANTS)
def test_on_a_full_board_each_rule_deduces_what_it_checks(name):
    for seed in range(60):
        puzzle, wall, chance = small_puzzle(GENRES.find(name), seed * 4)
        model, grid = model_of(puzzle), puzzle.grid
        noise = sum(bit for bit in bits(grid.cells) if chance.random() < 0.1)
        on = (wall ^ noise) & ~model.given.off
        for rule in model.rules:
            breached = bool(rule.deduce(on, grid.cells ^ on, EVERYTHING))
            assert breached == any(rule.check(FullBoard.of(grid, on))), rule.name


@pytest.mark.parametrize(
    ("text", "picture", "status"),
    [
        ("tapa-row\n1 - -\n- - -", ".#. xx.", "met"),
        ("tapa-row\n1 - -\n- - -", ".x. x#.", "plain"),
        ("tapa-row\n1 - -\n- - -", ".## ...", "broken"),
        ("tapa-islands\n2 - -\n- - -", ".x. ##.", "plain"),
        ("tapa-islands\n2 - -\n- - -", ".x# ##.", "met"),
        ("tapa-islands\n2 - -\n- - -", ".xx ...", "broken"),
    ],
)
def test_a_clue_with_two_jobs_is_met_only_when_both_are(text, picture, status):
    puzzle = te.load(text)
    model = model_of(puzzle)
    met, broken = clue_states(model, Marks(*marks_of(puzzle, picture)).joined(model.given))
    assert ("met" if met else "broken" if broken else "plain") == status


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tapa-row/2/2/.i", "row 1, column 1.*no \\? clues"),
        ("tapa-row\n- -\n- 1,?", "row 2, column 2.*no \\? clues"),
        ("tapa-1n/3/2/l", "square board"),
        ("tapa-balance\n- - -\n- - -", "pivot is missing"),
        ("tapa-balance\n- - -\npivot 2.5", "from 1 to 2"),
        ("tapa-balance/3/1/1i", "pivot at 0.5"),
        ("tapa-balance/3/1/-", "incomplete"),
    ],
)
def test_givens_that_a_variant_cannot_have_are_refused(text, cause):
    with pytest.raises(te.PuzzleError, match=cause):
        te.load(text)


def test_a_wide_board_keeps_its_pivot():
    puzzle = replace(GENRES.find("tapa-balance").blank(2, 30), pivot=41)
    assert te.dump(puzzle, "link") == "?tapa-balance/30/2/-29zzz"
    assert te.load(te.dump(puzzle, "link")) == te.load(te.dump(puzzle, "text")) == puzzle
