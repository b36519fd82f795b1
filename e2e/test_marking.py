import pytest
from playwright.sync_api import expect

from tests.boards import SMALL, SMALL_ANSWER

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture(params=["mouse", "touch"])
def stroke(request, player):
    return player.drag if request.param == "mouse" else player.swipe


def test_a_clue_takes_no_mark(player, stroke):
    stroke((0, 4))
    assert player.cell(0, 4).get_attribute("data-mark") is None
    expect(player.button("Undo")).to_be_disabled()


def test_a_fast_drag_from_a_clue_and_back_is_one_step_that_skips_nothing(player, stroke):
    stroke((0, 4), (0, 0), (0, 2))
    assert player.rows()[0] == "####?"
    player.press("Undo")
    assert player.rows()[0] == "....?"
    player.press("Redo")
    assert player.rows()[0] == "####?"


def test_a_drag_from_a_mark_clears_that_mark_only(player, stroke):
    stroke((0, 0), (0, 3))
    player.drag((0, 1), button="right")
    stroke((0, 4), (0, 0))
    assert player.rows()[0] == ".x..?"


@pytest.mark.parametrize("mode", ["Shade", "Dot"])
def test_the_right_button_places_and_clears_dots(player, mode):
    player.press(mode)
    player.drag((0, 0), (0, 3), button="right")
    player.drag((0, 1), button="right")
    assert player.rows()[0] == "x.xx?"


def test_on_a_phone_a_drag_does_not_scroll_and_a_long_press_is_a_tap(visit):
    player = visit(SMALL, **PHONE)
    player.swipe((4, 0), (3, 0), (2, 0), (1, 0))
    assert [row[0] for row in player.rows()] == list(".####")
    assert player.page.evaluate("scrollY") == 0
    player.touch("Start", player.centre(0, 1))
    player.page.wait_for_timeout(1200)
    player.touch("End")
    assert player.rows()[0] == ".#..?"


def test_a_tap_on_a_button_straight_after_a_brisk_stroke_counts(player):
    before, box = player.rows(), player.button("Undo").bounding_box()
    player.swipe((3, 0), (3, 1), (3, 2), (3, 3))
    assert player.rows() != before
    player.touch("Start", (box["x"] + 20, box["y"] + 20))
    player.touch("End")
    expect(player.button("Undo")).to_have_attribute("aria-disabled", "true")
    assert player.rows() == before


def test_a_second_finger_cancels_the_stroke(player):
    player.touch("Start", player.centre(0, 0))
    player.touch("Move", player.centre(0, 2))
    assert player.rows()[0] == "###.?"
    player.touch("Start", player.centre(0, 2), player.centre(4, 0))
    player.touch("Move", player.centre(0, 3), player.centre(4, 1))
    player.touch("End")
    assert set("".join(player.rows())) == {".", "?"}


def test_keys_and_their_modifiers_reach_the_board(player):
    player.keys("ArrowRight", "Space", "Meta+z", "Control+Shift+z", "Alt+x", "ArrowRight", "x")
    player.keys("Shift+ArrowDown", "Control+z", "Enter")
    assert player.rows()[:2] == [".#x.?", "..?.."]
    expect(player.cell(1, 2)).to_be_focused()


def test_after_a_click_on_a_button_space_works_the_board(player):
    player.new_puzzle(6, "easy")
    link = player.link
    player.keys(*["ArrowRight"] * player.rows()[0].index("."), "Space")
    assert (player.link, "#" in player.rows()[0]) == (link, True)


def test_a_pinch_that_starts_off_the_board_paints_nothing(player):
    outside = player.board.bounding_box()["x"] - 40, player.centre(2, 0)[1]
    player.touch("Start", outside)
    player.touch("Start", outside, player.centre(2, 1))
    player.touch("Move", outside, player.centre(2, 3))
    player.touch("End")
    assert set("".join(player.rows())) == {".", "?"}


def test_a_brisk_pan_reaches_the_far_edges(player):
    player.paste("tapa/30/30/" + "z" * 45)
    player.press("Zoom in", "Zoom in")
    frame = player.page.locator("#viewport").bounding_box()
    x, y = frame["x"] + frame["width"] - 60, frame["y"] + frame["height"] - 60
    player.touch("Start", (x - 150, y - 150))
    player.touch("Start", (x - 150, y - 150), (x, y))
    for gone in (100, 200, 300, 380):
        player.touch("Move", (x - 150 - gone, y - 150 - gone), (x - gone, y - gone))
    player.touch("End")
    corner = player.cell(29, 29).bounding_box()
    assert corner["x"] + corner["width"] <= frame["x"] + frame["width"]
    assert corner["y"] + corner["height"] <= frame["y"] + frame["height"]


@pytest.mark.parametrize("kind", ["about", "basis", "wrong"])
def test_no_highlight_repaints_a_given(player, kind):
    player.paste("golemgrad/3/1/002")
    colour = "cell => getComputedStyle(cell).backgroundColor"
    before = player.cell(0, 0).evaluate(colour)
    player.cell(0, 0).evaluate(f"cell => cell.classList.add('{kind}')")
    assert player.cell(0, 0).evaluate(colour) == before


def test_arrows_move_a_visible_cursor_without_scrolling(visit):
    player = visit(SMALL, viewport={"width": 360, "height": 480})
    player.keys(*["ArrowDown"] * 6, "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowUp")
    expect(player.cell(3, 1)).to_be_focused()
    expect(player.cell(3, 1)).to_have_css("outline-style", "solid")
    assert player.page.evaluate("scrollY") == 0


def test_a_focused_button_keeps_its_keys(player):
    player.button("Dot").focus()
    player.keys("Space")
    expect(player.button("Dot")).to_have_attribute("aria-pressed", "true")
    assert player.rows()[0] == "....?"


def test_a_clue_turns_teal_when_fully_marked_and_red_when_nothing_fits(player):
    clue = player.cell(4, 4)
    plain = clue.evaluate("cell => getComputedStyle(cell).color")
    player.drag((3, 4))
    player.drag((3, 3), button="right")
    expect(clue).to_have_attribute("data-status", "plain")
    player.drag((4, 3), button="right")
    expect(clue).to_have_attribute("data-status", "met")
    expect(clue).not_to_have_css("color", plain)
    player.drag((4, 3))
    expect(clue).to_have_attribute("data-status", "broken")


def test_numbers_are_shown_smallest_first(player):
    player.paste("tapa/3/3/jajj")
    assert player.cell(1, 1).text_content() == "1 3"


def test_the_wall_wins_without_dots_and_undo_takes_it_back(player):
    player.shade(SMALL_ANSWER)
    assert player.solved
    expect(player.status).to_contain_text("Solved")
    expect(player.cell(0, 0)).to_have_css("background-color", "rgb(11, 127, 119)")
    player.press("Undo")
    assert not player.solved
    expect(player.status).to_be_empty()


@pytest.mark.parametrize("profile", [PHONE, {}], ids=["phone", "desktop"])
def test_board_and_controls_fit_and_messages_do_not_move_the_board(visit, profile):
    player = visit("tapa/10/10/ia7h4i4n5i6ha9j7lafq3h1haah43ia8a7i2pa8h5h6h2p", **profile)
    before, screen = player.board.bounding_box(), player.page.viewport_size
    player.press("Hint")
    expect(player.status).to_contain_text("Saturated")
    assert player.board.bounding_box() == before
    assert before["width"] >= 320
    for name in ("Shade", "Dot", "Undo", "Redo", "Hint", "Check", "Reset", "Menu"):
        box = player.button(name).bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["y"] + box["height"] <= screen["height"]
    assert player.page.evaluate("document.documentElement.scrollWidth") <= screen["width"]
