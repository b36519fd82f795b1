from dataclasses import replace

from playwright.sync_api import expect

import tapa_engine as te
from e2e.driver import Player
from tests.boards import HARD, SMALL


def resize(player, rows, cols):
    for label, side in (("Rows", rows), ("Columns", cols)):
        player.page.get_by_label(label, exact=True).fill(str(side))
        player.keys("Tab")


def test_setting_a_puzzle_from_nothing_to_a_play_test(visit):
    player = visit(has_touch=True, worker=True)
    player.press("Set")
    resize(player, 5, 5)
    player.page.get_by_label("Symmetry").select_option("top-bottom")
    undo = player.button("Undo").bounding_box()
    player.drag((0, 4))
    player.keys("8")
    expect(player.cell(0, 4)).to_have_attribute("data-status", "broken")
    expect(player.status).to_contain_text("a corner has 3 neighbours")
    player.keys("Backspace", "3")
    expect(player.status).to_contain_text("Several answers")
    expect(player.status).to_contain_text("Still open")
    assert (4, 0) in player.cells_with("open")
    assert (0, 3) not in player.cells_with("open")
    assert player.cells_with("unmirrored") == [(4, 4)]

    for cell, clue in te.load(SMALL).clues[1:]:
        player.swipe(cell)
        for entry in clue:
            player.button(str(entry)).tap()
    expect(player.status).to_contain_text("One answer. Its grade is hard.")
    assert player.button("Undo").bounding_box() == undo
    player.swipe((4, 0))
    player.press("0")
    expect(player.status).to_contain_text("No answer")
    player.press("Undo", "Copy link")
    expect(player.status).to_contain_text("Copied")
    assert player.clipboard == f"{player.host.address}?{SMALL}"

    player.reload().press("Play-test")
    player.drag((0, 0))
    assert (player.link.endswith(SMALL), player.rows()[0]) == (True, "#...?")


def test_drafts_are_kept_apart_follow_a_second_tab_and_survive_a_reload(visit):
    player = visit(SMALL, worker=True)
    player.press("Set")
    player.drag((1, 1))
    player.keys("8")
    player.page.get_by_label("Title").press_sequentially("<b>One</b>")
    expect(player.board.locator(".forced-shade")).to_have_count(8)
    player.reload()
    expect(player.page.get_by_label("Title")).to_have_value("<b>One</b>")
    other = Player(None, player.host, context=player.context)
    other.page.goto(player.page.url)
    other.ready().press("Undo")
    expect(player.board.locator("[data-status]")).to_have_count(0)
    player.press("Start from my game", "Drafts")
    expect(player.dialog.locator("strong")).to_have_count(2)
    player.dialog.get_by_role("button", name="<b>One</b>").click()
    player.press("Redo")
    expect(player.board.locator("[data-status]")).to_have_count(1)
    other.assert_no_faults()


def test_a_penpa_link_goes_out_and_comes_back_through_a_question(player):
    player.paste(f"?{HARD}&title=%3Cimg%20src%3Dx%3E&author=Me")
    link = player.link
    player.press("Share")
    with player.page.expect_download() as saved:
        player.press("Save as PNG")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    player.press("Copy a Penpa+ link", "Close")
    player.paste(SMALL)
    player.paste(player.clipboard)
    expect(player.dialog).to_contain_text("<img src=x> (Tapa) by Me")
    expect(player.dialog).to_contain_text("No 2×2 square is all shaded.")
    player.press("Open puzzle")
    assert player.link == link
    expect(player.page.locator("#caption")).to_contain_text("<img src=x> by Me")


def test_on_a_phone_the_editors_message_a_refusal_and_a_wait_are_all_in_view(visit):
    player = visit("heyawake/4/2/000g#editor", viewport={"width": 360, "height": 560})
    player.press("Start from my game")
    assert player.status.bounding_box()["y"] < 500
    board = player.board.bounding_box()
    player.press("Pencil")
    assert player.board.bounding_box() == board
    player.press("Givens")
    player.keys("9")
    player.press("Share")
    expect(player.dialog.get_by_role("alert")).to_contain_text("It cannot be shared yet.")
    player.press("Close", "Print", "Print a booklet")
    expect(player.status.get_by_text("Making 4 puzzles…")).to_be_in_viewport()


def test_finish_keeps_to_the_places_that_are_locked(visit):
    puzzle = te.generate("tapa", 6, 6, "easy", 1)
    hidden = replace(puzzle, clues=tuple((place, ("?",)) for place, _ in puzzle.clues))
    player = visit(te.dump(hidden).partition("?")[2], worker=True)
    player.press("Set")
    player.press("Start from my game")
    player.page.locator("#lock").select_option("places")
    player.press("Finish")
    expect(player.board).not_to_have_attribute("data-link", te.dump(hidden), timeout=60_000)
    finished = te.load(player.link)
    assert dict(finished.clues).keys() == dict(puzzle.clues).keys()
    assert te.solve(finished).status == "unique"
