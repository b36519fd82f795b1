"""The page in Japanese and German."""

import re

import pytest
from playwright.sync_api import expect

from e2e.host import Host
from tapa_engine.genres import GENRES
from tapa_engine.words.reader import written
from tests.boards import HARD, SMALL, SMALL_ANSWER, example_link

PHONE = {"width": 360, "height": 560}
ALL_WORDS = """() => [document.title, ...[...document.body.querySelectorAll("*")].flatMap(each => [
    ...[...each.childNodes].filter(node => node.nodeType === 3).map(node => node.data),
    ...["aria-label", "alt", "placeholder", "title"].map(name => each.getAttribute(name) ?? ""),
])].join(" ")"""
OVERFLOWING = """() => [...document.querySelectorAll("html, dialog[open], button, h1, h2, summary")]
    .filter(each => each.checkVisibility() && each.scrollWidth > each.clientWidth + 1)
    .map(each => each.textContent.trim().slice(0, 40))"""
NAMES = """puzz link pzprv Penpa PNG SVG Letter iPad iPhone JavaScript Python English Deutsch
    Backspace Cmd Ctrl Delete Enter Shift"""
NOT_ENGLISH = set(
    re.findall(r"\w+", " ".join([NAMES, *(written(genre.title) for genre in GENRES)]))
)
"""Names that Japanese writes in Latin letters too. The gallery gives each genre's English one."""
DIALOGS = (
    "gallery",
    "dailies",
    "games",
    "learn",
    "books",
    "help",
    "menu",
    "open",
    "share",
    "print",
    "options",
)


def tour(player, look):
    """Goes through every screen."""
    page = player.page

    def press(*commands):
        for command in commands:
            page.locator(f"[data-command={command}]:visible").first.click()
            page.wait_for_timeout(150)
            look(command)

    def go(fragment):
        page.evaluate("fragment => { location.hash = fragment }", fragment)
        page.wait_for_timeout(300)
        look(fragment)

    press("check", "hint", "hint", "begin-trial", "drop-trial", "reset")
    player.drag((0, 0), (0, 1), (1, 1), (1, 0))
    press("check", "hint", "reset")
    player.shade(SMALL_ANSWER)
    look("win")
    player.paste("no puzzle")
    look("bad paste")
    for dialog in DIALOGS:
        go(dialog)
        expect(player.dialog).to_be_visible()
    for screen in ("review", "review/3", "tutorial", "drill/bridge/1"):
        go(screen)
    player.paste(HARD)
    go("walk")
    press("forward", "lesson", "hint", "hint", "edit")
    player.keys("8", "ArrowRight")
    look("impossible clue")
    player.keys("ArrowLeft", "3")
    page.wait_for_selector("#offers button")
    press("suggest", "copy-link", "clear", "undo", "play-test", "edit")
    go(page.url.partition("#")[2] + "+drafts")
    expect(player.dialog).to_be_visible()
    for genre in (
        "heyawake",
        "stitches",
        "tapa-balance",
        "tapa-row",
        "hakoiri",
        "yajikabe",
        "creek",
    ):
        page.keyboard.press("Escape")
        player.paste(example_link(GENRES.find(genre)))
        press("hint", "hint", "check", "edit")
        go("help")


def test_no_english_shows_in_japanese_and_nothing_overflows(visit):
    player = visit(SMALL, worker=True, locale="ja-JP", viewport=PHONE)
    page, english, cut = player.page, {}, {}

    def look(where):
        page.evaluate("new Promise(requestAnimationFrame)")
        found = set(re.findall(r"[A-Za-z]{2,}", page.evaluate(ALL_WORDS))) - NOT_ENGLISH
        english.update(dict.fromkeys(found - english.keys(), where))
        cut.update(dict.fromkeys(page.evaluate(OVERFLOWING), where))

    tour(player, look)
    assert (english, cut) == ({}, {})


def test_nothing_overflows_in_german(visit):
    player, cut = visit(SMALL, worker=True, locale="de-AT", viewport=PHONE), {}
    tour(player, lambda where: cut.update(dict.fromkeys(player.page.evaluate(OVERFLOWING), where)))
    assert cut == {}


def choose(player, *codes):
    player.page.evaluate("location.hash = 'options'")
    for code in codes:
        player.page.locator("#option-language").select_option(code)
    expect(player.page.locator("html")).to_have_attribute("lang", codes[-1])
    player.keys("Escape")
    # Closing goes back in the history, which would abort a reload.
    player.page.wait_for_function("() => location.hash !== '#options'")


def test_options_changes_the_language_mid_game_and_in_another_tab(visit):
    player = visit(SMALL)
    other = player.context.new_page()
    other.goto(player.page.url)
    other.wait_for_selector("[role=grid][data-link]", timeout=90_000)
    player.drag((0, 0))
    player.press("Hint")
    choose(player, "de", "ja")
    expect(player.status).to_contain_text(re.compile("[ぁ-ん]"))
    expect(player.page.locator("[data-command=hint]")).to_contain_text("ヒント")
    expect(other.locator("html")).to_have_attribute("lang", "ja")
    assert player.rows()[0] == "#...?"
    expect(player.reload().page.locator("html")).to_have_attribute("lang", "ja")
    choose(player, "en")
    expect(player.button("Hint")).to_be_visible()


@pytest.mark.parametrize(("locale", "fetched"), [("fr-FR", set()), ("de-CH", {"de"})])
def test_only_the_language_in_use_is_downloaded(visit, locale, fetched):
    asked = []
    visit(
        SMALL, locale=locale, before=lambda page: page.on("request", lambda r: asked.append(r.url))
    )
    assert set(re.findall(r"words-\w+-(\w+)\.json", " ".join(asked))) == fetched


def test_the_language_in_use_works_offline_and_another_says_why_not(visit, web_root):
    with Host(web_root) as host:
        player = visit(SMALL, at=host, service_workers="allow", worker=True, locale="de")
        player.page.wait_for_selector("html[data-offline=ready]")
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.reload().press("Tipp")
    player.page.evaluate("location.hash = 'options'")
    player.page.locator("#option-language").select_option("ja")
    expect(player.page.locator("body")).to_contain_text(re.compile("日本語 [^A-Z]"))
    expect(player.page.locator("html")).to_have_attribute("lang", "de")


def full_width(text):
    return "".join(chr(ord(sign) + 0xFEE0) for sign in text)


def test_an_input_method_gives_digits_and_triggers_no_shortcut(visit):
    player = visit(SMALL)

    def key(**event):
        player.board.dispatch_event("keydown", event)

    player.paste(full_width("tapa/3/2/1k"))
    assert player.link.endswith("?tapa/3/2/1k")
    player.press("Set")
    player.press("Start from my game")
    player.drag((1, 2))
    key(key="3", isComposing=True)
    assert player.link.endswith("?tapa/3/2/1k")
    key(key=full_width("2"))
    assert player.link.endswith("?tapa/3/2/1j2")
