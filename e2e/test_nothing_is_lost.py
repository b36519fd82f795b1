"""Each way in which storage, another tab or the worker can fail, caused for real."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tapa_engine as te
from e2e.driver import Player
from tapa_cli.bench.chromium import QUIET, chromium_on_path
from tapa_engine.storage.game_record import write_game
from tapa_engine.storage.saved_games import GAMES
from tests.boards import HARD, SMALL, SMALL_ANSWER, game_of, marks_of

# Caches go first, or the page would find its room in them.
FILL_STORAGE = """() => {
    for (const key of Object.keys(localStorage)) {
        if (key.startsWith("tapa-cache:")) localStorage.removeItem(key);
    }
    for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage.setItem(`filler ${n++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def stored(player):
    return player.page.evaluate("({...localStorage})")


def store(player, records):
    player.page.evaluate("records => Object.assign(localStorage, records)", records)


def saved_game(link, picture, undone=0):
    game = game_of(link, played="2026-01-01T00:00:00")
    game.history.changes = ["s0", "s0"] * undone
    game.history.position = 2 * undone
    game.history.move_to(marks_of(game.puzzle, picture))
    return write_game(game)


def test_full_storage_is_told_until_the_player_makes_room_and_then_all_is_saved(visit):
    player = visit(HARD)
    unfinished = {f"{GAMES}tapa/2/1/1g": saved_game("tapa/2/1/1g", ".x", undone=50)}
    finished = saved_game(SMALL, " ".join(SMALL_ANSWER), 50)
    store(player, {f"{GAMES}{SMALL}{'~' * n}": finished for n in range(200)} | unfinished)
    player.page.evaluate(FILL_STORAGE)
    before = stored(player)
    for row in (0, 5):
        player.drag((row, 0), (row, 3))
        expect(player.status).to_contain_text("Storage is full")
    player.press("Make room")
    assert stored(player) == before
    player.press("Remove the undo history")
    expect(player.status).to_have_text("The undo history of 200 finished games has been removed.")
    assert stored(player).items() >= unfinished.items()
    assert player.reload().rows()[0].startswith("####")
    assert player.go(SMALL).solved


A_GLANCE_MS = 450
"""Two clicks that are closer than this count as one double click."""


def test_a_double_tap_removes_one_draft_and_every_removal_can_be_undone(player):
    player.press("Set", *["Start from my game"] * 3, "Drafts")
    for left in (2, 1):
        player.button("Delete").first.dblclick()
        expect(player.dialog).to_contain_text(f"Kept ({left})")
        player.page.wait_for_timeout(A_GLANCE_MS)
    for left in (2, 3):
        player.dialog.get_by_role("button", name="Undo").click()
        expect(player.dialog).to_contain_text(f"Kept ({left})")
        player.page.wait_for_timeout(A_GLANCE_MS)


def test_deep_nesting_in_a_backup_is_told_and_breaks_nothing(player):
    deep = "[" * 10_000
    backup = {"format": 1, "kind": "tapa backup", "records": {}, "unreadable": {GAMES: deep}}
    player.press("Options")
    for text, said in (
        (json.dumps(backup)[:-1] + ',"x":' + deep, "nested more than"),
        (json.dumps(backup), "put aside 1 record"),
    ):
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
        player.page.get_by_label("Import a backup").set_input_files(file)
        expect(player.dialog.get_by_role("alert")).to_contain_text(said)
    with player.page.expect_download():
        player.press("Export all data")
    player.press("Close", "My games")
    expect(player.dialog).to_contain_text("In progress (1)")


def test_a_home_screen_app_on_ios_offers_the_import_at_its_first_start(visit):
    player = visit(before=lambda page: page.add_init_script("navigator.standalone = true"))
    player.press("Import a backup")
    expect(player.page.get_by_label("Import a backup")).to_be_focused()
    expect(player.dialog).to_contain_text("Export before you add it")


def test_with_site_data_blocked_the_game_starts_and_says_so(playwright, host, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    # Without the channel, Playwright's own build would be the shell that reads no preferences.
    context = playwright.chromium.launch_persistent_context(
        tmp_path, executable_path=chromium_on_path(), channel="chromium", args=QUIET
    )
    player = Player(None, host, context=context).go(SMALL)
    expect(player.status).to_contain_text("Storage is blocked")
    player.drag((0, 0))
    player.new_puzzle(6, "easy")
    player.paste(SMALL)
    assert player.rows()[0] == "#...?"
    player.close()


def test_a_move_asks_for_persistence_and_a_thousand_games_are_not_read(visit):
    spy = """
        window.reads = window.asked = 0;
        const { getItem } = Storage.prototype;
        Storage.prototype.getItem = function (key) { reads++; return getItem.call(this, key); };
        navigator.storage.persist = async () => ++asked;
    """
    player = visit(SMALL, before=lambda page: page.add_init_script(spy))
    store(player, {f"{GAMES}{n}": saved_game(HARD, "." * 36) for n in range(1000)})
    player.go().drag((0, 0))
    player.drag((0, 1))
    assert player.page.evaluate("asked") == 1
    assert player.page.evaluate("reads") < 100


def test_two_tabs_that_have_not_heard_of_each_other_lose_no_move_and_no_result(visit):
    deaf = "addEventListener('storage', event => event.stopImmediatePropagation())"
    first = visit(SMALL, before=lambda page: page.context.add_init_script(deaf))
    second = Player(None, first.host, context=first.context).go(SMALL)
    first.drag((0, 0))
    second.page.wait_for_function(f"() => localStorage['{GAMES + SMALL}'].includes('s0')")
    second.drag((0, 1))
    assert second.rows()[0] == "##..?"
    second.paste(HARD)
    for player in (second, first):
        player.page.bring_to_front()
        player.enter(te.solve(te.load(player.link)).answers[0])
    assert sum(key.startswith("tapa:result:") for key in stored(first)) == 2
    second.assert_no_faults()


def test_an_export_merges_into_another_browser_and_a_bad_file_changes_nothing(visit, tmp_path):
    home, away = visit(SMALL), visit(HARD)
    home.enter(SMALL_ANSWER)
    away.drag((0, 0))
    home.press("Options")
    home.dialog.get_by_label("Theme").select_option("dark")
    with home.page.expect_download() as download:
        home.press("Export all data")
    backup = Path(download.value.path()).read_text()

    away.press("Options")
    chooser, before = away.page.get_by_label("Import a backup"), stored(away)
    for text, said in (
        (backup[:-9], "nothing has changed"),
        (backup, "added 1 game, added 1 result and applied the options"),
    ):
        assert stored(away) == before
        (tmp_path / "backup.json").write_text(text)
        chooser.set_input_files(tmp_path / "backup.json")
        expect(away.dialog.get_by_role("alert")).to_contain_text(said)
    away.dialog.get_by_label("Flag pools").click()
    expect(away.dialog.get_by_label("Theme")).to_have_value("dark")
    expect(away.page.locator("html")).to_have_attribute("data-theme", "dark")
    away.press("Close")
    assert away.rows()[0].startswith("#")
    away.paste(SMALL)
    assert away.solved


@pytest.mark.parametrize("script", ["onmessage = () => { throw new Error('dead'); }", "for (;;);"])
def test_a_worker_that_dies_or_hangs_ends_in_a_message_and_retry(visit, script):
    def with_a_bad_worker(page):
        page.clock.install()
        page.route("**/worker.js", lambda r: r.fulfill(body=script, content_type="text/javascript"))

    player = visit(SMALL, before=with_a_bad_worker, worker=True)
    player.press("New puzzle")
    if script.startswith("for"):
        player.page.clock.fast_forward("01:00")
    expect(player.status).to_contain_text("stopped working")
    player.page.unroute("**/worker.js")
    player.press("Retry")
    expect(player.board).not_to_have_attribute("data-link", te.dump(te.load(SMALL)), timeout=90_000)
    player.faults.clear()


def test_text_from_a_link_or_a_file_stays_text(player):
    hostile = "<img src=x onerror=alert(1)>"
    player.press("Open")
    file = {"name": f"{hostile}.txt", "mimeType": "text/plain", "buffer": b"2 2\n- <b>\n- -"}
    player.page.get_by_label("Or choose a file").set_input_files(file)
    expect(player.dialog.get_by_role("alert")).to_contain_text(f"{hostile}.txt did not open")
    player.press("Close")
    player.paste("tapa\n2 2\n- <b>\n- -")
    expect(player.status).to_contain_text("“<b>”")
    assert player.page.locator("img, #status b, #dialog-note b").count() == 0


def test_on_a_phone_the_second_half_of_a_double_click_presses_nothing_new(visit):
    player = visit(SMALL, viewport={"width": 360, "height": 560})
    player.press("Set", *["Start from my game"] * 6, "Drafts")
    delete = player.button("Delete").nth(3)
    delete.scroll_into_view_if_needed()
    scrolled = player.dialog.evaluate("dialog => dialog.scrollTop")
    delete.dblclick()
    expect(player.dialog).to_contain_text("Kept (5)")
    assert player.dialog.evaluate("dialog => dialog.scrollTop") == scrolled
    player.button("Duplicate").first.dblclick()
    expect(player.dialog).to_contain_text("Kept (6)")
    player.press("Close")
    player.button("Play-test").dblclick()
    expect(player.button("Drop")).to_be_hidden()
    player.press("Back to my game")
    for way_in, name in (("Menu", "Options"), ("Menu", "Close"), ("Learn", "Begin: Zeros")):
        player.press(way_in)
        player.page.wait_for_timeout(450)
        player.button(name).dblclick()
        assert player.page.evaluate("localStorage['tapa:options']") is None
        assert set("".join(player.rows())) == {".", "?"}
        player.keys("Escape")
