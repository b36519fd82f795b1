"""For each rule of each genre beyond Tapa's family, a board that breaks it and no other."""

from pathlib import Path

import pytest

import tapa_engine as te
from tapa_engine.board.naming import cell_name
from tests.boards import example_link, model_of, outside_tapas_family

LINES = Path(__file__).with_name("broken_boards.txt").read_text(encoding="utf-8").splitlines()
CASES = [line.split(" | ") for line in LINES[1:]]


@pytest.mark.parametrize(("genre", "rule", "text", "board", "cell"), CASES, ids=lambda t: t[:16])
def test_the_rule_is_broken_alone(genre, rule, text, board, cell):
    violations = te.check(te.load(text.replace(" / ", "\n"), genre), board.split())
    assert {violation.rule for violation in violations} == {rule}
    assert cell in {cell_name(at) for violation in violations for at in violation.cells}


def test_no_rule_lacks_a_board():
    covered = {(genre, rule) for genre, rule, *_ in CASES}
    for genre in te.genres():
        if genre in outside_tapas_family():
            *rules, _not_empty = model_of(te.load(example_link(genre))).rules
            assert {(genre.id, rule.name) for rule in rules} <= covered
