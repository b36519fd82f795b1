"""A hint states or draws each fact that it leans on, and outlines little else."""

import pytest

from tapa_engine.explain.pictures import captioned
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import exercise_of
from tapa_engine.words.reader import written


def exercise(name):
    genre, key = name.split()
    return exercise_of(GENRES.find(genre), key)


def picture(grid, cells):
    rows = ([grid.bit(row, col) for col in range(grid.cols)] for row in range(grid.rows))
    return "/".join("".join("o" if bit & cells else "." for bit in row) for row in rows)


@pytest.mark.parametrize(
    ("name", "fact"),
    [
        ("hitori sandwich", "The ringed 3s are in one line"),
        ("hitori corner-pair", "the corner at R1C1"),
        ("lits same-shape", "an L at R4C4"),
        ("lits shape-known", "an L at R4C6"),
        ("stitches holes-owed", "1 from the stitch between the rooms at R3C1 and R4C3"),
        ("stitches holes-on-offer", "2 from the stitch between the rooms at R1C2 and R3C4 and 1"),
        ("sukoro nothing-fits", "the least number is 1"),
        ("tapa-1n totals-left", "row 2 has 1, row 4 has 2, row 3 has 4 and row 5 has 5"),
        ("tapa-balance balance", "the right has 9 with 2 cells still open"),
        ("tapa-balance ring-totals", "5 shaded with 3 cells still open, and the right has 8"),
        ("tapa-dissected count-reached", "half the board is shaded"),
        ("tapa-dissected sealed", "The white area has the wall's shape"),
        ("tapa-equal ring-totals", "9 shaded with 6 cells still open, and half is 15"),
        ("tapa-pata ring-agree", "counts white cells"),
        ("tapa-row count-reached", "The numbers in row 2 add up to 3"),
        ("tasquare last-side", "The ringed empty box"),
    ],
)
def test_a_hint_states_its_fact(name, fact):
    lesson = exercise(name)
    assert fact in written(captioned(lesson.problem.puzzle, lesson.step))


@pytest.mark.parametrize(
    ("name", "tinted"),
    [
        ("aqre all-needed", "....../....../....../....../..ooo./..oo.."),
        ("hitori repeat", ".o..../.o..../.o..../.o..../.o..../.o...."),
        ("hitori sandwich", "....../....../oooooo/....../....../......"),
        ("stitches ways-to-count", "....../....../....../oooooo/....../......"),
        ("tapa-1n nested-lines", "....../oooooo/....../....../....../oooooo"),
        ("tapa-1n total-taken", "....../....../....../....../oooooo/......"),
    ],
)
def test_a_hint_tints_the_cells_that_it_is_about(name, tinted):
    lesson = exercise(name)
    assert picture(lesson.problem.grid, lesson.step.area) == tinted


@pytest.mark.parametrize(
    ("name", "outlined"),
    [
        ("irupu two-neighbours", "oooooo/.....o/.....o/.....o/....../......"),
        ("nurikabe one-clue-in-reach", "....../o...../o...../..o.../o...../......"),
        ("nurimisaki way-out", "....../o...../...o../..o.../.o..../......"),
    ],
)
def test_a_hint_outlines_the_cells_that_tell(name, outlined):
    lesson = exercise(name)
    assert picture(lesson.problem.grid, lesson.step.basis) == outlined
