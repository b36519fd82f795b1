import pytest
from playwright.sync_api import expect

from tests.boards import SMALL, SMALL_ANSWER

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture(params=["mouse", "touch"])
def stroke(request, player):
    return player.drag if request.param == "mouse" else player.swipe


def test_a_tap_places_clears_or_replaces(player, stroke):
    seen = []
    for mode in ("Shade", "Shade", "Dot", "Shade", "Dot", "Dot"):
        player.press(mode)
        stroke((0, 0))
        seen.append(player.rows()[0][0])
    assert "".join(seen) == "#.x#x."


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


def test_a_second_finger_cancels_the_stroke(player):
    player.touch("Start", player.centre(0, 0))
    player.touch("Move", player.centre(0, 2))
    assert player.rows()[0] == "###.?"
    player.touch("Start", player.centre(0, 2), player.centre(4, 0))
    player.touch("Move", player.centre(0, 3), player.centre(4, 1))
    player.touch("End")
    assert set("".join(player.rows())) == {".", "?"}


@pytest.mark.parametrize(
    ("keys", "mark"),
    [
        *(([key], "#") for key in ("Space", "Enter", "s", "1")),
        *(([key], "x") for key in ("x", "d", "e", "2")),
        *(
            (["s", key], ".")
            for key in ("Space", "Backspace", "Delete", "0", "Control+z", "Meta+z")
        ),
        (["s", "s"], "#"),
        (["m", "Space"], "x"),
        (["s", "Control+z", "Control+Shift+z"], "#"),
        (["s", "Control+z", "Control+y"], "#"),
        (["Control+e", "Alt+s"], "."),
    ],
    ids=str,
)
def test_keys(player, keys, mark):
    player.keys("ArrowRight", *keys)
    assert player.rows()[0] == f".{mark}..?"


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


def test_reset_can_be_undone(player):
    player.drag((0, 0), (0, 2))
    player.press("Reset")
    assert player.rows()[0] == "....?"
    player.press("Undo")
    assert player.rows()[0] == "###.?"


@pytest.mark.parametrize("profile", [PHONE, {}], ids=["phone", "desktop"])
def test_board_and_controls_fit_and_messages_do_not_move_the_board(visit, profile):
    player = visit("tapa/10/10/ia7h4i4n5i6ha9j7lafq3h1haah43ia8a7i2pa8h5h6h2p", **profile)
    before, screen = player.board.bounding_box(), player.page.viewport_size
    player.press("Hint")
    expect(player.status).to_contain_text("Saturated")
    assert player.board.bounding_box() == before
    assert before["width"] >= 320
    for name in ("Shade", "Dot", "Undo", "Redo", "Hint", "Check", "Reset", "How to play"):
        box = player.button(name).bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["y"] + box["height"] <= screen["height"]
    assert player.page.evaluate("document.documentElement.scrollWidth") <= screen["width"]
