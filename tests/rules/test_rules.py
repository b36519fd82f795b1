import pytest
from hypothesis import given
from hypothesis import strategies as st

import tapa_engine as te
from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.faults import clue_states
from tapa_engine.rules.protocol import EVERYTHING, FullBoard
from tests.boards import SMALL, SMALL_ANSWER, marks_of, model_of, tapas


def test_the_answer_breaks_nothing():
    assert te.check(te.load(SMALL), SMALL_ANSWER) == []


@pytest.mark.parametrize(
    ("link", "board", "rule", "cell"),
    [
        ("tapa/3/2/l", "##. ##.", "no pool", (1, 1)),
        ("tapa/3/2/l", "#.# ..#", "connected", (0, 0)),
        ("tapa/3/2/l", "... ...", "not empty", (0, 0)),
        ("tapa/3/2/2k", ".#. ...", "clue", (0, 0)),
        ("tapa/3/2/1k", "##. ...", "open clue", (0, 0)),
        ("tapa/3/2/.k", "..# ...", "clue", (0, 0)),
    ],
)
def test_each_rule_can_be_broken_alone(link, board, rule, cell):
    (violation,) = te.check(te.load(link), board.split())
    assert violation.rule == rule
    assert cell in violation.cells


@pytest.mark.parametrize(
    ("clue", "ring", "met"),
    [
        ("3", "##. #.. ...", True),
        ("1,2", "##. #.. ...", False),
        ("8", "### #.# ###", True),
        ("?", "### #.# ###", True),
        ("?", "... ... ...", False),
        ("?,3", "### ... .##", True),
        ("3,?", "##. ... .##", False),
        ("1111", "#.# ... #.#", True),
    ],
)
def test_stretches_run_round_corners(clue, ring, met):
    violations = te.check(te.load(f"- - -\n- {clue} -\n- - -"), ring.split())
    assert ("clue" not in {violation.rule for violation in violations}) == met


@pytest.mark.parametrize(
    ("link", "picture", "status"),
    [
        ("tapa/2/2/0i", ".x x.", "plain"),
        ("tapa/2/2/0i", ".x xx", "met"),
        ("tapa/2/2/0i", ".# ..", "broken"),
        ("tapa/2/2/2i", ".# .#", "plain"),
        ("tapa/2/2/22h", ".. ##", "met"),
        ("tapa/2/2/1i", "## xx", "broken"),
    ],
)
def test_live_feedback(link, picture, status):
    puzzle = te.load(link)
    model, (on, off) = model_of(puzzle), marks_of(puzzle, picture)
    met, broken = clue_states(model, Marks(on, off | model.given.off & ~on))
    corner = puzzle.grid.bit(0, 0)
    assert ("met" if met & corner else "broken" if broken & corner else "plain") == status


@given(tapas(36), st.randoms(use_true_random=False))
def test_each_rule_deduces_a_breach_exactly_when_its_check_fails(puzzle, random):
    model, grid = model_of(puzzle), puzzle.grid
    on = sum(bit for bit in bits(grid.cells) if random.random() < 0.55)
    for rule in model.rules:
        violations = list(rule.check(FullBoard.of(grid, on)))
        assert bool(rule.deduce(on, grid.cells ^ on, EVERYTHING)) == bool(violations), rule.name


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (["##"], "1 row, not 2"),
        (["##", "#"], "Row 2"),
        (["##", "#o"], "column 2"),
        (7, "sequence"),
    ],
)
def test_a_malformed_answer_is_refused(answer, cause):
    with pytest.raises(te.PuzzleError, match=cause):
        te.check(te.load("tapa/2/2/j"), answer)
