from datetime import datetime

import pytest

import tapa_engine as te
from tapa_engine.genres import GENRES
from tapa_engine.storage.game_record import write_game
from tapa_engine.storage.results import results, streaks
from tapa_engine.storage.saved_games import GAMES
from tests.boards import HARD, SMALL, game_of
from tests.memory import unfinished
from tests.session.tab import NOON, Tab


def test_a_win_gives_a_result_a_streak_and_the_next_puzzle():
    tab = Tab()
    daily = tab.link
    assert te.load(daily) == te.daily("2027-02-10")
    tab.pass_time(20)
    tab.press("hint")
    tab.pass_time(75)
    tab.win()
    assert tab.said == "Solved in 1:15 with 1 hint. Your first Tapa."
    tab.press("Copy result")
    assert tab.clipboard.startswith("Tapa daily 2027-02-10 · 8×8 easy\nSolved in")
    assert streaks(results(tab.store), NOON.date()) == (1, 1)
    tab.press("Next puzzle")
    assert tab.wait().link != daily


def test_the_time_of_a_win_stands_through_a_stray_tap_and_a_reload(tab):
    tab.drag((1, 1), secondary=True)
    tab.pass_time(10)
    tab.pass_time(5, board_in_view=False)
    tab.win()
    tab.drag((1, 1))
    for each in (tab, Tab(store=tab.store)):
        each.pass_time(30)
        assert each.view.controls.time == "0:10"
    tab.press("undo")
    assert tab.said == "Solved in 0:10 with no hints."


def test_past_midnight_the_new_daily_is_offered_and_declining_it_erases_nothing():
    tab = Tab(now=datetime(2027, 2, 10, 23, 59, 59))
    old = tab.link
    tab.press("hint")
    hint = tab.said
    tab.pass_time(1)
    tab.session.messages.warn("Storage is full.")
    assert (tab.said, tab.link) == (f"Storage is full. {hint} A new daily is ready.", old)
    tab.press("Not now")
    assert tab.said == f"Storage is full. {hint}"
    tab.press("hint")
    later = Tab(store=tab.store, now=tab.time)
    later.press("Play today's daily")
    assert te.load(later.link) == te.daily("2027-02-11")


def test_no_daily_is_offered_once_one_of_todays_has_been_opened(tab):
    tab.session.dailies.play("tapa", te.Difficulty.HARD, NOON.date())
    tab.wait().win()
    assert Tab(store=tab.store).notice.offers[:2] == ("Today's easy", "Next puzzle")


def test_games_in_progress_are_listed_and_resumed(tab):
    tab.drag((0, 0))
    tab.paste(HARD)
    assert GAMES + SMALL in unfinished(tab.session.saved_games)
    tab.session.playing.resume(GAMES + SMALL)
    assert tab.rows()[0] == "#...?"


def test_a_bad_link_names_the_cause_and_loses_no_game(tab):
    tab.drag((0, 0))
    again = Tab(SMALL[:-2], tab.store)
    assert ("incomplete" in again.said, again.rows()[0]) == (True, "#...?")


@pytest.mark.parametrize("cell", [(0, 1), (1, 1)])
def test_a_puzzle_with_several_answers_says_so_and_any_of_them_wins(cell):
    tab = Tab("tapa/2/2/1i")
    assert "more than one answer" in tab.said
    tab.drag(cell)
    assert tab.view.picture.solved


def test_a_puzzle_with_no_answer_says_so_and_takes_marks():
    tab = Tab("tapa/2/2/0i")
    assert "no answer" in tab.said
    tab.drag((1, 1))
    assert tab.rows() == ["?.", ".#"]


@pytest.mark.parametrize("link", ["nurikabe/6/6/j2g2o4g1g2s6g", "heyawake/6/6/222ab9007gvu13h01i"])
def test_a_grid_of_another_genre_is_offered_under_the_rules_that_suit_it(tab, link):
    puzzle = te.load(link)
    tab.paste(te.dump(puzzle, "text").partition("\n")[2]).wait()
    tab.press(f"Open as {GENRES.find(puzzle.genre).name}")
    assert tab.link == link


def test_a_second_tab_follows_moves_and_options(tab):
    other = Tab(SMALL, tab.store)
    other.win()
    other.press("size 10")
    for key in list(tab.store):
        tab.session.storage_changed(key)
    assert tab.view.order.size == (10, 10)
    assert tab.view.picture.solved
    assert "Solved" in tab.said


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-30], "cut short"),
        (lambda text: text.replace('"format":1', '"format":2'), "newer version"),
        (lambda text: text.replace('"history":"', '"history":"s999 '), "damaged"),
    ],
)
def test_a_save_that_cannot_be_read_is_reported_and_kept(tab, damage, cause):
    record = tab.store[GAMES + HARD] = damage(write_game(game_of(HARD)))
    tab.drag((0, 0))
    assert cause in tab.paste(HARD).said
    tab.press("hint", "hint")
    rows = tab.rows()
    assert tab.paste(SMALL).rows()[0] == "#...?"
    assert (tab.paste(HARD).rows(), tab.store[GAMES + HARD]) == (rows, record)


def test_the_clock_runs_again_after_a_won_puzzle_is_reset(tab):
    tab.win()
    tab.press("reset")
    tab.pass_time(3)
    assert tab.view.controls.time == "0:03"


def test_a_hint_outlasts_another_tabs_saving_of_the_time(tab):
    tab.press("hint")
    other = Tab(store=tab.store)
    other.pass_time(5)
    other.session.playing.save()
    tab.session.storage_changed()
    assert tab.cells_with("to-shade")


def test_reset_after_a_win_sets_the_clock_going_though_another_tab_shows_the_game(tab):
    tab.win()
    other = Tab(store=tab.store)
    tab.session.storage_changed()
    tab.press("reset")
    other.session.playing.save()
    tab.session.storage_changed()
    tab.pass_time(2)
    assert (tab.view.controls.time, other.session.playing.game.won) == ("0:02", False)
