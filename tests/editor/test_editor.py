from datetime import datetime

import pytest

import tapa_engine as te
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.editor.review import impossible_clues
from tapa_engine.genres import GENRES
from tapa_engine.storage.drafts import save_draft
from tapa_engine.words.reader import written
from tests.boards import editor_of, problem_of
from tests.memory import Memory, load_draft


def typed(signs, cell=(1, 1)):
    editor = editor_of(te.Puzzle("tapa", 4, 4))
    for sign in signs:
        editor.type(cell, sign)
    return editor


@pytest.mark.parametrize(
    ("signs", "clue"),
    [("51", (1, 5)), ("?2", (2, None)), ("30", (0,)), ("03", (3,)), ("11112", (2,))],
)
def test_signs_build_one_clue_while_it_can_grow(signs, clue):
    assert typed(signs).puzzle.clues == (((1, 1), clue),)


def test_shrinking_drops_clues_and_undo_brings_them_back():
    editor = typed("3", (3, 3))
    editor.resize(3, 5)
    assert editor.puzzle == te.Puzzle("tapa", 3, 5)
    editor.undo()
    assert editor.puzzle == typed("3", (3, 3)).puzzle


def test_the_symmetry_aid_points_at_missing_partners():
    editor = typed("3", (0, 1))
    editor.choose_symmetry(Symmetry.LEFT_RIGHT)
    assert editor.unmirrored() == [(0, 2)]


def test_a_draft_with_a_clue_that_no_link_can_hold_is_flagged_and_saved():
    store, editor = Memory(), typed("77")
    assert "row 2, column 2: 7 7 does not fit" in written(
        impossible_clues(problem_of(editor.puzzle))[1]
    )
    editor.draft.key = "tapa:draft:tapa"
    save_draft(store, editor.draft, datetime(2027, 1, 1))
    assert load_draft(store, GENRES, editor.draft.key) == editor.draft


def test_rooms_that_merge_keep_one_number_and_a_resize_keeps_the_rooms():
    editor = editor_of(te.load("heyawake\n1 3\n1 0 -\n1 2 3"))
    editor.draw_room([(0, 0), (0, 1)])
    editor.resize(2, 3)
    assert editor.puzzle == te.load("heyawake\n2 3\n1 - -\n- - -\n1 1 2\n3 3 3")


def test_digits_build_a_number_only_while_the_board_could_hold_it():
    editor = editor_of(te.load("nurimisaki\n- - -\n- - -\n- - -"))
    clues = [(editor.type((0, 0), sign), editor.puzzle.numbers.get((0, 0)))[1] for sign in "1234"]
    assert clues == [None, 12, 3, 4]


def test_walls_and_outside_clues_follow_a_symmetry():
    editor = editor_of(GENRES.find("stitches").blank(4, 4))
    editor.choose_symmetry(Symmetry.QUARTER_TURN)
    editor.draw_room([(0, 0), (0, 1)])
    editor.type((-1, 1), "2")
    rooms = te.dump(editor.puzzle, "text").splitlines()[4:]
    assert rooms == ["1 1 2 3", "2 2 2 3", "4 2 2 2", "4 2 5 5"]
    assert editor.unmirrored() == [(-1, 2), (1, -1), (2, -1)]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("heyawake\n2 2\n1 0\n- -\n1 2\n1 3", "heyawake\n3 2\n1 0\n- -\n- -\n1 2\n1 2\n1 3"),
        ("creek\n1 1\n1 -\n- 1", "creek\n2 1\n- -\n1 -\n- 1"),
        ("tapa\n1 2\n1 -", "tapa\n2 2\n- -\n1 -"),
    ],
)
def test_a_row_can_be_put_above_the_first(before, after):
    editor = editor_of(te.load(before))
    editor.splice(0, (0, 0), 1)
    assert editor.puzzle == te.load(after)


def test_a_room_keeps_its_number_when_a_resize_cuts_off_the_cell_that_shows_it():
    editor = editor_of(te.load("aqre\n2 2\n- -\n1 -\n1 2\n2 2"))
    editor.resize(1, 2)
    assert editor.puzzle == te.load("aqre\n1 2\n- 1\n1 2")
