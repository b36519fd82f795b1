"""Check and the colours of the clues tell one story."""

import random

import pytest

import tapa_engine as te
from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.faults import clue_states, faults
from tapa_engine.genres import GENRES
from tapa_engine.marking.shading import SHADE
from tapa_engine.play import advice
from tapa_engine.solver.model import Model
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say
from tests.boards import example_link, game_of, marks_of
from tests.small_puzzles import some_answers

CLUES_ARE_ENOUGH = ("irupu", "kurotto", "nurimaze", "stitches", "tapa-pata")
"""In their examples, no wrong shading meets every clue."""


def scribbled(genre, seed):
    """The example with random strokes on it, over a part of its answer."""
    game, chance = game_of(example_link(genre)), random.Random(seed)
    grid, tools = game.puzzle.grid, game.problem.marking.tools
    (answer,) = finish(advice.answers_of(game))
    if seed % 2:
        game.history.move_to(Marks(answer & ~game.model.given.on))
    for _ in range(chance.choice((1, 2, 6, 30))):
        cell, tool = grid.cell(chance.choice(list(bits(grid.cells)))), chance.choice(tools)
        game.swipe(cell, "right", tool) if chance.random() < 0.3 else game.tap(cell, tool)
    return game


@pytest.mark.parametrize("genre", te.genres(), ids=lambda genre: genre.id)
def test_check_agrees_with_the_colours_and_never_passes_a_finished_wrong_board(genre, seeds):
    complaints = 0
    for seed in range(2 * seeds):
        game = scribbled(genre, seed)
        model, marks, remark = game.model, game.with_givens(game.marks), advice.check(game)
        met, red = clue_states(model, marks)
        blamed = sum({bit for fault in faults(model, marks) for bit in bits(fault.clues)})
        assert red == blamed & game.puzzle.clue_cells
        assert remark.broken or not red
        assert not (remark.broken and game.judged(game.marks).agree_with(game.answers[0]))
        if not game.solved and (
            game.is_full(game.marks) or (met and met == game.puzzle.clue_cells)
        ):
            assert "Nothing wrong" not in written(remark.text)
        complaints += remark.broken
    assert complaints


@pytest.mark.parametrize("genre", ["nurikabe", "nurikabe-line", "nurikabe-pairs", "nuraf"])
def test_a_clue_that_is_walled_in_is_red_and_reported(genre):
    game = game_of(f"{genre}\n5 - - -\n- - - -\n- - - 7")
    for cell in ((0, 1), (1, 1), (2, 0)):
        game.tap(cell, SHADE)
    remark = advice.check(game)
    assert clue_states(game.model, game.with_givens(game.marks))[1] & game.puzzle.grid.bit(0, 0)
    assert remark.broken
    assert "The island of the 5 at R1C1" in written(remark.text)


@pytest.mark.parametrize(
    ("text", "picture", "said"),
    [
        ("tapa-balance\n- - 1 -\npivot 2", ".#..", "1 left of the pivot against 0"),
        ("tapa-1n\n- - 1\n- - -\n- - -", "##. ... ...", "Rows 2 and 3 both have 0 shaded"),
        ("tapa-1n\n- -\n- -", "## xx", "column 2 has 1 shaded, and column 1 has 1 too"),
        ("tapa-dissected/6/6/zv", "#" + "." * 34 + "#", "can no longer have the same shape"),
        ("creek\n1 2\n0 - -\n- - -", "#.", "has 1 shaded cell, and should have none"),
        ("stitches\n1 2\n- -\n-\n1 2", "xx", "No place is left for the stitch"),
        ("oasis\n1 - o", ".#.", "can no longer reach enough circles"),
    ],
)
def test_check_speaks_of_the_rule_as_it_is_stated(text, picture, said):
    game = game_of(text)
    game.history.move_to(marks_of(game.puzzle, picture))
    assert said in written(advice.check(game).text)


@pytest.mark.parametrize("genre", te.genres(), ids=lambda genre: genre.id)
def test_check_finds_no_fault_in_any_part_of_the_answer(genre, seeds):
    game, chance = game_of(example_link(genre)), random.Random(genre.id)
    (answer,), (given_on, given_off) = finish(advice.answers_of(game)), game.model.given
    free = list(bits(game.model.variables & ~(given_on | given_off)))
    for _ in range(2 * seeds):
        part = sum(chance.sample(free, chance.randint(0, len(free))))
        dots = part & ~answer if chance.random() < 0.5 else 0
        game.history.move_to(Marks(part & answer, dots))
        assert not advice.check(game).broken


@pytest.mark.parametrize("genre", te.genres(), ids=lambda genre: genre.id)
def test_check_never_passes_a_wrong_shading_that_meets_every_clue(genre):
    """Such shadings are the answers that there would be without some of the other rules."""
    puzzle, wrong = te.load(example_link(genre)), 0
    rules = genre.rules(puzzle)
    of_clues = {type(rule) for rule in (genre.base or genre).rules(puzzle) if rule.about_clues}
    kept = [rule for rule in rules if isinstance(rule, tuple(of_clues))]
    kept = kept if len(kept) > 1 else [rule for rule in rules if rule.about_clues]
    kept += [rule for rule in rules if any(rule.given)]
    others = [rule for rule in rules if rule not in kept]
    for left_out in (*([rule] for rule in others), others):
        for shading in some_answers(Model(puzzle, (r for r in rules if r not in left_out)), 6):
            game = game_of(puzzle)
            game.history.move_to(Marks(shading & ~game.model.given.on))
            if not game.solved and any(game.marks):
                wrong += 1
                assert "Nothing wrong" not in written(advice.check(game).text)
    assert wrong or genre.id in CLUES_ARE_ENOUGH


def test_a_right_but_unfinished_fobidoshi_is_told_of_no_fault():
    game = game_of(example_link(GENRES.find("fobidoshi")))
    (answer,) = finish(advice.answers_of(game))
    game.history.move_to(Marks(next(bits(answer & ~game.model.given.on))))
    assert advice.check(game) == advice.Remark(Say("play.not-finished"))
