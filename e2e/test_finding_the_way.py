"""Back and reload, and the layout on phones."""

import pytest
from playwright.sync_api import expect

from tapa_engine.genres import GENRES
from tests.boards import HARD, SMALL, example_link


def test_back_closes_a_dialog_leaves_the_editor_and_returns_to_the_last_puzzle(visit):
    player = visit(SMALL)
    page, first = player.page, player.link
    player.drag((0, 0))
    player.paste(HARD)
    second = player.link
    player.press("Options", "Close", "Editor", "Share")
    player.reload()
    expect(player.dialog).to_contain_text("Share")
    page.go_back()
    expect(player.dialog).to_be_hidden()
    expect(player.button("Play-test")).to_be_visible()
    page.go_back()
    expect(player.board).to_have_attribute("data-link", second)
    page.go_back()
    expect(player.board).to_have_attribute("data-link", first)
    assert player.rows()[0][0] == "#"
    page.go_forward()
    expect(player.board).to_have_attribute("data-link", second)


def test_the_name_opens_the_gallery_and_a_game_can_be_removed_and_put_back(player):
    player.drag((0, 0))
    player.press("Tapa")
    expect(player.dialog.locator("strong").nth(1)).to_have_text("Nurikabe")
    expect(player.dialog).to_contain_text("Resume your game")
    player.press("Close", "My games", "Remove")
    expect(player.dialog).to_contain_text("In progress (0)")
    player.dialog.get_by_role("button", name="Undo").click()
    expect(player.dialog).to_contain_text("In progress (1)")
    player.press("Close")
    assert player.rows()[0][0] == "#"


@pytest.mark.parametrize(("width", "height"), [(360, 560), (640, 360)])
def test_the_controls_fit_a_phone_and_stay_put_in_a_trial(visit, width, height):
    player = visit(SMALL, viewport={"width": width, "height": height})
    for genre in ("tapa-diagonal", "sukoro"):
        player.paste(example_link(GENRES.find(genre)))
        player.press("Got it")
        player.page.evaluate("scrollTo(0, 0)")
        names = "Undo", "Hint", "Check", "Reset", "Trial", *["New puzzle"] * (width > height)
        before = [player.button(name).bounding_box() for name in names]
        player.press("Trial")
        assert [player.button(name).bounding_box() for name in names[:5]] == before[:5]
        name = player.button(GENRES.name_of(genre))
        for box in (*before, player.button("Drop").bounding_box(), player.board.bounding_box()):
            assert (box["x"] + box["width"] <= width, box["y"] + box["height"] <= height) == (1, 1)
        assert name.evaluate("name => name.offsetWidth <= name.closest('div').offsetWidth")


def test_install_is_offered_when_the_browser_offers_it(player):
    expect(player.button("Install")).to_be_hidden()
    player.page.evaluate(
        """dispatchEvent(Object.assign(
            new Event("beforeinstallprompt"), {prompt: () => { window.prompted = true; }}
        ))"""
    )
    player.press("Install")
    assert player.page.evaluate("prompted")
    expect(player.button("Install")).to_be_hidden()


def test_the_controls_of_a_dialog_stay_where_they_are_as_its_contents_change(player):
    player.press("My games")
    finished = player.page.get_by_role("button", name="Finished (")
    before = finished.bounding_box()["y"]
    finished.click()
    assert finished.bounding_box()["y"] == before
    player.press("Close")
