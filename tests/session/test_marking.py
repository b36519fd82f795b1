import pytest

from tapa_engine.session.commands import Action, ChooseTool
from tests.boards import HARD


@pytest.mark.parametrize(
    ("keys", "row"),
    [
        *(([key], ".#..?") for key in (" ", "Enter", "s", "1")),
        *(([key], ".x..?") for key in ("x", "d", "e", "2")),
        *((["s", key], "....?") for key in (" ", "Backspace", "Delete", "0", "Control+z")),
        (["s", "s"], ".#..?"),
        (["m", " "], ".x..?"),
        (["s", "Control+z", "Control+Shift+z"], ".#..?"),
        (["s", "Control+z", "Control+y"], ".#..?"),
        (["Control+e", "Alt+s"], "....?"),
        (["Shift+ArrowRight", "Shift+ArrowRight", "x"], ".##x?"),
        (["Shift+ArrowRight", "ArrowRight", "Shift+ArrowLeft", "Shift+ArrowLeft"], ".###?"),
        (["s", "Shift+ArrowRight", "s"], "..#.?"),
    ],
    ids=str,
)
def test_keys(tab, keys, row):
    tab.keys("ArrowRight", *keys)
    assert tab.rows()[0] == row


def test_a_tap_places_clears_or_replaces(tab):
    seen = []
    for tool in (0, 0, 1, 0, 1, 1):
        tab.press(ChooseTool(tool))
        tab.drag((0, 0))
        seen.append(tab.rows()[0][0])
    assert "".join(seen) == "#.x#x."


def test_a_stroke_shows_as_it_goes_and_a_cancelled_one_leaves_nothing(tab):
    tab.session.press((0.5, 0.5))
    tab.session.screen.drag((0.5, 2.5))
    assert tab.rows()[0] == "###.?"
    tab.session.screen.cancel()
    assert (tab.rows()[0], tab.view.controls.disabled) == ("....?", {Action.UNDO, Action.REDO})


def test_reset_can_be_undone(tab):
    tab.drag((0, 0), (0, 2))
    tab.press("reset")
    assert tab.rows()[0] == "....?"
    tab.press("undo")
    assert tab.rows()[0] == "###.?"


def test_nested_trials_are_drawn_apart_and_kept_or_dropped(tab):
    for col in (0, 1):
        tab.drag((0, col))
        tab.press("begin-trial")
    tab.drag((0, 2), (0, 3))
    assert tab.cells_with("trial") == [(0, 1), (0, 2), (0, 3)]
    assert (tab.cells_with("inner-trial"), "2 deep" in tab.said) == ([(0, 2), (0, 3)], True)
    tab.press("drop-trial", "keep-trial")
    assert (tab.rows()[0], tab.cells_with("trial")) == ("##..?", [])


def test_the_chosen_tool_lasts_for_as_long_as_the_genre_has_it(tab):
    tab.press(ChooseTool(1))
    assert [tool.pressed for tool in tab.paste(HARD).view.controls.tools] == [False, True]
    assert tab.paste("stitches\n1 2\n- -\n-\n1 2").view.controls.tools[0].pressed
    tab.paste(HARD).press(ChooseTool(1))
    assert tab.paste("hitori/3/3/112231312").view.controls.tools[0].pressed
