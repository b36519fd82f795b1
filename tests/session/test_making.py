import pytest

import tapa_engine as te
from tapa_engine.genres import GENRES
from tapa_engine.session.view import Order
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
    tab.session.maker.booklet(Order("tapa", 6, "easy"), count)
    tab.wait().press("Print it again")
    assert [markup.count("<svg") for markup in tab.printed] == [2 * count] * 2
    with pytest.raises(te.PuzzleError, match="from 1 to 48"):
        tab.session.maker.booklet(Order("tapa", 6, "easy"), 49)


@pytest.mark.parametrize("genre", GENRES, ids=lambda genre: genre.id)
def test_each_rule_set_is_made_won_by_hints_and_judged_in_the_editor(genre):
    tab = Tab(example_link(genre))
    tab.press(f"size {genre.sizes[0]}", "new")
    tab.wait(until=lambda: tab.link != example_link(genre)).stop_worker()
    while not tab.view.picture.solved:
        tab.press("hint")
        assert tab.notice.message.tone == "hint"
        tab.press("hint")
    tab.press("edit", "borrow")
    assert tab.wait().said == "One answer. Its grade is easy."
