import random

import pytest

import tapa_engine as te
from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.reasoner import REVEAL
from tapa_engine.marking.shading import DOT, SHADE
from tapa_engine.play import advice
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tests.boards import SMALL, SMALL_ANSWER, game_of, marks_of


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
@pytest.mark.parametrize("seed", range(6))
def test_hints_finish_from_any_correct_position(grade, seed):
    game = game_of(te.generate("tapa", 8, 8, grade, seed))
    (answer,) = finish(advice.answers_of(game))
    known = sum(random.Random(seed).sample(list(bits(game.problem.marking.playable)), seed * 5))
    game.history.move_to(Marks(known & answer, known & ~answer))
    while not game.solved:
        step, position = finish(advice.hint(game)), game.history.position
        assert step.technique != REVEAL
        advice.apply(game, step)
        assert game.history.position == position + 1
    assert game.marks.on == answer


def test_a_wrong_mark_comes_first_with_the_way_back():
    game = game_of(SMALL)
    for cell in ((0, 0), (1, 1), (0, 1)):
        game.tap(cell, SHADE)
    mistake = finish(advice.hint(game))
    assert (mistake.cells, mistake.undos) == (game.puzzle.grid.bit(1, 1), 2)
    advice.apply(game, mistake)
    assert game.puzzle.grid.cells_of(game.marks.on) == ((0, 0),)
    assert game.history.can_redo


@pytest.mark.parametrize("cell", [(0, 1), (1, 0), (1, 1)])
def test_with_several_answers_no_mark_of_any_of_them_is_wrong(cell):
    game = game_of("1 - -\n- - -")
    for other in {(0, 1), (1, 0), (1, 1)} - {cell}:
        game.tap(other, DOT)
    assert finish(advice.hint(game)).decided.on == game.puzzle.grid.bit(*cell)


def test_with_no_step_to_explain_a_hint_reveals_and_says_so():
    step = finish(advice.hint(game_of("tapa/4/4/v")))
    assert step.technique == REVEAL
    assert "several answers" in written(step.sentence)


def test_with_no_answer_a_hint_says_so():
    assert "no answer" in written(finish(advice.hint(game_of("tapa/2/2/0i"))).text)


@pytest.mark.parametrize(
    ("picture", "verdict", "cell"),
    [
        (" ".join(SMALL_ANSWER), "Solved", None),
        ("#.... ..... ..... ..... #....", "Nothing wrong", None),
        ("##... ##... ..... ..... .....", "pool", (1, 1)),
        ("#x... x.... ..... ..... #....", "cut off", (0, 0)),
        ("...x. ..... ..... ..... .....", "3 at R1C5 cannot be met", (0, 4)),
    ],
)
def test_check_judges_by_the_rules(picture, verdict, cell):
    game = game_of(SMALL)
    game.history.move_to(marks_of(game.puzzle, picture))
    remark = advice.check(game)
    assert verdict in written(remark.text)
    assert cell in game.puzzle.grid.cells_of(remark.cells) if cell else not remark.cells
    assert game.answers is None
