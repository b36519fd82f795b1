import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import tapa_engine as te
from tests.boards import HARD, SMALL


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
    assert te.load(player.link) == te.load(HARD)


def test_a_file_brings_its_marks(player):
    player.press("Open")
    contents = "pzprv3\r\ntapa\r\n2\r\n3\r\n2 # . \r\n+ . . \r\n".encode("utf-16")
    file = {"name": "p.txt", "mimeType": "text/plain", "buffer": contents}
    player.dialog.get_by_label("choose a file").set_input_files(file)
    expect(player.dialog).to_be_hidden()
    assert player.rows() == ["?#.", "x.."]


@pytest.mark.parametrize("cell", [(0, 1), (1, 1)])
def test_a_puzzle_with_several_answers_says_so_and_any_of_them_wins(player, cell):
    player.paste("tapa/2/2/1i")
    expect(player.status).to_contain_text("more than one answer")
    player.drag(cell)
    assert player.solved


def test_a_puzzle_with_no_answer_says_so_and_takes_marks(player):
    player.paste("tapa/2/2/0i")
    expect(player.status).to_contain_text("no answer")
    player.drag((1, 1))
    assert player.rows() == ["?.", ".#"]


def test_share_gives_both_links_and_files(player):
    player.drag((0, 0))
    player.press("Share")
    for site, address in (("This site", player.host.address), ("puzz.link", "https://puzz.link/p")):
        player.press(f"Copy the link for {site}")
        expect(player.dialog).to_contain_text("Copied")
        assert player.clipboard == f"{address}?{SMALL}"
    svg = ElementTree.fromstring(saved(player, "Save as SVG"))
    assert svg.find("{*}path[@class='wall']").get("d").count("M") == 1
    assert "\n# . . . 3 \n" in saved(player, "Save as pzprv3")


def test_printing_a_puzzle_and_a_booklet(player):
    page, printout = player.page, player.page.locator("#printout")
    page.evaluate("() => { window.prints = 0; window.print = () => prints++; }")
    player.press("Print", "Print this puzzle")
    expect(printout.locator("svg")).to_have_count(1)
    player.press("Print")
    player.dialog.get_by_label("Puzzles").select_option("4")
    player.dialog.get_by_label("Board").select_option("6")
    player.dialog.get_by_label("Grade").select_option("easy")
    player.press("Print a booklet")
    expect(printout.locator(".answers svg")).to_have_count(4)
    assert page.evaluate("prints") == 2
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 2
