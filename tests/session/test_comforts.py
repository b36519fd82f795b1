"""The options for regulars, and taps that can do nothing."""

from dataclasses import replace

import pytest

from tapa_engine.explain.faults import totals
from tapa_engine.genres import GENRES
from tapa_engine.play.notes import links
from tapa_engine.rules.feedback import Total
from tapa_engine.session.commands import ChooseTool
from tapa_engine.storage.saved_games import GAMES
from tests.boards import SMALL, example_link
from tests.session.tab import Tab

HITORI = "hitori/3/3/112231312"


def with_options(query, **options):
    tab = Tab(query)
    tab.session.settings.choose(replace(tab.session.settings.options, **options))
    return tab


def links_of(tab):
    return links(tab.view.picture.notes, tab.view.picture.problem.grid)


@pytest.mark.parametrize(("tool", "seen"), [(0, "#x.#"), (1, "x#.x")])
def test_a_tap_can_cycle_from_either_mark(tool, seen):
    tab = with_options(SMALL, cycle=True)
    tab.press(ChooseTool(tool))
    for sign in seen:
        tab.drag((0, 0))
        assert tab.rows()[0][0] == sign


def test_automatic_dots_come_and_go_with_their_cause_in_one_undo_step():
    tab = with_options(HITORI, automatic_dots=True)
    tab.drag((0, 1), secondary=True)
    tab.drag((1, 1))
    assert tab.rows() == [".x.", "x#x", ".x."]
    tab.press("undo")
    assert tab.rows() == [".x.", "...", "..."]
    tab.press("redo")
    tab.drag((1, 1))
    assert tab.rows() == [".x.", "...", "..."]


def test_clue_colours_can_be_turned_off_and_check_still_judges():
    tab = with_options(SMALL, clue_colours=False)
    tab.drag((0, 3), (1, 3), (1, 4), secondary=True)
    assert (tab.view.picture.met, tab.view.picture.broken) == (0, 0)
    tab.press("check")
    assert tab.notice.message.tone == "wrong"


def test_notes_are_saved_and_undone_like_marks_and_outlast_a_trial():
    tab = with_options(SMALL, notes=True)
    tab.press("begin-trial", ChooseTool(2))
    tab.drag((0, 0), (0, 2))
    tab.drag((0, 1))
    tab.press(ChooseTool(3))
    tab.drag((4, 0), (2, 1))
    tab.drag((0, 0))
    tab.drag((0, 3))
    tab.press("drop-trial")
    again = Tab(store=tab.store)
    assert again.cells_with("colour-0") == [(0, 0), (0, 2)]
    assert again.cells_with("colour-1") == [(0, 1)]
    assert links_of(again) == [((0, 0), (0, 3)), ((2, 1), (4, 0))]
    again.press("reset")
    assert not again.view.picture.notes
    again.press("undo", "undo", "undo")
    assert links_of(again) == [((2, 1), (4, 0))]


@pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
def test_no_rule_reads_a_note_and_hints_win_with_every_comfort(genre):
    everything = dict.fromkeys(("notes", "cycle", "automatic_dots", "equal_numbers"), True)
    tab = with_options(example_link(genre), **everything)
    tab.keys("k", "l", "ArrowRight", "l")
    assert (len(tab.view.picture.notes), any(tab.view.picture.marks)) == (2, False)
    tab.keys("Enter", "Enter", "Enter")
    while not tab.view.picture.solved:
        tab.press("hint", "hint")


def test_a_note_off_the_board_is_damage():
    tab = with_options(SMALL, notes=True)
    tab.keys("k")
    tab.store[GAMES + SMALL] = tab.store[GAMES + SMALL].replace("c0.0", "c99.0")
    assert "its notes do not fit" in Tab(SMALL, tab.store).said


def test_equal_numbers_light_up_when_asked():
    tab = with_options(HITORI, equal_numbers=True)
    tab.drag((0, 2), secondary=True)
    assert tab.cells_with("equal") == [(0, 2), (1, 0), (2, 2)]
    assert Tab(HITORI).cells_with("equal") == []


def test_totals_stand_beside_their_lines():
    tab = Tab(example_link(GENRES.find("tapa-1n")))
    tab.drag((0, 2), (0, 3))
    picture = tab.view.picture
    shown = totals(picture.problem.model, picture.marks.on)
    assert (len(shown), shown[0, 6], shown[6, 2]) == (
        12,
        Total(picture.marks.on.bit_count()),
        Total(1),
    )


def test_a_tap_that_can_do_nothing_says_why(tab):
    tab.drag((0, 4))
    assert tab.said == "That cell holds a clue, so it takes no mark."
    maze = Tab(example_link(GENRES.find("nurimaze")))
    maze.drag(maze.view.picture.problem.puzzle.clues[0][0])
    assert "room with a symbol" in maze.said


def test_automatic_dots_follow_undo_drop_and_a_hint_and_spare_the_players_own():
    tab = with_options(HITORI, automatic_dots=True)
    tab.press("begin-trial")
    tab.drag((1, 1))
    tab.drag((0, 1), secondary=True)
    tab.drag((1, 1))
    assert tab.rows() == [".x.", "...", "..."]
    tab.press("undo")
    assert tab.cells_with("automatic") == [(1, 0), (1, 2), (2, 1)]
    tab.press("drop-trial")
    assert tab.rows() == ["...", "...", "..."]
    hinted = with_options(example_link(GENRES.find("hitori")), automatic_dots=True)
    while not hinted.view.picture.marks.on:
        hinted.press("hint", "hint")
    (on, off), grid = hinted.view.picture.marks, hinted.view.picture.problem.grid
    assert grid.beside(on) & ~off == 0


@pytest.mark.parametrize("tool", [0, 2])
def test_a_drag_by_shift_and_the_arrows_is_one_undo_step(tool):
    tab = with_options(SMALL, notes=True)
    tab.press(ChooseTool(tool))
    tab.keys("Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight")
    assert tab.rows()[0].count("#") + len(tab.cells_with("colour-0")) == 4
    tab.keys("Shift+Shift", "Shift+ArrowDown")
    assert len(tab.session.playing.game.history.changes) == 2


def test_going_back_from_a_mistake_keeps_the_notes_made_since():
    tab = with_options(SMALL, notes=True)
    tab.drag((0, 0), secondary=True)
    tab.press("begin-trial")
    tab.keys("ArrowRight", "k")
    tab.press("hint", "Go back")
    assert (tab.rows()[0], tab.cells_with("colour-0")) == ("....?", [(0, 1)])
    assert tab.view.controls.trials == 0


def test_undoing_a_reset_brings_the_time_of_the_win_back(tab):
    tab.drag((0, 0), secondary=True)
    tab.pass_time(5)
    tab.win()
    tab.press("reset")
    tab.pass_time(30)
    tab.reload().press("undo")
    tab.pass_time(3)
    assert (tab.view.controls.time, "Solved in 0:05" in tab.said) == ("0:05", True)
    tab.press("redo")
    tab.pass_time(3)
    assert tab.view.controls.time == "0:08"


def test_a_win_inside_trials_ends_them_in_one_undo_step(tab):
    tab.press("begin-trial", "begin-trial")
    tab.win()
    for command, trials in (("check", 0), ("undo", 2), ("redo", 0)):
        tab.press(command)
        assert (tab.view.controls.trials, tab.view.picture.solved) == (trials, not trials)


@pytest.mark.parametrize("secondary", [False, True])
def test_a_tap_inside_a_room_of_stitches_is_given_the_true_reason(secondary):
    tab = Tab().paste("stitches\n1 3\n- - -\n-\n1 1 2")
    tab.drag((0, 0), secondary=secondary)
    assert "beside no other room" in tab.said
