import pytest
from playwright.sync_api import expect

import tapa_engine as te
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import entries_in
from tapa_engine.words.reader import written
from tests.boards import example_link


def choose(player, genre):
    player.press("Gallery")
    if genre.base:
        player.dialog.locator("summary", has_text=f"of {genre.base.name}").click()
    player.dialog.get_by_role("button", name=f"{genre.name} {genre.summary}").first.click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text(genre.name, timeout=90_000)


@pytest.mark.parametrize("genre", te.genres(), ids=lambda genre: genre.id)
def test_each_rule_set_gives_the_same_daily_as_cpython_and_is_won_by_mouse(player, genre):
    choose(player, genre)
    today = player.page.evaluate("new Date().toLocaleDateString('sv')")
    expect(player.board).to_have_attribute("data-link", te.dump(te.daily(today, genre.id), "link"))
    player.press("How to play")
    expect(player.dialog).to_contain_text(written(genre.guide.rules[-1]))
    assert player.dialog.locator(".technique svg").count() == len(entries_in(genre))
    player.paste(example_link(genre))
    player.enter(te.solve(te.load(player.link)).answers[0])
    assert player.solved


def test_the_gallery_is_searched_by_name_and_alias(player):
    player.press("Gallery")
    cards = player.dialog.locator(".genres button")
    expect(cards).to_have_count(len(te.genres()))
    expect(cards.locator("svg")).to_have_count(len(te.genres()))
    expect(cards.locator("visible=true")).to_have_count(sum(not g.base for g in te.genres()))
    player.dialog.get_by_role("searchbox").fill("tap alike")
    expect(cards).to_have_count(1)
    expect(cards).to_contain_text("Dissected Tapa")
    player.dialog.get_by_role("searchbox").fill("sudoku")
    expect(player.dialog.get_by_role("alert")).to_contain_text("No rule set")


def test_the_pivot_is_drawn_counted_and_moved(player):
    player.paste("tapa-balance\n- - - -\n- - - -\npivot 1.5")
    pivot = player.page.get_by_label("Pivot under column 2")
    tip = pivot.locator(".pivot").bounding_box()
    assert tip["x"] + tip["width"] / 2 == pytest.approx(player.centre(0, 1)[0], abs=1)
    player.drag((0, 0), (0, 3))
    expect(player.page.get_by_text("Left 1 · right 2")).to_be_visible()
    player.press("Set", "Start from my game", "Pivot right")
    assert te.load(player.link).pivot == 4
    player.press("Play-test", "Share")
    expect(player.dialog.get_by_role("textbox")).to_have_count(1)


def test_a_variant_is_saved_and_comes_back(visit):
    player = visit(example_link(GENRES.find("tapa-balance")))
    player.press("Hint", "Hint")
    link, rows = player.link, player.rows()
    assert (player.go().link, player.rows()) == (link, rows)
