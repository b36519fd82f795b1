"""Finish, within a layout that the setter has locked."""

import pytest

import tapa_engine as te
from tapa_engine.board.puzzle import Puzzle
from tests.session.tab import Tab

YEAR = Puzzle(
    "tapa",
    10,
    10,
    tuple(((4, col), (digit,)) for col, digit in zip((1, 3, 6, 8), (2, 0, 2, 7), strict=True)),
)


def test_a_locked_area_keeps_its_clues_alone():
    puzzle = te.complete(YEAR, "hard", lock="area")
    assert [placed for placed in puzzle.clues if 3 <= placed[0][0] <= 5] == list(YEAR.clues)
    assert te.grade(puzzle) == "hard"


@pytest.mark.parametrize("genre", ["tapa", "kurotto", "canal"])
def test_locked_places_are_filled_and_no_clue_is_added(genre):
    places = [cell for cell, _ in te.generate(genre, 6, 6, "easy", 1).clues]
    puzzle = te.complete(
        Puzzle(genre, 6, 6, tuple((at, (None,)) for at in places)), "easy", lock="places"
    )
    assert ([cell for cell, _ in puzzle.clues], te.grade(puzzle)) == (places, "easy")


@pytest.mark.parametrize("genre", ["heyawake", "aqre"])
def test_locked_rooms_get_only_numbers(genre):
    draft = te.generate(genre, 6, 6, "easy", 1).with_clues(())
    puzzle = te.complete(draft, "easy", lock="rooms")
    assert (puzzle.rooms, te.grade(puzzle)) == (draft.rooms, "easy")


def test_a_lock_that_cannot_hold_names_its_cause():
    for lock, cause in (("rooms", "cannot be locked"), ("door", "not a lock")):
        with pytest.raises(te.PuzzleError, match=cause):
            te.complete(YEAR, "easy", lock=lock)


def test_the_editor_finishes_the_same_draft_in_another_way():
    tab = Tab()
    tab.press("edit")
    tab.keys("3")
    tab.press("lock area", "finish")
    first = tab.wait().view.picture.problem.puzzle
    tab.press("Finish another way")
    second = tab.wait().view.picture.problem.puzzle
    assert (first != second, second.clues[0], te.grade(second)) == (True, ((0, 0), (3,)), "easy")
    tab.press("undo")
    assert tab.view.picture.problem.puzzle == first
