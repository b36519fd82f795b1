"""Back and reload, and the layout on phones."""

import pytest
from playwright.sync_api import expect

from e2e.driver import Player
from tapa_engine.genres import GENRES
from tests.boards import HARD, SMALL, example_link


def test_back_closes_a_dialog_leaves_the_editor_and_returns_to_the_last_puzzle(visit):
    player = visit(SMALL)
    page, first = player.page, player.link
    player.drag((0, 0))
    player.paste(HARD)
    second = player.link
    player.press("Options", "Close", "Set", "Share")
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
    expect(player.dialog.locator("h3").first).to_have_text("Yours")
    expect(player.dialog.locator("strong:visible").nth(1)).to_have_text("Nurikabe")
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
        name = player.button(GENRES.find(genre).name)
        for box in (*before, player.button("Drop").bounding_box(), player.board.bounding_box()):
            assert (box["x"] + box["width"] <= width, box["y"] + box["height"] <= height) == (1, 1)
        assert name.evaluate("name => name.offsetWidth <= name.closest('div').offsetWidth")


def test_install_is_offered_when_the_browser_offers_it(player):
    player.press("Menu")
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


def test_after_a_reload_the_plain_address_shows_this_tabs_puzzle(visit):
    first = visit()
    daily = first.link
    Player(None, first.host, context=first.context).go(SMALL).drag((0, 0))
    assert (first.reload().link, first.page.url) == (daily, first.host.address)


def test_an_open_calendar_follows_midnight(visit):
    player = visit(SMALL, before=lambda page: page.clock.install(time="2027-02-10T23:50:00"))
    player.press("Dailies")
    player.page.clock.fast_forward("20:00")
    expect(player.dialog.locator("[aria-current=date]")).to_have_text("11")


def test_the_editors_undo_and_suggest_are_above_the_fold_on_a_phone(visit):
    player = visit(SMALL, viewport={"width": 360, "height": 560})
    for genre in ("tapa", "heyawake", "yajikazu"):
        player.paste(example_link(GENRES.find(genre)))
        player.press("Set")
        for name in ("Undo", "Suggest"):
            expect(player.button(name)).to_be_in_viewport(ratio=1)


OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll("dialog, button")]
    .filter(each => each.checkVisibility() && each.scrollWidth > each.clientWidth + 1)
    .map(each => each.id || each.textContent.slice(0, 30))"""


@pytest.mark.parametrize("width", [360, 1280])
def test_nothing_overflows_when_the_browsers_font_is_twice_as_large(visit, width):
    def enlarge(page):
        sizes = {"fontSizes": {"standard": 32, "fixed": 26}}
        page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)

    player = visit(SMALL, before=enlarge, viewport={"width": width, "height": 720})
    page = player.page
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    dialogs = "help", "dailies", "learn", "games", "share", "print", "open", "options", "drafts"
    for fragment in ("editor", "lesson/bridge", "walk", *dialogs, "gallery", ""):
        page.evaluate(f"location.hash = '{fragment}'")
        page.wait_for_timeout(150)
        assert (fragment, page.evaluate(OVERFLOWING)) == (fragment, [])


def test_the_focus_is_never_left_on_a_control_that_has_gone(player):
    def focused():
        return player.page.evaluate("document.activeElement.tagName")

    for name in ("Set", "Back to my game", "Play", "My games", "Remove"):
        player.button(name).focus()
        player.keys("Enter")
        assert focused() != "BODY"
    expect(player.dialog.get_by_role("button", name="Undo")).to_be_focused()
