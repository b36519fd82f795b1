import pytest

import tapa_engine as te
from tapa_engine.session.commands import TypeSign
from tapa_engine.storage.drafts import DRAFTS
from tapa_engine.words.reader import written
from tests.boards import SMALL
from tests.session.tab import Tab


def test_setting_a_puzzle_from_nothing_to_a_play_test():
    tab = Tab()
    tab.press("edit", "rows 5", "cols 5", "symmetry top-bottom")
    tab.drag((0, 4))
    tab.keys("8")
    assert "a corner has 3 neighbours" in tab.said
    with pytest.raises(te.PuzzleError, match="Mend that first"):
        tab.session.learning.walk()
    tab.keys("Backspace", "3")
    assert "Several answers. Still open" in tab.wait().said
    assert ((4, 0) in tab.cells_with("open"), (0, 3) in tab.cells_with("open")) == (True, False)
    assert tab.cells_with("unmirrored") == [(4, 4)]
    for cell, clue in te.load(SMALL).clues[1:]:
        tab.drag(cell)
        tab.press(*(TypeSign(str(entry)) for entry in clue))
    assert tab.wait().said.startswith("One answer. Its grade is hard. ")
    tab.keys("Home", "0")
    assert "No answer" in tab.wait().said
    tab.press("undo", "copy-link")
    assert tab.clipboard == tab.address(SMALL)
    again = Tab(store=tab.store)
    again.press("edit", "play-test")
    again.drag((0, 0))
    assert (again.link, again.rows()[0]) == (SMALL, "#...?")


def test_a_newer_edit_cancels_the_older_job(tab):
    tab.press("edit")
    assert tab.paste("tapa/50/50/3" + "z" * 124 + "y").said == "Checking…"
    assert "Its grade is hard" in tab.paste(SMALL).wait().said
    assert tab.posted[1] == (tab.posted[0][0], None)


def test_a_play_test_leaves_the_game_behind_it_alone_even_if_it_is_the_same_puzzle():
    tab = Tab()
    tab.win()
    stored = dict(tab.think().store)
    tab.press("edit", "borrow", "play-test")
    assert not tab.view.picture.solved
    tab.press("hint", "hint", "Back to the editor", "play-test", "Back to my game")
    assert (tab.view.picture.solved, tab.session.playing.game.hints) == (True, 0)
    assert tab.store.keys() - stored.keys() == {*tab.store.names(DRAFTS), "tapa:editing:tapa"}


def test_a_play_test_takes_the_drafts_new_title_and_keeps_its_marks(tab):
    tab.press("edit", "borrow", "title Old", "play-test")
    tab.drag((0, 0))
    tab.press("Back to the editor", "title New", "author Ann", "play-test")
    assert tab.view.controls.caption.startswith("Play-test · New by Ann · 5×5")
    assert (written(tab.session.screen.shared().puzzle.byline), tab.rows()[0]) == (
        "New by Ann",
        "#...?",
    )


def test_rooms_and_walls_are_drawn_by_drag_tap_and_key():
    tab = Tab("heyawake/4/2/000g")
    tab.press("edit", "borrow")
    tab.drag((0, 0), (1, 0))
    tab.drag((1, 0), (1, 1))
    tab.keys("1")
    tab.drag((0, 3))
    tab.keys("r", "Shift+ArrowDown", "0")
    assert te.load(tab.link) == te.load("heyawake\n2 4\n1 - - 0\n- - - -\n1 2 2 3\n1 1 2 3")
    tab.press("clear", "walls")
    tab.session.press((0.5, 0.9))
    tab.keys("ArrowRight", "_")
    assert te.dump(te.load(tab.link), "text").endswith("walls R1C1-R1C2 R1C2-R2C2\n")


def test_a_bad_size_is_refused_and_a_smaller_one_says_what_it_removed(tab):
    tab.press("edit", "borrow", "rows 1.5")
    assert "whole numbers" in tab.said
    tab.press("rows 3")
    assert ("That removed 2 clues" in tab.said, tab.view.controls.fields["rows"]) == (True, "3")


def test_the_way_back_to_the_editor_outlasts_a_walk_through(tab):
    tab.press("edit", "borrow", "play-test")
    for _ in range(2):
        tab.session.learning.walk()
        assert "Back to the editor" in tab.think().notice.offers


def test_the_editor_offers_the_rule_set_under_which_a_grid_has_an_answer(tab):
    tab.press("edit")
    tab.paste("- - - - - 2\n- 5 - 1 - -\n- - - - - -\n- - - - - -\n5 - - - - -\n- - - 2 - 3")
    assert "Open as Nurikabe" in tab.wait().notice.offers
