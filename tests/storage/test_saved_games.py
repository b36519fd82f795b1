import json
from datetime import date, datetime

import pytest

import tapa_engine as te
from tapa_engine.genres import GENRES
from tapa_engine.marking.shading import SHADE
from tapa_engine.play.game import Origin
from tapa_engine.storage.game_record import read_game, write_game
from tapa_engine.storage.options import Options
from tapa_engine.storage.results import Result, record_win, results, streaks, times
from tapa_engine.storage.saved_games import SavedGames
from tapa_engine.words.reader import written
from tests.boards import HARD, SMALL, SMALL_ANSWER, game_of, marks_of
from tests.memory import Memory, unfinished

NOON = datetime(2027, 5, 10, 12)
TODAY, TOMORROW = date(2027, 5, 10), date(2027, 5, 11)


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def saved_games(warnings):
    return SavedGames(Memory(), GENRES, warnings.append)


def started(saved_games, link=SMALL, **details):
    game = saved_games.take_up(game_of(link, **details))
    game.tap((0, 0), SHADE)
    saved_games.make_current(game, NOON)
    return game


def test_a_save_holds_its_version_and_the_puzzle_itself(saved_games):
    record = json.loads(saved_games.store[started(saved_games).key])
    assert (record["format"], record["puzzle"], record["history"]) == (1, SMALL, "s0")


def test_another_puzzle_leaves_the_unfinished_one_on_the_shelf(saved_games):
    first = started(saved_games)
    second = started(saved_games, HARD)
    assert set(unfinished(saved_games)) == {first.key, second.key}
    assert saved_games.take_up(game_of(SMALL)).marks == first.marks
    assert saved_games.to_resume(TOMORROW).puzzle == second.puzzle


def test_a_finished_game_is_resumed_on_its_day_only(saved_games):
    game = started(saved_games)
    game.history.move_to(marks_of(game.puzzle, " ".join(SMALL_ANSWER)))
    saved_games.save(game, NOON)
    assert saved_games.to_resume(TODAY).solved
    assert saved_games.to_resume(TOMORROW) is None
    assert unfinished(saved_games) == []


def test_a_daily_keeps_its_puzzle(saved_games):
    started(saved_games, origin=Origin.DAILY, difficulty=te.Difficulty.EASY, day=str(TODAY))
    assert saved_games.daily("tapa", "easy", TODAY).puzzle == te.load(SMALL)
    assert saved_games.daily("tapa", "easy", TOMORROW) is None


@pytest.mark.parametrize(
    ("text", "cause"), [('{"format":1,"puz', "cut short"), ('{"format":2}', "newer version")]
)
def test_a_record_that_cannot_be_read_is_reported_and_kept(saved_games, warnings, text, cause):
    key = started(saved_games).key
    saved_games.store[key] = text
    game = started(saved_games)
    assert cause in written(warnings[0])
    assert saved_games.store[key] == text
    assert saved_games.take_up(game_of(SMALL)).marks == game.marks


@pytest.mark.parametrize(
    "damage",
    [{"marks": "s0d0"}, {"marks": "s99"}, {"position": 3}, {"history": "<b>"}, {"trials": 1}],
)
def test_a_damaged_save_is_refused(damage):
    with pytest.raises(te.PuzzleError, match="damaged"):
        read_game(json.dumps(json.loads(write_game(game_of(SMALL))) | damage), GENRES)


def test_options_come_back_and_ignore_what_does_not_fit(saved_games):
    Options(theme="dark", size="big").save(saved_games.store)
    assert Options.load(saved_games.store) == Options(theme="dark")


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


def test_practice_sets_no_records(saved_games):
    record_win(saved_games.store, started(saved_games, origin=Origin.PRACTICE), TODAY)
    assert results(saved_games.store) == []


def test_only_the_first_win_counts(saved_games):
    game = started(saved_games, seconds=75, hints=1)
    record_win(saved_games.store, game, TODAY)
    game.seconds = 5
    record_win(saved_games.store, game, TODAY)
    assert [result.seconds for result in results(saved_games.store)] == [75]
