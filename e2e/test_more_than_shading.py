"""The other ways of marking and of setting, by mouse, touch and keys."""

from playwright.sync_api import expect

import tapa_engine as te


def said(player, row, col):
    return player.cell(row, col).get_attribute("aria-label")


def test_a_palette_by_tap_and_by_key(player):
    player.paste("hakoiri\n1 4\nc - - -\n1 1 1 1")
    player.press("Square")
    player.swipe((0, 1))
    assert "holds a square" in said(player, 0, 1)
    player.keys("ArrowRight", "t")
    assert player.solved
    assert player.page.locator("#figures .entered").count() == 2


def test_stitches_by_tap_drag_and_key_with_live_counts(player):
    player.paste("stitches\n2 2\n1 1\n2 -\n1 2\n1 2")
    counts = player.page.locator("#outer-clues > g")
    (left, y), (right, _) = player.centre(1, 0), player.centre(1, 1)
    player.page.mouse.click((left + right) / 2 - 3, y)
    assert "a stitch joins R2C1 and R2C2" in said(player, 1, 0)
    expect(counts.first).to_have_attribute("data-status", "met")
    player.swipe((0, 0), (0, 1))
    expect(counts.first).to_have_attribute("data-status", "broken")
    player.keys("ArrowDown", "Shift+ArrowRight")
    assert player.solved


def test_a_piece_and_a_bar_follow_a_finger_and_the_keys(player):
    player.paste("hamle\n3 3\n2 - -\n- - -\n- - -")
    player.swipe((0, 0), (0, 1))
    assert (player.rows()[0], player.page.locator("#figures .track path").count()) == ("..#", 1)
    player.keys("Shift+ArrowDown")
    assert player.rows() == ["...", "...", "#.."]

    player.paste("irupu\n3 4\no - - -\no - - -\n- - - o")
    player.swipe((0, 0), (0, 2))
    player.drag((2, 3), (0, 3))
    player.keys("Home", "ArrowUp", "Shift+ArrowRight")
    assert player.solved
    player.drag((0, 1))
    assert player.page.locator("#figures .bar").count() == 2


def test_a_clue_that_can_be_shaded_has_a_mark_and_a_status(player):
    player.paste("paintarea\n2 2\n1 -\n- -\n1 1\n2 3")
    player.drag((0, 1))
    expect(player.cell(0, 0)).to_have_attribute("data-mark", "shade")
    expect(player.cell(0, 0)).to_have_attribute("data-status", "met")
    assert player.cell(0, 0).inner_text() == "1"


def test_rooms_are_drawn_by_drag_and_by_key_and_numbered(player):
    player.paste("heyawake\n2 4\n- - - -\n- - - -\n1 1 1 1\n1 1 1 1")
    player.press("Set", "Start from my game")
    player.swipe((0, 0), (1, 0))
    player.drag((1, 0), (1, 1))
    player.keys("1")
    player.drag((0, 3))
    player.keys("r", "Shift+ArrowDown", "0")
    assert te.load(player.link) == te.load("heyawake\n2 4\n1 - - 0\n- - - -\n1 2 2 3\n1 1 2 3")
    expect(player.status).to_contain_text("answer")


def test_the_editor_reaches_grid_points_margins_and_arrows(player):
    player.paste("creek\n1 2\n- - -\n- - 0")
    player.press("Set", "Start from my game")
    box = player.board.bounding_box()
    player.page.mouse.click(box["x"] - 4, box["y"] - 4)
    player.keys("1", "ArrowRight", "2")
    assert te.load(player.link) == te.load("creek\n1 2\n1 2 -\n- - 0")

    player.paste("stitches\n1 2\n- -\n-\n1 2")
    player.press("Set", "Start from my game")
    player.keys("ArrowLeft", "2")
    assert te.load(player.link) == te.load("stitches\n1 2\n- -\n2\n1 2")

    player.paste("yajikabe\n1 3\n- - -")
    player.press("Set", "Start from my game", "2", "Left", "Right")
    assert te.load(player.link) == te.load("yajikabe\n1 3\n2e - -")
