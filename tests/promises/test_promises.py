"""The two promises. The JSON files were recorded from the release, and are never written again."""

import json
from datetime import date, datetime
from pathlib import Path

import pytest

import tapa_engine as te
from tapa_engine.board.puzzle import Marks
from tapa_engine.genres import GENRES
from tapa_engine.storage import backup
from tapa_engine.storage.drafts import DRAFTS
from tapa_engine.storage.results import results, streaks
from tapa_engine.tasks import finish
from tests.boards import SMALL, example_link
from tests.memory import Memory
from tests.promises import surface
from tests.session.tab import Tab

RELEASE, BROWSER = (
    json.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))
    for name in ("release.json", "browser.json")
)


@pytest.mark.parametrize(("name", "released"), RELEASE["parameters"].items())
def test_a_call_that_worked_still_does(name, released):
    now = surface.parameters()[name]
    assert now[: len(released)] == released
    assert all("=" in added for added in now[len(released) :])


def test_names_offers_flags_exit_codes_and_json_keys_are_all_still_there():
    assert set(RELEASE["facts"]) - set(surface.facts()) == set()


@pytest.mark.parametrize("released", RELEASE["puzzles"], ids=lambda each: each["text"].split()[0])
def test_what_dump_wrote_opens_and_is_written_the_same(released):
    puzzle = te.load(released["link"])
    assert te.load(released["text"]) == puzzle
    assert (te.dump(puzzle), te.dump(puzzle, "text")) == (released["link"], released["text"])
    assert te.solve(puzzle).answers == (tuple(released["answer"].split()),)


@pytest.fixture(params=["storage", "backup"])
def returning(request):
    """A tab with all that a real browser stored in the release."""
    if request.param == "storage":
        return Tab(store=Memory(BROWSER["storage"]), now=datetime(2026, 12, 25, 12))
    store = Memory()
    finish(backup.merge(store, GENRES, BROWSER["backup"]))
    return Tab(store=store, now=datetime(2026, 12, 25, 12))


def test_every_stored_game_opens_with_its_marks_and_its_whole_history(returning):
    assert returning.link == SMALL
    for key, board in BROWSER["boards"].items():
        record = json.loads(BROWSER["storage"][key])
        returning.paste(record["puzzle"])
        game = returning.session.playing.game
        assert " ".join(returning.rows()) == board
        assert (game.seconds, game.hints) == (record["seconds"], record["hints"])
        assert game.history.changes == record["history"].split()
        returning.press(*["undo"] * record["position"])
        assert (game.marks, game.history.trials) == (Marks(), [])
    assert returning.notice.warnings == ()


def test_stored_results_dailies_options_and_drafts_open(returning):
    session, today = returning.session, returning.today()
    options = session.settings.options
    assert (options.theme, options.flag_pools, options.size) == ("dark", True, 7)
    assert (len(results(session.store)), streaks(results(session.store), today)) == (2, (1, 1))
    assert session.saved_games.daily("tapa", "easy", today).solved
    assert session.saved_games.daily("tapa", "hard", date(2026, 12, 24)).hints == 3
    for key in session.store.names(DRAFTS):
        text = json.loads(BROWSER["storage"][key])["puzzle"]
        returning.paste(example_link(GENRES.find(key.removeprefix(DRAFTS))))
        returning.press("edit")
        assert te.dump(returning.view.picture.problem.puzzle, "text") == text
