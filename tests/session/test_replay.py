"""The player's own solve: its log, its replay, and what is learnt from it."""

import json

import pytest

import tapa_engine as te
from tapa_engine.difficulty import stars
from tapa_engine.genres import GENRES
from tapa_engine.play.tally import Tally
from tapa_engine.session.commands import Action
from tapa_engine.storage.courses import tallies
from tapa_engine.storage.saved_games import GAMES
from tests.boards import HARD, SMALL, example_link
from tests.memory import Memory
from tests.session.tab import NOON, Tab


def solve_by_logic(tab, pause_at=(), hinted=()):
    for number, step in enumerate(te.explain(te.load(tab.link))):
        tab.pass_time(90 if number in pause_at else 2)
        if number in hinted:
            tab.press("hint")
        for row, col in step.shaded:
            if tab.rows()[row][col] != "#":
                tab.drag((row, col))
    return tab.think()


def moments(tab):
    seen = []
    while Action.FORWARD not in tab.view.controls.disabled:
        tab.press("forward")
        seen.append(tab.said)
    return seen


def test_a_solve_by_logic_is_clean_and_the_slider_goes_through_it():
    tab = solve_by_logic(Tab(SMALL))
    tab.press("Review")
    assert ("No mistake" in tab.said, bool(tab.notice.message.chart)) == (True, True)
    total = tab.view.controls.slider[1]
    for made in (0, 3, total):
        tab.press(f"seek {made}")
        assert "".join(tab.rows()).count("#") == made
        assert f"Move {made} of {total}" in tab.said
    tab.press("seek 3")
    assert tab.reload().view.controls.slider == (3, total)
    tab.press("resume")
    assert (tab.view.picture.solved, tab.session.playing.game.hints) == (True, 0)


def test_the_first_mistake_shows_though_it_was_undone_and_one_on_trial_does_not():
    tab = Tab(SMALL)
    tab.press("begin-trial")
    tab.drag((0, 0), secondary=True)
    tab.press("drop-trial")
    for wrong in ((1, 1), (3, 1)):
        tab.drag(wrong)
        tab.press("undo")
    solve_by_logic(tab.reload()).press("Review")
    (said,) = moments(tab)
    assert ("first mistake" in said, tab.cells_with("wrong")) == (True, [(1, 1)])


def test_a_right_guess_is_a_move_ahead_of_the_logic():
    puzzle = te.daily("2026-03-01", "tapa", "hard")
    tab = Tab(te.dump(puzzle).partition("?")[2])
    guess = [step for step in te.explain(puzzle) if step.shaded][-1].shaded[0]
    tab.drag(guess)
    solve_by_logic(tab).press("Review", "forward")
    assert ("no short argument" in tab.said, tab.cells_with("basis")) == (True, [guess])


def test_a_long_pause_shows_the_step_that_was_there_and_leads_to_its_lesson():
    steps = te.explain(te.load(HARD))
    at = next(number for number, step in enumerate(steps) if step.chain)
    tab = solve_by_logic(Tab(HARD), pause_at=[at])
    tab.press("Review")
    assert tab.cells_with("time-3")
    tab.press("forward")
    assert (tab.notice.message.heading, "paused for 1:3" in tab.said) == ("One careful try", True)
    tab.press("lesson")
    assert (tab.view.screen, tab.notice.message.heading) == ("lesson", "What if?")
    tab.press("Back to the review")
    assert tab.notice.message.heading == "One careful try"


def test_a_win_counts_the_techniques_that_were_found_and_those_that_were_hinted_once():
    tab = solve_by_logic(Tab(SMALL), hinted=[0])
    found = tallies(tab.store, "tapa")
    assert found["saturated"] == Tally(hinted=1)
    assert found["ring-agree"].unaided > 1
    tab.press("undo", "redo")
    assert tallies(tab.reload().store, "tapa") == found


def test_a_game_with_a_reload_after_each_move_opens_and_has_its_true_log():
    tab = Tab(SMALL)
    for cell in ((1, 0), (0, 0), (0, 1), (0, 2)):
        tab.pass_time(7)
        tab.drag(cell)
        tab.reload()
    assert tab.session.playing.game.key == GAMES + SMALL
    assert json.loads(tab.store[GAMES + SMALL])["moves"] == "0:s5 7:s0 14:s1 21:s2"


def test_a_game_whose_log_does_not_fit_its_board_opens_with_its_marks_and_history():
    tab = Tab(SMALL)
    tab.drag((1, 0))
    record = json.loads(tab.store[GAMES + SMALL]) | {"moves": "0:s5s507"}
    game = Tab(SMALL, Memory({GAMES + SMALL: json.dumps(record)})).session.playing.game
    assert (game.key, game.history.changes) == (GAMES + SMALL, ["s5"])
    assert [move.after for move in game.moves()] == [game.marks]


def test_a_game_that_was_saved_without_times_is_replayed_from_its_history():
    tab = solve_by_logic(Tab(SMALL))
    record = json.loads(tab.store[GAMES + SMALL])
    del record["moves"]
    old = Tab(SMALL, Memory({GAMES + SMALL: json.dumps(record)}))
    old.press("Review")
    assert ("No time was recorded" in old.said, old.view.controls.slider) == (True, (15, 15))


@pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
def test_in_every_genre_a_solve_by_hints_has_no_mistake_and_no_leap(genre):
    tab = Tab(example_link(genre))
    while not tab.view.picture.solved:
        tab.press("hint", "hint")
    assert sum(tally.hinted for tally in tallies(tab.store, genre.id).values())
    tab.press("Review")
    assert "No mistake" in tab.said


def test_a_time_is_compared_only_with_the_players_own_at_like_effort():
    def win(link, seconds, store=None):
        tab = Tab(link, store, NOON)
        tab.drag((0, 2), secondary=True)
        tab.pass_time(seconds)
        tab.win()
        return tab

    flipped = "tapa\n3 - - - -\n- - 2,4 - -\n2 - - - -\n- - 2,3 - -\n1 - - - -"
    store = win(SMALL, 100).store
    assert (
        "this hard" not in win(te.dump(te.generate("tapa", 10, 10, "hard", 1))[20:], 5, store).said
    )
    assert (
        "best time on a puzzle this hard, by 1:00"
        in win(te.dump(te.load(flipped))[20:], 40, store).said
    )


def test_any_puzzle_gets_stars_which_are_kept_and_the_editor_draws_its_effort(tab):
    assert tab.view.controls.stars == stars(te.rate(te.load(SMALL)))
    assert json.loads(tab.reload().store[GAMES + SMALL])["effort"] == te.rate(te.load(SMALL))
    tab.press("edit")
    tab.paste(HARD).wait()
    assert tab.notice.message.chart.count("<rect") > 5


def test_a_tap_that_is_undone_is_no_find_and_the_summary_counts_hints():
    tab = Tab(SMALL)
    tab.drag((0, 0))
    tab.press("undo")
    while not tab.view.picture.solved:
        tab.press("hint")
    assert not any(each.unaided for each in tallies(tab.store, "tapa").values())
    tab.press("Review")
    assert "Hints showed" in tab.said
