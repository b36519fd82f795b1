"""Full storage, removals, imports, addresses, and dailies that come by a link."""

import json
from datetime import timedelta

import pytest

import tapa_engine as te
from tapa_engine.genres import GENRES
from tapa_engine.session.previews import Gesture, Shown
from tapa_engine.storage import backup
from tapa_engine.storage.drafts import DRAFTS, draft_keys
from tapa_engine.storage.removals import removals
from tapa_engine.storage.results import results, streaks
from tapa_engine.storage.saved_games import GAMES
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tests.boards import HARD, SMALL
from tests.formats.test_as_setters_send_them import WITH_STRAY_SEPARATORS
from tests.memory import Memory, unfinished
from tests.session.tab import NOON, Tab
from tests.session.test_workbench import clues, drafts, editing, put


def imported(tab, source):
    text = finish(backup.export(source.store, GENRES))
    report = written(finish(backup.merge(tab.session.store, GENRES, text)))
    tab.session.storage_changed()
    return report


def test_what_full_storage_refused_is_written_once_a_draft_is_deleted():
    tab = editing()
    tab.press("borrow")
    old = tab.session.screen.draft.key
    tab.press("note " + "x" * 1000)
    tab.session.workbench.new(GENRES.find("tapa"))
    tab.store.fill()
    for cell in ((1, 1), (3, 3)):
        put(tab, cell, "3")
        assert "Storage is full" in tab.said
    tab.session.workbench.remove(old)
    tab.pass_time(1)
    assert "Storage is full" not in tab.said
    assert clues(tab.reload()) == {(1, 1): (3,), (3, 3): (3,)}


def test_a_daily_won_on_full_storage_keeps_its_streak_once_there_is_room():
    tab = Tab()
    tab.store.fill()
    tab.win()
    tab.store.quota = None
    tab.pass_time(1)
    assert streaks(results(tab.store), NOON.date()) == (1, 1)


def test_undo_histories_go_only_when_the_player_agrees_and_all_are_counted(tab):
    tab.press(*["begin-trial", "drop-trial"] * 50)
    tab.win()
    tab.store.update({f"{GAMES}{SMALL}{'~' * n}": tab.store[GAMES + SMALL] for n in range(1, 60)})
    tab.paste(HARD).store.fill()
    before = dict(tab.store)
    tab.drag((0, 0), (0, 3))
    tab.press("Make room")
    assert ("60 finished games?" in tab.said, tab.store == before) == (True, True)
    tab.press("Remove the undo history")
    assert tab.said == "The undo history of 60 finished games has been removed."
    assert tab.reload().rows()[0].startswith("####")
    assert tab.paste(SMALL).view.picture.solved


def test_unsaved_moves_do_not_overwrite_what_another_tab_has_saved_meanwhile(tab):
    other = Tab(SMALL, tab.store)
    tab.store.fill()
    tab.drag((0, 0))
    tab.drag((0, 1))
    tab.store.quota = None
    other.drag((2, 2))
    tab.pass_time(1)
    histories = [json.loads(tab.store[key])["history"] for key in sorted(tab.store.names(GAMES))]
    assert (histories[0].startswith("s12"), histories[1]) == (True, "s0 s1")


def test_any_number_of_removals_can_be_undone_even_after_a_reload(tab):
    tab.drag((0, 0))
    tab.paste(HARD).drag((0, 1))
    for link in (SMALL, HARD):
        tab.shelf().remove(GAMES + link)
    assert unfinished(tab.think().reload().session.saved_games) == []
    for removal in removals(tab.store):
        tab.shelf().restore(removal)
    assert [tab.paste(link).rows()[0][:2] for link in (SMALL, HARD)] == ["#.", ".#"]


def test_a_new_puzzle_with_no_marks_is_among_the_games(tab):
    tab.press("size 6", "new")
    first = tab.wait().link
    tab.press("new")
    assert tab.wait().link != first
    assert GAMES + first in unfinished(tab.session.saved_games)


@pytest.mark.parametrize("erasing", ["Backspace", "Control+z"])
def test_an_erasure_on_another_device_is_imported(erasing):
    home = editing()
    put(home, (1, 1), "3")
    put(home, (3, 3), "4")
    away = Tab(str(home.session.address), Memory(home.store), NOON + timedelta(1))
    away.drag((3, 3))
    away.keys(erasing)
    assert imported(away, home) == "The backup holds nothing new."
    assert imported(home, away) == "The import brought 1 draft up to date."
    assert (clues(home), len(draft_keys(home.store))) == ({(1, 1): (3,)}, 1)


def test_two_wins_of_one_puzzle_are_both_kept_once():
    slow, fast = Tab(SMALL), Tab(SMALL, now=NOON + timedelta(1))
    for tab, seconds in ((slow, 90), (fast, 20)):
        tab.drag((0, 0), secondary=True)
        tab.pass_time(seconds)
        tab.win()
    report = imported(slow, fast)
    assert report == "The import kept both versions of 1 game and kept both versions of 1 result."
    once = dict(slow.store)
    assert (imported(slow, fast), slow.store) == ("The backup holds nothing new.", once)
    assert sorted(result.seconds for result in results(slow.store)) == [20, 90]
    slow.session.playing.resume(f"{GAMES}{SMALL}~")
    assert slow.think().reload().view.controls.time == "0:20"


@pytest.mark.parametrize("section", ["records", "unreadable"])
def test_deep_nesting_in_a_backup_is_refused_or_put_aside(tab, section):
    sections = {"records": {}, "unreadable": {}} | {section: {GAMES + "x": "[" * 10_000}}
    text = json.dumps({"format": 1, "kind": backup.KIND, **sections})
    for bad in (text[:-1] + ',"more":' + "[" * 10_000, *[text] * (section == "records")):
        with pytest.raises(te.PuzzleError, match="nested more than"):
            finish(backup.merge(tab.store, GENRES, bad))
    if section == "unreadable":
        assert "put aside 1 record" in written(finish(backup.merge(tab.store, GENRES, text)))
        assert unfinished(tab.session.saved_games) == [GAMES + SMALL]


def test_duplicate_copies_the_draft_as_it_is_now_and_editor_stays_with_the_first():
    first = editing()
    put(first, (1, 1), "3")
    second = editing(store=first.store)
    put(second, (3, 3), "4")
    key = first.session.screen.draft.key
    first.time += timedelta(minutes=1)
    first.session.workbench.duplicate(key)
    assert [len(draft.puzzle.clues) for draft in drafts(first.store)] == [2, 2]
    assert editing(store=first.store).session.screen.draft.key == key


@pytest.mark.parametrize(
    "route", [[], ["walk"], ["edit"], ["edit", "borrow", "play-test"]], ids=str
)
def test_a_reload_shows_this_tabs_puzzle_whatever_another_has_opened(route):
    tab = Tab()
    for command in route:
        tab.session.learning.walk() if command == "walk" else tab.press(command)
    place = tab.think().view.screen, tab.link, tab.view.controls.caption
    other = editing(HARD, tab.store)
    other.press("borrow")
    assert (tab.reload().view.screen, tab.link, tab.view.controls.caption) == place
    assert json.loads(tab.store[GAMES + HARD])["hints"] == 0
    assert tab.history.shown().startswith("?tapa/8/8/") == bool(route)


def test_the_plain_address_gives_a_finished_daily_up_on_the_next_day():
    tab = Tab()
    tab.win()
    tab.session.playing.save()
    tab.time += timedelta(1)
    tab.load()
    assert te.load(tab.link) == te.daily(tab.time)


def test_a_walk_through_keeps_its_place_and_going_back_to_it_adds_no_entry(tab):
    tab.session.learning.walk()
    tab.think().press("forward", "forward")
    step = tab.said
    assert (tab.reload().said, tab.session.playing.game.hints) == (step, 1)
    tab.press("lesson")
    assert tab.travel(-1).said == step
    tab.press("lesson", "Back to the walk-through")
    assert (tab.said, tab.history.at) == (step, 1)
    tab.press("resume")
    assert tab.history.at == 0


def test_back_while_python_loads_is_followed_and_taps_on_the_picture_are_kept(tab):
    shown = Shown(GAMES + SMALL, "", SMALL, 0, [Gesture(0, False, [(0.5, 0.5)])], is_current=False)
    again = Tab(HARD, tab.store, shown=shown)
    assert (again.link, again.paste(SMALL).rows()[0][0]) == (HARD, "#")


@pytest.mark.parametrize(
    ("genre", "grade"), [("tapa", "easy"), ("tapa", "hard"), ("hitori", "easy")]
)
@pytest.mark.parametrize("is_known_first", [True, False])
def test_todays_daily_is_ticked_when_it_is_solved_from_its_link(genre, grade, is_known_first):
    tab = Tab(te.dump(te.daily(NOON, genre, grade)).partition("?")[2])
    if is_known_first:
        tab.wait()
    tab.win()
    assert tab.wait().standings() == {genre: f"✓ Today's {grade} solved"}
    assert streaks(results(tab.store), NOON.date()) == (1, 1)
    assert tab.view.controls.caption.startswith("Daily")


def test_after_midnight_a_win_offers_the_new_days_dailies():
    tab = Tab(now=NOON.replace(hour=23, minute=59, second=59))
    tab.win()
    tab.time += timedelta(seconds=5)
    tab.press("Today's medium")
    assert te.load(tab.wait().link) == te.daily(tab.time, difficulty="medium")


def test_a_grid_with_no_single_answer_under_the_current_rules_asks_first(tab):
    text = "\n".join(te.dump(te.generate("nurikabe", 6, 6, "easy", 1), "text").split("\n")[1:])
    tab.paste("kurotto/3/3/j8j").paste(text).wait()
    assert (tab.link, "Open as Kurotto anyway" in tab.notice.offers) == ("kurotto/3/3/j8j", True)
    tab.press("Open as Nurikabe")
    assert te.load(tab.link) == te.load(text, "nurikabe")


def test_a_sheet_with_stray_separators_is_offered_trimmed():
    tab = Tab(HARD).paste(WITH_STRAY_SEPARATORS)
    assert (tab.link, "Stray separators" in tab.said) == (HARD, True)
    tab.press("Open as Tapa 5×5")
    assert tab.link == SMALL


def test_only_the_players_own_marks_can_be_shared():
    tab = editing()
    tab.press("borrow")
    tab.wait().drag((4, 0))
    assert any(tab.think().view.picture.marks)
    assert not any(tab.session.screen.own_marks())
    assert tab.store.names(DRAFTS)


def test_an_import_keeps_the_longer_time_and_an_undo_made_since_the_game_was_last_opened():
    home = Tab(SMALL)
    home.drag((0, 0))
    home.drag((0, 1))
    away = Tab(SMALL, Memory(home.store), NOON + timedelta(1))
    away.press("undo")
    home.time += timedelta(2)
    home.pass_time(50)
    home.reload()
    assert imported(home, away) == "The import brought 1 game up to date."
    assert (home.rows()[0], home.reload().view.controls.time) == ("#...?", "0:50")
    assert imported(home, away) == "The backup holds nothing new."


def test_a_title_that_has_only_grown_makes_no_second_draft():
    home = editing()
    home.press("title Spring")
    away = Tab(str(home.session.address), Memory(home.store), NOON + timedelta(1))
    away.press("title Spring rain")
    assert imported(home, away) == "The import brought 1 draft up to date."


def test_removing_the_game_that_waits_leaves_the_editor_on_screen():
    tab = Tab(SMALL)
    tab.press("edit")
    shelf = tab.shelf()
    removal = shelf.remove(GAMES + SMALL)
    assert (tab.view.screen, tab.session.playing.game.day) == ("edit", str(NOON.date()))
    shelf.restore(removal)
    assert (tab.view.screen, tab.session.playing.game.query) == ("edit", SMALL)


def test_a_draft_that_is_restored_shows_at_once_where_its_address_is_open():
    tab = editing()
    put(tab, (1, 1), "3")
    address, removal = (
        tab.session.address,
        tab.session.workbench.remove(tab.session.screen.draft.key),
    )
    tab.navigator.go(address)
    assert clues(tab) == {}
    tab.session.workbench.restore(removal)
    assert clues(tab) == {(1, 1): (3,)}
