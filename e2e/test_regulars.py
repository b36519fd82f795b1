import re
from datetime import UTC, datetime

from playwright.sync_api import expect

import tapa_engine as te
from tests.boards import HARD, SMALL, SMALL_ANSWER

EVENING = datetime(2027, 2, 10, 23, tzinfo=UTC)


def at_evening(visit, query="", worker=False):
    return visit(
        query,
        worker=worker,
        timezone_id="UTC",
        before=lambda page: page.clock.install(time=EVENING),
    )


def test_past_dailies_of_every_grade_are_the_same_as_under_cpython(visit):
    player = at_evening(visit, worker=True)
    for grade, side, months_back, day in [
        *(("easy", 8, back, 3 + back) for back in (0, 1, 7)),
        *(("medium", 8, back, 9 - back) for back in (0, 2, 5)),
        *(("hard", 10, back, 1 + back) for back in (0, 1, 3, 12)),
    ]:
        year, month = divmod(2027 * 12 + 1 - months_back, 12)
        date = datetime(year, month + 1, day)
        player.press("Dailies", f"{grade.capitalize()} {side}×{side}")
        player.press(*["Previous month"] * months_back, f"{day} {date:%B %Y}")
        expect(player.board).to_have_attribute(
            "data-link", te.dump(te.daily(date, "tapa", grade), "link")
        )


def test_a_win_gives_a_result_a_streak_and_the_next_puzzle(visit):
    player = at_evening(visit, worker=True)
    daily = player.link
    player.press("Hint")
    player.shade(te.solve(te.load(daily)).answers[0])
    expect(player.status).to_contain_text(re.compile(r"Solved in \d:\d\d with 1 hint"))
    player.press("Copy result")
    expect(player.status).to_contain_text("Copied")
    assert player.clipboard.startswith("Tapa daily 2027-02-10 · 8×8 easy\nSolved in")
    player.press("Dailies")
    expect(player.button("10 February 2027, solved")).to_be_visible()
    expect(player.button("11 February 2027")).to_be_disabled()
    expect(player.dialog).to_contain_text("Streak: 1 day.")
    expect(player.dialog.get_by_role("row").last).to_contain_text("Tapa 8×8 easy")
    player.press("Close", "Next puzzle")
    expect(player.board).not_to_have_attribute("data-link", daily)


def test_the_timer_pauses_behind_a_dialog_and_while_the_tab_is_hidden(visit):
    player = at_evening(visit, SMALL)
    page, timer = player.page, player.page.get_by_role("timer")
    player.drag((0, 0))
    page.clock.run_for(61_000)
    expect(timer).to_have_text(re.compile(r"^1:"))
    player.press("Options")
    shown = page.locator("#timer").text_content()
    page.clock.run_for(30_000)
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    player.press("Close")
    page.clock.run_for(30_000)
    assert timer.text_content() == shown
    page.evaluate("Object.defineProperty(document, 'hidden', {value: false})")
    page.clock.fast_forward("01:05:00")
    expect(player.button("Play today's daily")).to_be_visible()


def test_games_in_progress_are_listed_and_resumed(player):
    player.drag((0, 0))
    player.paste(HARD)
    player.press("My games")
    player.dialog.get_by_role("button", name="Tapa 5×5").click()
    assert player.rows()[0] == "#...?"


def test_nested_trials_are_drawn_apart_and_kept_or_dropped(player):
    for col in (0, 1):
        player.drag((0, col))
        player.press("Trial")
    player.drag((0, 2), (0, 3))
    assert player.cells_with("trial") == [(0, 1), (0, 2), (0, 3)]
    assert player.cells_with("inner-trial") == [(0, 2), (0, 3)]
    player.press("Drop", "Keep")
    assert (player.rows()[0], player.cells_with("trial")) == ("##..?", [])


def test_options_apply_at_once_and_are_kept(visit):
    player = visit(SMALL)
    player.drag((0, 0), (0, 1), (1, 1), (1, 0))
    player.drag((4, 0))
    player.press("Options")
    for label in ("Show the timer", "Colour each separate piece", "Flag pools"):
        player.dialog.get_by_label(label).click()
    player.dialog.get_by_label("Theme").select_option("dark")
    for _ in ("at once", "after a reload"):
        assert player.cells_with("pool") == [(0, 0), (0, 1), (1, 0), (1, 1)]
        assert player.cells_with("piece-0") == [(4, 0)]
        expect(player.page.locator("#timer")).to_be_hidden()
        expect(player.page.locator("body")).to_have_css("background-color", "rgb(20, 24, 29)")
        player.reload()


def test_a_large_board_zooms_and_pans_by_pinch_without_stray_marks(player):
    player.paste("tapa/50/50/" + "z" * 125)
    small = player.cell(0, 0).bounding_box()["width"]
    x, y = player.centre(25, 25)
    player.touch("Start", (x - 20, y))
    player.touch("Start", (x - 20, y), (x + 20, y))
    player.touch("Move", (x - 60, y), (x + 60, y))
    assert player.cell(0, 0).bounding_box()["width"] > 2.5 * small
    player.touch("Move", (x + 40, y), (x + 160, y))
    player.touch("End")
    assert abs(player.centre(25, 25)[0] - (x + 100)) < 20
    assert set("".join(player.rows())) == {"."}
    player.swipe((25, 25))
    assert player.rows()[25].index("#") == 25
    player.page.mouse.move(*player.centre(25, 26))
    player.page.mouse.down()
    player.page.mouse.move(1270, y)
    player.page.mouse.up()
    frame = player.page.locator("#viewport").bounding_box()
    last = player.cell(25, player.rows()[25].rindex("#")).bounding_box()
    assert x + 120 < last["x"] < frame["x"] + frame["width"]
    player.press("Fit", "Zoom in", "Zoom out")
    assert player.cell(0, 0).bounding_box()["width"] == small


def test_two_tabs_on_one_game_follow_each_other(visit):
    player = visit(SMALL)
    other = player.context.new_page()
    other.goto(player.page.url)
    other.locator('[data-row="4"][data-col="0"]').click(timeout=90_000)
    expect(player.cell(4, 0)).to_have_attribute("data-mark", "shade")
    player.shade((*SMALL_ANSWER[:4], ".###."))
    expect(other.get_by_role("grid")).to_have_attribute("data-solved", "true")
