"""Addresses, the gallery's cards, first visits, the course, My games and what follows a win."""

import json
import re
from datetime import timedelta

import pytest

import tapa_engine as te
from tapa_engine.genres import GENRES
from tapa_engine.session.address import Address
from tapa_engine.session.commands import Accept, ChooseGenre
from tapa_engine.session.previews import PREVIEW, Gesture, Shown
from tapa_engine.session.trail import Trail
from tapa_engine.storage.backup import export, merge
from tapa_engine.storage.courses import learnt
from tapa_engine.storage.saved_games import GAMES
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tests.boards import HARD, SMALL
from tests.memory import unfinished
from tests.session.tab import NOON, Entries, Tab


def walked(*addresses):
    history = Entries()
    trail = Trail(history)
    trail.settle(Address("a"))
    for address in addresses:
        before = history.at
        trail.follow(Address.of(address))
        if history.at < before:
            assert trail.arrived() is None
    return [address for _, address in history.entries[: history.at + 1]]


@pytest.mark.parametrize(
    ("addresses", "entries"),
    [
        (["b", "c"], ["", "?b", "?c"]),
        (["a#options", "a", "a#share", "a"], [""]),
        (["a#gallery", "b"], ["", "?b"]),
        (["a#editor", "a#editor+share"], ["", "?a#editor", "?a#editor+share"]),
        (["b", "b#editor", "b"], ["", "?b"]),
        (
            ["a#editor/x:", "a#editor/x:1", "a#editor/test/x:1", "a#editor/x:1"],
            ["", "?a#editor/x:1"],
        ),
        (["a#learn", "a#lesson/zero", "a#lesson/bridge"], ["", "?a#lesson/bridge"]),
        (["a#lesson/zero", "a#lesson/zero+learn", "a#lesson/bridge"], ["", "?a#lesson/bridge"]),
        (["a#walk", "a#walk/2", "a#walk/3"], ["", "?a#walk/3"]),
        (["a#walk/3", "a#lesson/zero"], ["", "?a#walk/3", "?a#lesson/zero"]),
        (["a#walk/3", "a#lesson/zero", "a#walk/3"], ["", "?a#walk/3"]),
        (["a#editor/x:1", "a#editor/test/x:1", "a#walk/editor/test/x:1", "a"], [""]),
        (["a#editor/x:1", "a#walk/editor/x:1", "a#editor/x:1"], ["", "?a#editor/x:1"]),
    ],
)
def test_the_history_holds_each_place_once(addresses, entries):
    assert walked(*addresses) == entries


@pytest.mark.parametrize("screen", ["editor/tapa:1", "walk", "walk/3", "lesson/bridge"])
def test_an_address_opens_its_screen(screen):
    assert Tab(f"{SMALL}#{screen}").session.address == (SMALL, screen, "")


def test_back_returns_to_a_puzzle_that_was_only_glanced_at_as_it_was(tab):
    tab.press("size 6", "new")
    address, caption = tab.wait().session.address, tab.view.controls.caption
    tab.paste(HARD).navigator.go(address)
    assert (tab.link, tab.view.controls.caption) == (address.query, caption)


def test_a_genre_resumes_its_game_or_opens_the_first_unsolved_daily():
    tab = Tab("Hitori")
    assert len(tab.store.names(GAMES)) == 1
    assert te.load(tab.link) == te.daily(NOON, "hitori")
    tab.win()
    tab.press(ChooseGenre("hitori"))
    medium = tab.wait().link
    assert te.load(medium) == te.daily(NOON, "hitori", "medium")
    tab.drag((0, 0))
    tab.paste(SMALL)
    assert tab.standings() == {"hitori": "Resume your game · ✓ Today's easy solved"}
    tab.press(ChooseGenre("hitori"))
    assert tab.link == medium


def test_a_first_visit_shows_the_rules_until_the_player_has_begun_or_declined(tab):
    assert "<svg" in tab.view.welcome
    tab.drag((0, 0))
    assert tab.view.welcome
    assert not tab.paste(HARD).view.welcome
    assert tab.paste("hitori/3/3/112231312").view.welcome
    tab.press("dismiss-welcome")
    assert not Tab(store=tab.store).view.welcome


def test_the_timer_starts_with_the_first_move_and_a_studied_puzzle_is_kept(tab):
    tab.pass_time(30)
    assert tab.view.controls.time == "0:00"
    tab.paste(HARD).drag((0, 0))
    tab.pass_time(3)
    assert tab.view.controls.time == "0:03"
    assert GAMES + SMALL in tab.store


def test_progress_in_the_course_is_kept_and_merges_with_a_backup(tab):
    other = Tab()
    for each, number in ((tab, 0), (other, 1)):
        each.lesson(number)
        each.press("hint", "hint")
    finish(merge(tab.store, GENRES, finish(export(other.store, GENRES))))
    assert learnt(tab.store, "tapa") == {"zero", "saturated"}


def test_an_import_counts_only_the_games_and_courses_that_the_player_will_find(tab):
    other = Tab("hitori")

    def imported():
        return written(finish(merge(tab.store, GENRES, finish(export(other.store, GENRES)))))

    other.press("dismiss-welcome")
    assert imported() == "The backup holds nothing new."
    other.drag((0, 0))
    other.lesson(0)
    other.press("hint", "hint")
    assert imported() == "The import added 1 course and added 1 game."
    other.press("Next lesson", "hint", "hint")
    assert imported() == "The import brought 1 course up to date."


@pytest.mark.parametrize("query", [SMALL, ""])
def test_the_game_on_the_board_can_be_removed_and_put_back(query):
    tab = Tab(query)
    tab.drag((0, 0))
    rows, saved = tab.rows(), tab.session.saved_games
    shelf = tab.shelf()
    removal = shelf.remove(tab.session.playing.game.key)
    tab.session.playing.save()
    assert unfinished(saved) == []
    shelf.restore(removal)
    assert tab.rows() == Tab(store=tab.store).rows() == rows


def test_a_removed_game_gives_way_to_the_daily_of_its_own_genre():
    tab = Tab("hitori/3/3/112231312")
    tab.shelf().remove(tab.session.playing.game.key)
    assert te.load(tab.link) == te.daily("2027-02-10", genre="hitori")


def test_the_new_daily_on_offer_is_of_the_genre_being_played():
    tab = Tab("hitori", now=NOON.replace(hour=23, minute=59, second=59))
    tab.drag((0, 0))
    tab.pass_time(1)
    for each in (Tab(store=type(tab.store)(tab.store), now=tab.time), tab):
        each.press("Play today's daily")
        assert each.notice.offers == ("Cancel",)
        assert te.load(each.wait().link) == te.daily("2027-02-11", genre="hitori")


def test_undoing_a_removal_keeps_what_another_tab_has_played_since(tab):
    tab.drag((0, 0))
    other = Tab(SMALL, tab.store)
    shelf = tab.shelf()
    removal = shelf.remove(tab.session.playing.game.key)
    other.drag((2, 2))
    shelf.restore(removal)
    assert Tab(SMALL, tab.store).rows() == other.rows() == tab.rows()


def test_a_daily_leads_on_to_the_next_and_a_streak_is_told_once_that_it_is_at_risk():
    store, said = None, []
    for day in range(3):
        tab = Tab(store=store, now=NOON + timedelta(day))
        tab.would_persist, store = False, tab.store
        tab.win()
        said.append(tab.said)
    assert ["has not promised" in each for each in said] == [False, True, False]
    assert "2 days in a row" in said[1]
    tab.press("Today's medium")
    assert te.load(tab.wait().link) == te.daily(tab.time, difficulty="medium")


def test_the_picture_follows_the_game_and_is_in_no_backup(tab):
    tab.pass_time(1)
    blank = json.loads(tab.store[PREVIEW])
    tab.win()
    tab.session.playing.save()
    won = json.loads(tab.store[PREVIEW])
    assert (blank["until"], won["until"], won["query"]) == ("", "2027-02-10", SMALL)
    assert ['class="wall"' in each["svg"] for each in (blank, won)] == [False, True]
    assert "<svg" not in finish(export(tab.store, GENRES))


def test_the_picture_has_the_totals_that_stand_beside_the_board():
    tab = Tab("tapa-row/3/2/3k")
    tab.drag((0, 1), (0, 2))
    tab.session.playing.save()
    svg = json.loads(tab.store[PREVIEW])["svg"]
    assert re.findall(r">([^<]+)</text>", svg.partition('class="totals"')[2]) == ["2/3"]
    assert 'viewBox="-2 -2 156 116"' in svg


def test_gestures_land_on_the_pictured_puzzle_though_another_tab_has_moved_on(tab):
    tab.drag((4, 0))
    tab.paste(HARD)
    gestures = Gesture(0, False, [(0.5, 0.5), (0.5, 2.5)]), Gesture(1, False, [(1.5, 0.5)])
    shown = Shown(GAMES + SMALL, "", SMALL, 1, gestures)
    again = Tab(store=tab.store, shown=shown)
    assert [row[:3] for row in again.rows()[:2]] == ["###", "x.?"]
    assert (again.rows()[4][0], again.view.controls.tools[1].pressed) == ("#", True)


def test_the_pictured_daily_opens_though_midnight_has_passed():
    tab = Tab(shown=Shown("", "2027-02-09", "any"))
    assert te.load(tab.link) == te.daily("2027-02-09")
    assert "A new daily is ready" in tab.said


def in_the_editor(tab):
    tab.paste(HARD).press("edit", "borrow")
    tab.paste("hitori/3/3/112231312").session.workbench.edit(GENRES.find("tapa"))


@pytest.mark.parametrize(
    "route",
    [["learn"], ["learn", "walk"], ["walk"], ["walk", "walk"], ["test"], ["test", "walk"]],
    ids=" ".join,
)
def test_an_address_leads_to_the_same_board_and_never_to_the_answer_of_the_game_behind(tab, route):
    in_the_editor(tab)
    session = tab.session
    moves = {"learn": lambda: tab.lesson(1), "test": lambda: tab.press("play-test")}
    for move in route:
        moves.get(move, session.learning.walk)()
    address, place = session.address, (tab.think().view.screen, tab.link, tab.notice.offers)
    reloaded = Tab(str(address), tab.store)
    tab.press("resume")
    tab.navigator.go(address)
    for each in (reloaded, tab.think()):
        assert (each.view.screen, each.link, each.notice.offers) == place
        assert each.session.playing.game.hints == 0


def test_back_from_a_lesson_returns_to_the_review_of_a_play_test(tab):
    in_the_editor(tab)
    tab.press("play-test")
    tab.drag((0, 0), secondary=True)
    tab.pass_time(60)
    tab.win()
    tab.press("Review", "forward")
    address = tab.session.address
    tab.press("lesson", "Back to the review")
    assert "Back to the editor" in tab.notice.offers
    tab.press(Accept(0))
    tab.navigator.go(address)
    assert (tab.think().view.controls.caption, tab.link) == ("Review", HARD)
