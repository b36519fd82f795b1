import re
from xml.etree import ElementTree

from playwright.sync_api import expect

import tapa_engine as te
from tapa_engine.genres import GENRES
from tests.boards import HARD, SMALL, example_link


def saved(player, name):
    with player.page.expect_download() as download:
        player.press(name)
    return download.value.path().read_text(encoding="utf-8")


def test_opening_pasted_text_reports_a_fault_and_keeps_the_text(player):
    text = te.dump(te.load(HARD), "text")
    player.press("Open")
    box = player.dialog.get_by_role("textbox").first
    box.fill(text.replace("1", "<b>", 1))
    player.press("Open puzzle")
    expect(player.dialog.get_by_role("alert")).to_contain_text("row 1, column 5, “<b>”")
    assert "<b>" in box.input_value()
    box.fill(text)
    player.press("Open puzzle")
    expect(player.board).to_have_attribute("data-link", te.dump(te.load(HARD)))


def test_a_file_brings_its_marks(player):
    player.press("Open")
    contents = "pzprv3\r\ntapa\r\n2\r\n3\r\n2 # . \r\n+ . . \r\n".encode("utf-16")
    file = {"name": "p.txt", "mimeType": "text/plain", "buffer": contents}
    player.dialog.get_by_label("choose a file").set_input_files(file)
    expect(player.dialog).to_be_hidden()
    assert player.rows() == ["?#.", "x.."]


def test_share_gives_both_links_and_files(player):
    player.drag((0, 0))
    player.press("Share")
    for site, address in (("This site", player.host.address), ("puzz.link", "https://puzz.link/p")):
        player.press(f"Copy the link for {site}")
        expect(player.dialog).to_contain_text("Copied")
        link, _, drawing = player.clipboard.partition("&board=")
        assert (link, bool(drawing)) == (f"{address}?{SMALL}", site == "This site")
    assert "#" not in saved(player, "Save as pzprv3")
    player.dialog.get_by_label("Include my marks").check()
    svg = ElementTree.fromstring(saved(player, "Save as SVG"))
    assert svg.find("{*}path[@class='wall']").get("d").count("M") == 1
    assert "\n# . . . 3 \n" in saved(player, "Save as pzprv3")


def test_printing_a_puzzle_and_a_booklet(player):
    page, printout = player.page, player.page.locator("#printout")
    page.evaluate("() => { window.prints = 0; window.print = () => prints++; }")
    player.press("Print", "Print this puzzle")
    expect(printout.locator("svg")).to_have_count(1)
    player.press("Print")
    player.dialog.get_by_label("Puzzles").fill("3")
    player.dialog.get_by_label("Board").select_option("6")
    player.dialog.get_by_label("Grade").select_option("easy")
    player.press("Print a booklet")
    expect(printout.locator(".answers svg")).to_have_count(3)
    assert page.evaluate("prints") == 2
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 3
    for _ in range(2):  # A browser may lay the page out again, as when its paper is changed.
        assert len(re.findall(rb"/Type /Page\b", page.pdf(landscape=True))) == 3
        expect(printout.locator(".answers svg")).to_have_count(3)
    player.press("Print")
    player.dialog.get_by_label("Puzzles").fill("6")
    player.dialog.get_by_label("Board").select_option("6")
    player.press("Print a booklet")
    expect(printout.locator(".answers svg")).to_have_count(6)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(landscape=True))) == 4
    player.drag((0, 0))
    page.pdf()
    expect(printout.locator("svg")).to_have_count(1)


def test_a_landscape_print_keeps_the_board_whole_and_its_borders_black(player):
    player.paste(example_link(GENRES.find("heyawake")))
    player.page.evaluate("() => { window.print = () => {}; }")
    player.press("Print", "Print this puzzle")
    player.page.emulate_media(media="print")
    expect(player.page.locator("#printout .borders")).to_have_css("stroke", "rgb(0, 0, 0)")
    player.page.emulate_media(media="null")
    assert len(re.findall(rb"/Type /Page\b", player.page.pdf(landscape=True))) == 1


def test_open_offers_a_rule_set_that_fits_where_the_chosen_one_does_not(player):
    link = "sukoro/6/6/d2a3a3g1d1b13g1a1"
    player.press("Open")
    chooser = player.dialog.get_by_label("Rule set")
    expect(chooser).to_have_value("")
    chooser.select_option("curving")
    player.dialog.get_by_role("textbox").first.fill(te.dump(te.load(link), "text")[7:])
    player.press("Open puzzle", "Open as Sukoro")
    assert player.link.endswith(link)


def test_share_names_a_host_that_has_the_genre(player):
    player.paste(example_link(GENRES.find("oasis")))
    player.press("Share", "Copy the link for pzprxs.vercel.app")
    expect(player.dialog).to_contain_text("Copied")
    assert player.clipboard.startswith("https://pzprxs.vercel.app/p?oasis/")
