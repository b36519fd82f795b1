import json
from datetime import date, datetime

import pytest

import tapa_engine as te
from tapa_engine.marking.shading import SHADE
from tapa_engine.play.game import Game, Origin
from tapa_engine.play.options import Options
from tapa_engine.play.results import Result, boast, record_win, results, streaks, times
from tapa_engine.play.saves import read_game, write_game
from tapa_engine.play.shelf import Shelf
from tests.boards import HARD, SMALL, SMALL_ANSWER, marks_of
from tests.memory import Memory

NOON = datetime(2027, 5, 10, 12)
TODAY, TOMORROW = date(2027, 5, 10), date(2027, 5, 11)


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def shelf(warnings):
    return Shelf(Memory(), warnings.append)


def started(shelf, link=SMALL, **details):
    game = shelf.take_up(Game(te.load(link), **details))
    game.tap((0, 0), SHADE)
    shelf.make_current(game, NOON)
    return game


def test_a_save_holds_its_version_and_the_puzzle_itself(shelf):
    record = json.loads(shelf.store[started(shelf).key])
    assert (record["format"], record["puzzle"], record["history"]) == (1, SMALL, "s0")


def test_another_puzzle_leaves_the_unfinished_one_on_the_shelf(shelf):
    first = started(shelf)
    shelf.put_down(first)
    second = started(shelf, HARD)
    assert set(shelf.unfinished()) == {first.key, second.key}
    assert shelf.take_up(Game(te.load(SMALL))).marks == first.marks
    assert shelf.to_resume(TOMORROW).puzzle == second.puzzle


def test_a_finished_game_is_resumed_on_its_day_only(shelf):
    game = started(shelf)
    game.history.move_to(marks_of(game.puzzle, " ".join(SMALL_ANSWER)))
    shelf.save(game, NOON)
    assert shelf.to_resume(TODAY).solved
    assert shelf.to_resume(TOMORROW) is None
    assert shelf.unfinished() == []


def test_a_daily_keeps_its_puzzle(shelf):
    started(shelf, origin=Origin.DAILY, difficulty=te.Difficulty.EASY, day=str(TODAY))
    assert shelf.daily("tapa", "easy", TODAY).puzzle == te.load(SMALL)
    assert shelf.daily("tapa", "easy", TOMORROW) is None


@pytest.mark.parametrize(
    ("text", "cause"), [('{"format":1,"puz', "cut short"), ('{"format":2}', "newer version")]
)
def test_a_record_that_cannot_be_read_is_reported_and_kept(shelf, warnings, text, cause):
    key = started(shelf).key
    shelf.store[key] = text
    game = started(shelf)
    assert cause in warnings[0]
    assert shelf.store[key] == text
    assert shelf.take_up(Game(te.load(SMALL))).marks == game.marks


@pytest.mark.parametrize(
    "damage",
    [{"marks": "s0d0"}, {"marks": "s99"}, {"position": 3}, {"history": "<b>"}, {"trials": 1}],
)
def test_a_damaged_save_is_refused(damage):
    with pytest.raises(te.PuzzleError, match="damaged"):
        read_game(json.dumps(json.loads(write_game(Game(te.load(SMALL)))) | damage))


def test_options_come_back_and_ignore_what_does_not_fit(shelf):
    Options(theme="dark", size="big").save(shelf.store)
    assert Options.load(shelf.store) == Options(theme="dark")


def win(day, finished=None, seconds=60, difficulty="easy"):
    day = f"2027-05-{day:02}"
    return Result("tapa", 8, 8, difficulty, day, finished or day, seconds, 0)


def test_streaks_count_dailies_solved_on_their_day():
    wins = [win(1), win(2), win(3), win(7, finished="2027-05-09"), win(8), win(9), win(9)]
    assert streaks(wins, TODAY) == (2, 3)
    assert streaks(wins, TOMORROW) == (0, 3)


def test_best_and_median_times_by_size_and_grade():
    wins = [win(1, seconds=s) for s in (90, 30, 50)] + [win(1, seconds=7, difficulty="hard")]
    assert [row[3:] for row in times(wins)] == [("easy", 3, 30, 50), ("hard", 1, 7, 7)]


def test_practice_sets_no_records(shelf):
    record_win(shelf.store, started(shelf, origin=Origin.PRACTICE), TODAY)
    assert results(shelf.store) == []


@pytest.mark.parametrize(
    ("details", "kept"), [({}, False), ({"hints": 1}, True), ({"seconds": 60}, True)]
)
def test_an_unmarked_game_is_kept_if_it_was_studied(shelf, details, kept):
    game = shelf.take_up(Game(te.load(SMALL), **details))
    shelf.make_current(game, NOON)
    shelf.put_down(game)
    assert bool(shelf.unfinished()) == kept


def test_only_the_first_win_counts_and_the_boast_hides_the_answer(shelf):
    game = started(shelf, seconds=75, hints=1)
    assert boast(game, True, "LINK") == "Tapa · 5×5\nSolved in 1:15 with 1 hint\nLINK"
    record_win(shelf.store, game, TODAY)
    game.seconds = 5
    record_win(shelf.store, game, TODAY)
    assert [result.seconds for result in results(shelf.store)] == [75]
