"""Books, sets, contests and the embedded board, in the page."""

import re

from playwright.sync_api import expect

import tapa_engine as te
from tapa_engine.play.books import books_of
from tapa_engine.play.set_links import packed, write_set
from tests.boards import SMALL, SMALL_ANSWER

FIRST = books_of("tapa")[0]


def win(player):
    player.shade(te.solve(te.load(player.link)).answers[0])


def test_a_book_is_played_in_order(player):
    player.press("Play", "Books")
    player.dialog.get_by_role("button", name="A first book of Tapa").click()
    player.press("Begin")
    expect(player.status).to_contain_text("1 of 16")
    win(player)
    player.press("Next puzzle")
    assert player.link.endswith(FIRST.entries[1].query)
    player.press("Contents")
    expect(player.dialog).to_contain_text("1 of 16 solved")
    player.page.go_back()
    expect(player.dialog).to_be_hidden()


def test_a_set_is_made_printed_and_shared_as_a_contest(visit):
    setter = visit(worker=True)
    page, dialog = setter.page, setter.dialog
    page.evaluate("() => { window.print = () => {}; }")
    setter.press("Print", "Make a set", "New set")
    dialog.get_by_label("Title", exact=True).fill("Class <4>")
    setter.press("Add puzzles")
    dialog.get_by_label("Puzzles").fill("4")
    dialog.get_by_label("Board").select_option("6")
    dialog.get_by_label("And also").first.select_option("hitori")
    setter.press("Make them")
    expect(dialog.get_by_role("listitem")).to_have_count(4)
    setter.press("Add puzzles", "Links")
    dialog.get_by_role("textbox").fill(SMALL)
    setter.press("Add them")
    for _ in range(4):
        dialog.get_by_role("button", name="Move up: Tapa 5×5").press("Enter")
    setter.reload()
    expect(dialog.get_by_role("listitem").first).to_contain_text("Tapa 5×5")

    setter.press("Share")
    dialog.get_by_label("As a contest").check()
    link = dialog.get_by_label("This site").input_value()
    setter.press("Back to the set", "Print")
    dialog.get_by_label("On a page").select_option("2")
    dialog.get_by_label("Paper").select_option("letter")
    page.evaluate("() => { window.print = () => {}; }")
    setter.press("Print a booklet")
    expect(page.locator("#printout h1").first).to_have_text("Class <4>")
    pdf = page.pdf(prefer_css_page_size=True)
    assert re.findall(rb"/MediaBox \[0 0 (\d+) (\d+)\]", pdf) == [(b"612", b"792")] * 5

    player = visit("#" + link.partition("#")[2])
    expect(player.dialog).to_contain_text("honour")
    player.press("Start the clock")
    expect(player.button("Hint")).to_have_attribute("aria-disabled", "true")
    player.shade(SMALL_ANSWER)
    expect(player.status).to_contain_text("1 of 5 solved")
    player.reload().press("Contents", "End the contest", "End it", "Copy result")
    expect(player.dialog).to_contain_text("Copied")
    assert player.clipboard.startswith("Class <4> · 1 of 5 solved")


def test_a_cut_link_to_a_set_says_so(player):
    player.paste("https://example.org/#" + packed(write_set("A", FIRST.entries))[:-9])
    expect(player.dialog).to_contain_text("cut short")


def test_an_embedded_board_works_where_storage_is_blocked(player, visit, host):
    player.press("Share", "Copy code to embed")
    expect(player.dialog).to_contain_text("Copied")
    blog = visit(wait=False)
    blog.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    )
    blog.page.route("**/blog", lambda route: route.fulfill(body=code, content_type="text/html"))
    code = player.clipboard
    blog.page.goto(host.origin + "/blog")
    frame = blog.page.frame_locator("iframe")
    board = frame.locator("[role=grid][data-solved]")
    expect(board).to_be_visible(timeout=90_000)
    entries = blog.page.evaluate("history.length")
    for row, line in enumerate(SMALL_ANSWER):
        for col in (col for col, sign in enumerate(line) if sign == "#"):
            frame.locator(f'[data-row="{row}"][data-col="{col}"]').click()
    expect(board).to_have_attribute("data-solved", "true")
    expect(frame.locator("header")).to_be_hidden()
    expect(frame.locator("#status .warning")).to_have_count(0)
    assert blog.page.evaluate("history.length") == entries


def test_a_link_to_the_site_has_a_picture_for_chats(player, host):
    picture = player.page.locator("meta[property='og:image']").get_attribute("content")
    assert player.page.request.get(host.address + picture).body().startswith(b"\x89PNG")
