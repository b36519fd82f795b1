from playwright.sync_api import expect

import tapa_engine as te
from tests.boards import SMALL


def resize(player, rows, cols):
    for label, side in (("Rows", rows), ("Columns", cols)):
        player.page.get_by_label(label, exact=True).fill(str(side))
        player.keys("Tab")


def test_setting_a_puzzle_from_nothing_to_a_play_test(visit):
    player = visit(has_touch=True, worker=True)
    player.press("Editor")
    resize(player, 5, 5)
    player.page.get_by_label("Symmetry").select_option("top-bottom")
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
    expect(player.status).to_contain_text("One answer.Its grade is hard.")
    player.swipe((4, 0))
    player.press("0")
    expect(player.status).to_contain_text("No answer")
    player.press("Undo", "Copy link")
    expect(player.status).to_contain_text("Copied")
    assert player.clipboard == f"{player.host.address}?{SMALL}"

    player.reload().press("Editor", "Play-test")
    player.drag((0, 0))
    assert (player.link.endswith(SMALL), player.rows()[0]) == (True, "#...?")
