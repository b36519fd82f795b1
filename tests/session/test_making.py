from datetime import timedelta

import pytest

import tapa_engine as te
from tapa_engine.board.size import Size
from tapa_engine.difficulty import EASY
from tapa_engine.drawing.booklet import Layout
from tapa_engine.genres import GENRES
from tapa_engine.session.commands import PlayDaily
from tapa_engine.session.view import Order
from tapa_engine.storage.backup import export
from tapa_engine.tasks import finish
from tests.boards import SMALL, example_link
from tests.session.tab import Tab


def test_a_new_puzzle_is_as_ordered_and_the_next_is_made_ahead(tab):
    tab.drag((0, 0))
    tab.press("size 7", "difficulty hard", "new")
    assert (tab.said, tab.notice.progress) == ("Making a new 7×7 hard puzzle…", 0)
    first = te.load(tab.wait().link)
    assert (first.rows, te.grade(first), tab.said, tab.view.next_is_ready) == (7, "hard", "", True)
    tab.press("new")
    assert te.load(tab.link) != first
    assert tab.paste(SMALL).rows()[0] == "#...?"


def test_a_second_press_waits_for_the_same_puzzle(tab):
    tab.press("new", "new", "new")
    assert len(tab.posted) == 1
    assert (tab.wait().link != SMALL, tab.said) == (True, "")


@pytest.mark.parametrize("command", ["Cancel", "size 6", "edit"])
def test_a_puzzle_that_is_no_longer_waited_for_leaves_the_board_alone(tab, command):
    tab.press("new", command)
    tab.wait().press("resume")
    assert (tab.link, tab.notice.offers, tab.notice.progress) == (SMALL, (), None)
    tab.press("new")
    assert tab.wait().link != SMALL


def test_a_silent_worker_ends_in_a_message_and_retry(tab):
    tab.press("new")
    tab.pass_time(50)
    assert "stopped working" in tab.said
    tab.press("Retry")
    assert tab.wait().link != SMALL


@pytest.mark.parametrize("count", [1, 5])
def test_a_booklet_takes_any_count_up_to_the_limit(tab, count):
    tab.session.maker.booklet(Order("tapa", Size(6, 6), EASY), count, Layout())
    tab.wait().press("Print it again")
    boards = 2 * (count + 1)  # Each puzzle and the rules' example, empty and solved.
    assert [markup.count("<svg") for markup in tab.printed] == [boards] * 2
    with pytest.raises(te.PuzzleError, match="from 1 to 48"):
        tab.session.maker.booklet(Order("tapa", Size(6, 6), EASY), 49, Layout())


@pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
def test_each_rule_set_is_made_won_by_hints_and_judged_in_the_editor(genre):
    tab = Tab(example_link(genre))
    tab.press(f"size {genre.sizes[0]}", "new")
    tab.wait(until=lambda: tab.link != example_link(genre)).stop_worker()
    while not tab.view.picture.solved:
        tab.press("hint")
        assert tab.notice.message.tone == "hint"
        tab.press("hint")
    tab.press("edit", "borrow")
    assert tab.wait().said.startswith("One answer. Its grade is easy.")


def test_the_spare_outlives_a_reload_and_is_used_once(tab):
    tab.press("size 6", "new")
    again = Tab(store=tab.wait().store)
    again.press("new")
    assert (again.link != tab.link, again.said, again.view.next_is_ready) == (True, "", False)
    assert "tapa-cache:" not in finish(export(tab.store, GENRES))


def test_a_damaged_spare_is_made_again(tab):
    tab.press("size 6")
    (key,) = tab.wait().store.names("tapa-cache:spare")
    tab.store[key] = '{"format":1,"query":"tapa/6/6/!"}'
    tab.press("new")
    assert te.load(tab.wait().link).rows == 6


def test_spares_go_first_when_space_runs_short(tab):
    tab.press("size 6")
    kept = tab.wait().store.names("tapa:")
    assert tab.store.names("tapa-cache:")
    tab.store.quota = tab.store.size
    tab.drag((0, 0))
    assert set(kept) <= set(tab.store)
    assert tab.notice.warnings == ()
    assert not tab.store.names("tapa-cache:")


def test_an_oblong_is_made_and_its_style_is_named_after_a_reload(tab):
    tab.press("size 10x18", "style symmetric clues", "new")
    puzzle = te.load(tab.wait().link)
    assert (puzzle.rows, puzzle.cols) == (10, 18)
    assert "symmetric clues" in Tab(store=tab.store).view.controls.caption


def test_a_theme_is_chosen_and_kept_for_the_grades_that_have_it(tab):
    tab.press("difficulty hard", "style only question marks", "new")
    assert "only question marks" in tab.wait().view.controls.caption
    tab.press("difficulty easy")
    assert tab.view.order.style == ""
    tab.press("difficulty hard")
    assert tab.reload().view.order.style == "only question marks"


def test_the_dailies_of_a_genre_that_is_played_are_made_ahead():
    tab = Tab()
    tab.press("hint", "hint")
    tab.session.dailies.make_ahead()
    tab.wait()
    tab.time += timedelta(days=1)
    tab.press(PlayDaily("tapa", te.Difficulty.HARD))
    assert (tab.notice.progress, te.load(tab.link)) == (None, te.daily(tab.today(), "tapa", "hard"))
    tab.session.dailies.make_ahead()
    assert not [key for key in tab.store if key.startswith("tapa-cache:daily") and "02-10" in key]
