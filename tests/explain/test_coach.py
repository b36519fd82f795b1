"""The hint that a stuck player needs, and the answer to "why this cell?"."""

import random
from itertools import takewhile

import pytest

import tapa_engine as te
from tapa_engine.board.grid import bits, union
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.coach import hint_for
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.explain.why import why
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import example_of, exercises_of
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tests.boards import HARD, SMALL, SMALL_ANSWER, all_answers

EVERY_GENRE = pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)


def rows(puzzle, shaded=(), dotted=()):
    signs = dict.fromkeys(shaded, "#") | dict.fromkeys(dotted, "x")
    return ["".join(signs.get((r, c), ".") for c in range(puzzle.cols)) for r in range(puzzle.rows)]


def stuck_without_dots(puzzle):
    """All that easy steps shade, and all that they decide."""
    easy = list(takewhile(lambda step: step.difficulty == "easy", te.explain(puzzle)))
    shaded = {cell for step in easy for cell in step.shaded}
    return shaded, shaded | {cell for step in easy for cell in step.cleared}


@pytest.mark.parametrize("genre", ["tapa", "nurikabe", "heyawake", "hitori", "lits"])
def test_a_player_who_places_no_dots_is_told_something_new(genre):
    puzzle = te.generate(genre, 6, 6, "medium", 1)
    shaded, known = stuck_without_dots(puzzle)
    step = te.hint(puzzle, rows(puzzle, shaded))
    assert {*step.shaded, *step.cleared} - known
    assert step.difficulty == "medium"
    assert set(step.routine) <= known - shaded
    assert set(step.basis) <= {*shaded, *step.routine, *dict(puzzle.clues)}


def test_only_the_dots_that_a_step_rests_on_are_shown():
    puzzle = te.load("0 - - - - 0\n- - - - - -\n2 - - - - -\n- - - - - -")
    step = te.hint(puzzle, rows(puzzle), near=(3, 0))
    assert step.routine == ((1, 1),)


def test_shading_that_was_missed_is_still_a_hint():
    puzzle = te.load(SMALL)
    assert te.hint(puzzle, rows(puzzle)).shaded == te.explain(puzzle)[0].shaded


@pytest.mark.parametrize("corner", [(0, 0), (0, 7), (7, 0)])
def test_of_like_steps_the_one_by_the_last_move_is_given(corner):
    puzzle = te.Puzzle("tapa", 8, 8, tuple((at, (3,)) for at in ((0, 0), (0, 7), (7, 0), (7, 7))))
    assert te.hint(puzzle, rows(puzzle), near=corner).clues == (corner,)


@EVERY_GENRE
def test_hints_finish_a_puzzle_and_none_is_harder_than_it_needs(genre):
    problem = exercises_of(genre)[0].problem
    (answer,), grade = all_answers(problem.model), te.grade(problem.puzzle)
    reasoner, marks, last = Reasoner(problem, answer), problem.model.given, 0
    while answer & ~marks.on:
        step = finish(hint_for(reasoner, marks, last))
        assert step.decided.agree_with(answer)
        assert (step.decided.known & marks.known, step.routine & answer) == (0, 0)
        assert step.technique.grade.rank <= grade.rank
        marks, last = marks.joined(step.decided), problem.grid.flattened(step.decided.known)


@EVERY_GENRE
def test_any_cell_gets_a_sound_argument_whatever_is_marked(genre, seeds):
    problem, chance = example_of(genre), random.Random(genre.id)
    model, grid, (answer,) = problem.model, problem.grid, all_answers(problem.model)
    free = list(bits(model.variables & ~model.with_implied(model.given).known))
    for _ in range(max(3, seeds // 4)):
        known = union(chance.sample(free, chance.randint(0, len(free))))
        board = answer ^ (chance.choice(free) if chance.random() < 0.3 else 0)
        cell = grid.flattened(chance.choice(free))
        step = finish(why(Reasoner(problem, answer), Marks(board & known, known & ~board), cell))
        assert (cell & model.given.on) or (cell & grid.flattened(step.decided.known))
        for each in (*step.lead_up, step):
            assert each.decided.agree_with(answer)
            assert written(each.sentence).endswith(".")


def test_why_leaves_out_the_steps_that_it_does_not_need():
    puzzle = te.load(HARD)
    solve = te.explain(puzzle)
    for number, taken in enumerate(solve):
        for cell in taken.shaded:
            step = te.hint(puzzle, rows(puzzle), cell=cell)
            assert (cell in step.shaded, len(step.lead_up) <= number) == (True, True)
    assert te.hint(te.load(SMALL), rows(te.load(SMALL)), cell=(1, 4)).lead_up == ()


def test_on_a_wrong_mark_why_shows_what_it_leads_to():
    puzzle = te.load(SMALL)
    step = te.hint(puzzle, rows(puzzle, dotted=[(0, 3)]), cell=(0, 3))
    assert (step.text.startswith("Suppose R1C4 is white."), step.shaded) == (True, ((0, 3),))
    assert "cannot be met" in step.chain[-1].text
    mistake = te.hint(puzzle, rows(puzzle, dotted=[(0, 3)]))
    assert (mistake.technique, mistake.basis) == ("Wrong mark", ((0, 3),))


@pytest.mark.parametrize(
    ("marks", "asked", "cause"),
    [
        (SMALL_ANSWER, {}, "nothing left"),
        (["....."] * 4, {}, "has 4 rows, not 5"),
        (["..o.."] * 5, {}, "column 3 of the marked board is “o”"),
        (["....#", *["....."] * 4], {}, "goes against what the puzzle gives"),
        (["....."] * 5, {"cell": (0, 4)}, "gives that cell"),
        (["....."] * 5, {"near": (5, 0)}, "not a cell of this 5×5 board"),
    ],
)
def test_a_question_that_has_no_answer_names_its_cause(marks, asked, cause):
    with pytest.raises(te.PuzzleError, match=cause):
        te.hint(te.load(SMALL), marks, **asked)
