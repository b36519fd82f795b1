"""What the generator measures in a sketch, on boards small enough to check by eye."""

import pytest

import tapa_engine as te
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.explain.closure import Closure
from tapa_engine.generator.annealing import Annealer
from tapa_engine.generator.attempts import _first
from tapa_engine.generator.goals import Goal
from tapa_engine.generator.judging import Judge
from tapa_engine.generator.parts.chains import chained_cells
from tapa_engine.generator.rivals import is_only_answer
from tapa_engine.generator.sketching import first_sketch
from tapa_engine.genres import GENRES
from tapa_engine.ladder import MEDIUM_CASES
from tapa_engine.random_stream import RandomStream
from tapa_engine.recipe import Context, Sketch
from tapa_engine.tasks import finish
from tests.boards import all_answers, problem_of


@pytest.mark.parametrize(("side", "kind"), [(4, None), (5, 0), (7, 0), (8, 1)])
def test_the_gap_in_a_diagonal_fence_is_graded_by_the_length_of_the_fence(side, kind):
    puzzle = Puzzle("hitori", side + 2, side)
    grid, gap = puzzle.grid, (3, 2)
    fence = grid.mask((col + 1, col) for col in range(side)) ^ grid.bit(*gap)
    found = chained_cells(Sketch(puzzle, fence))
    assert [bool(cells & grid.bit(*gap)) for cells in found] == [kind == 0, kind == 1]


def test_another_answer_is_told_from_none():
    for link, is_only in (("lits/6/6/oti4h932jtsg", True), ("tapa/3/3/2n", False)):
        model = problem_of(te.load(link)).model
        assert finish(is_only_answer(model, all_answers(model)[0], Marks(), 1000)) is is_only


def test_only_a_solve_that_needs_more_than_direct_steps_has_effort_and_footholds():
    for grade, is_laborious in (("easy", False), ("hard", True)):
        problem = problem_of(te.generate("kurotto", 7, 7, grade, 0))
        closure = Closure(problem, all_answers(problem.model)[0])
        assert bool(closure.settle(te.Difficulty.HARD)) is is_laborious
        assert finish(closure.places_answer(te.Difficulty.HARD))
        assert bool(closure.effort) is bool(closure.footholds) is is_laborious


@pytest.mark.slow
@pytest.mark.parametrize("genre", ["irupu", "kurotto", "lits"])
def test_a_solve_that_is_replayed_after_moves_goes_through_afresh(genre):
    genre, grade = GENRES.find(genre), te.Difficulty.MEDIUM
    recipe, blank, stalls = genre.making.recipe, genre.blank(8, 8), []
    for seed in "abcdefgh":
        order = recipe, recipe.styles[0], blank, genre.rules, blank.grid.cells, grade
        context, judge = (
            Context(*order, RandomStream(seed)),
            Judge(genre, Goal(grade, MEDIUM_CASES)),
        )
        if sketch := finish(_first(context, first_sketch)):
            annealer = Annealer(context, judge, finish(judge.afresh(sketch)))
            if mended := finish(annealer.mended()):
                stalls.append(finish(judge.afresh(mended.sketch)).stall)
    assert len(stalls) > 2
    assert not any(stalls)
