"""A theme's name is literally true of each puzzle that bears it."""

from datetime import date, timedelta

import pytest

import tapa_engine as te
from tapa_engine.board.size import Size
from tapa_engine.board.symmetry import SYMMETRIC, Symmetry
from tapa_engine.recipe import Theme


def numbers(puzzle):
    return [entry for _, clue in puzzle.clues for entry in clue if isinstance(entry, int)]


def sizes(puzzle):
    return [room.bit_count() for room in puzzle.rooms]


def shapes(puzzle):
    rooms = map(puzzle.grid.cells_of, puzzle.rooms)
    return {tuple((row - room[0][0], col - room[0][1]) for row, col in room) for room in rooms}


def is_symmetric(puzzle, parts):
    ways = {*SYMMETRIC, Symmetry.LEFT_RIGHT, Symmetry.TOP_BOTTOM}
    return any({way.image(puzzle.grid, part) for part in parts} == set(parts) for way in ways)


def has_a_pair(puzzle):
    clues = dict(puzzle.clues)
    return any(
        clue in (clues.get((r + 1, c)), clues.get((r, c + 1))) for (r, c), clue in puzzle.clues
    )


def count(puzzle, symbol):
    return puzzle.cells_with(symbol).bit_count()


TRUTHS = {
    "symmetric clues": lambda it: is_symmetric(it, [it.clue_cells]),
    "symmetric rooms": lambda it: is_symmetric(it, it.rooms),
    "no zeros": lambda it: 0 not in numbers(it),
    "no ones": lambda it: 1 not in numbers(it),
    "no zeros or fours": lambda it: not {0, 4} & set(numbers(it)),
    **{f"nothing above {n}": lambda it, n=n: max(numbers(it)) <= n for n in (3, 4, 5, 6)},
    "one repeated number": lambda it: len(numbers(it)) > 2 and len(set(numbers(it))) == 1,
    "only question marks": lambda it: it.clues and not numbers(it),
    "only blank circles": lambda it: it.clues and not numbers(it),
    "no blank circles": lambda it: len(numbers(it)) == len(it.clues),
    "no single numbers": lambda it: all(len(clue) > 1 for _, clue in it.clues),
    "no pairs": lambda it: not has_a_pair(it),
    "one number down the diagonal": lambda it: (
        len({clue for (r, c), clue in it.clues if r == c}) == 1
    ),
    "one great island": lambda it: max(numbers(it)) >= 9,
    "equal blocks": lambda it: len(shapes(it)) == 1,
    "an open field": lambda it: any(
        5 * room.bit_count() >= it.rows * it.cols for room in it.rooms if not room & it.clue_cells
    ),
    "a huge room": lambda it: max(sizes(it)) >= 15,
    "a large room": lambda it: max(sizes(it)) >= 10,
    "no tiny rooms": lambda it: min(sizes(it)) > 2,
    "no room above 9 cells": lambda it: max(sizes(it)) <= 9,
    "mostly circles": lambda it: count(it, "circle") > count(it, "triangle"),
    "mostly triangles": lambda it: count(it, "triangle") > count(it, "circle"),
}
STYLES = [(genre, style) for genre in te.genres() for style in genre.making.recipe.styles]


@pytest.mark.slow
@pytest.mark.parametrize(("genre", "style"), STYLES, ids=[f"{g.id}, {s.name}" for g, s in STYLES])
def test_a_theme_is_true_and_a_leaning_has_no_label(genre, style):
    puzzle = te.generate(genre.id, 8, 8, style.easiest, 1, style=style.name.upper())
    assert (te.solve(puzzle).status, te.grade(puzzle)) == ("unique", style.easiest)
    assert puzzle.style == (style.name if isinstance(style, Theme) else "")
    assert not puzzle.style or TRUTHS[puzzle.style](puzzle)


def test_equal_blocks_are_offered_only_where_they_tile_the_board():
    (aqre,) = (genre for genre in te.genres() if genre.id == "aqre")
    offers = [
        side
        for side in (6, 7, 9, 10)
        if "equal blocks" in aqre.themes(Size(side, side), te.Difficulty.HARD)
    ]
    assert offers == [6, 9, 10]
    with pytest.raises(te.PuzzleError, match="No 7×7 hard puzzle is made with equal blocks"):
        te.generate("aqre", 7, 7, "hard", 0, style="equal blocks")


@pytest.mark.parametrize("side", [7, 10, 15])
def test_a_hard_tapa_that_is_set_forwards_has_few_clues(side):
    puzzle = te.generate("tapa", side, side, "hard", 0, style="few clues")
    assert (te.grade(puzzle), len(puzzle.clues) <= side * side // 5) == ("hard", True)


def test_a_day_of_the_week_keeps_its_theme():
    monday = date(2027, 3, 1)
    first, second, a_week_on = (
        te.daily(monday + timedelta(n), "nurimisaki", "medium").style for n in (0, 1, 7)
    )
    assert first == a_week_on != second


def test_a_theme_that_is_slow_at_a_grade_comes_on_request_and_in_its_daily():
    assert max(numbers(te.generate("tapa", 10, 10, "medium", 0, style="nothing above 4"))) <= 4
    assert te.daily("2027-03-02", "lits", "hard").style == "no room above 9 cells"
