import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tapa_engine as te
from e2e.host import Host
from tests.boards import SMALL


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Kiritimati", "2027-03-01"), ("Pacific/Pago_Pago", "2027-02-27")]
)
def test_the_daily_follows_the_local_date_and_hints_solve_it(visit, zone, day):
    moment = datetime(2027, 2, 28, 10, 30, tzinfo=UTC)

    def without_worker(page):
        page.clock.set_system_time(moment)
        page.route("**/worker.js", lambda route: route.abort())

    player = visit(timezone_id=zone, before=without_worker)
    assert player.link == te.dump(te.daily(day), "link")
    player.win_by_hints()
    expect(player.status).to_contain_text("Solved")


def test_marks_and_the_whole_history_survive_a_reload(visit):
    player = visit(SMALL)
    player.drag((0, 0), (0, 1))
    player.drag((0, 2), button="right")
    player.drag((0, 3))
    player.press("Undo")
    assert player.go().rows()[0] == "##x.?"
    player.press("Redo")
    assert player.rows()[0] == "##x#?"
    player.press("Undo", "Undo", "Undo")
    assert player.rows()[0] == "....?"


def test_a_slow_puzzle_shows_progress_leaves_the_board_alive_and_can_be_cancelled(player):
    player.page.get_by_label("Size", exact=True).select_option("20")
    player.page.get_by_label("Difficulty", exact=True).select_option("expert")
    player.press("New puzzle")
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    player.drag((0, 0))
    player.press("Cancel")
    assert player.rows()[0] == "#...?"
    player.new_puzzle(6, "easy")
    assert te.load(player.link).rows == 6


def test_after_one_visit_it_plays_and_generates_with_the_server_stopped(visit, web_root):
    with Host(web_root) as host:
        player = visit(at=host, service_workers="allow", worker=True)
        player.page.wait_for_selector("html[data-offline=ready]")
        session = player.context.new_cdp_session(player.page)
        errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        assert len(session.send("Page.getAppManifest")["manifest"]["icons"]) == 3
    session.send("Network.clearBrowserCache")
    player.reload().new_puzzle(6, "medium")
    player.win_by_hints()
    player.press("Gallery")
    player.dialog.get_by_role("searchbox").fill("pata")
    player.dialog.get_by_role("button", name="Pata").click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Pata")
    assert player.go(SMALL).link.endswith(SMALL)


def test_while_python_starts_the_page_shows_its_rules_and_progress(visit):
    held = []
    player = visit(
        before=lambda page: page.route("**/*.wasm", lambda r: held.append(r)), wait=False
    )
    player.page.wait_for_function("() => document.querySelector('progress').value > 0")
    expect(player.page.get_by_text("No 2×2 square is all shaded.")).to_be_visible()
    expect(player.button("Shade")).to_be_visible()
    assert player.page.locator("[data-link], [data-solved]").count() == 0
    player.page.unroute("**/*.wasm")
    player.ready()


@pytest.mark.parametrize(
    ("name", "keep"),
    [
        ("pyodide.asm.wasm", 1000),
        ("app.zip", None),
        ("python_stdlib.zip", 1000),
        ("core.js", None),
    ],
)
def test_a_failed_start_says_so_and_retry_works(visit, web_root, tmp_path, name, keep):
    shutil.copytree(web_root, tmp_path / "www")
    (path,) = (tmp_path / "www" / Host.SUB_PATH).glob(f"*/{name}")
    whole = path.read_bytes()
    path.write_bytes(whole[:keep]) if keep else path.unlink()
    with Host(tmp_path / "www") as host:
        player = visit(at=host, wait=False)
        expect(player.status).to_contain_text("could not start")
        path.write_bytes(whole)
        player.press("Retry")
        player.ready().faults.clear()


def test_a_browser_that_cannot_draw_the_board_is_told_which_can(visit):
    old = "CSS.supports = (style) => !style.includes('round(')"
    player = visit(before=lambda page: page.add_init_script(old), wait=False)
    expect(player.status).to_contain_text("Safari 17.5")


def test_all_that_the_release_stored_opens(visit):
    stored = json.loads((Path(__file__).parents[1] / "tests/promises/browser.json").read_text())
    restore = f"localStorage.length || Object.assign(localStorage, {json.dumps(stored['storage'])})"
    player = visit(before=lambda page: page.add_init_script(restore))
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    for key, board in stored["boards"].items():
        player.paste(key.removeprefix("tapa:game:"))
        assert " ".join(player.rows()) == board


def test_a_new_puzzle_has_the_theme_that_was_chosen(visit):
    player = visit(SMALL, worker=True)
    player.page.get_by_label("Size", exact=True).select_option("8")
    player.page.get_by_label("Difficulty", exact=True).select_option("hard")
    player.page.locator("#style").select_option("only question marks")
    player.new_puzzle(8, "hard")
    assert not te.load(player.link).numbers
