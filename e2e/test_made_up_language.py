"""The page in a language that has no Latin letter shows that no English is left in the code."""

import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from e2e.host import Host
from tapa_engine.genres import GENRES
from tapa_engine.words.reader import FIELD
from tests.boards import HARD, SMALL, SMALL_ANSWER, example_link
from tools.catalogues import PACKAGES, ROOT

GREEK = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "αβψδεφγηιξκλμνοπ;ρστθωςχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠ:ΡΣΤΘΩΣΧΥΖ",
)
BUILD = """
import pathlib, sys
from tapa_cli.site import build, dailies
from tapa_engine.genres import GENRES
from tests.boards import example_link
dailies.DAYS = 1
build.build(pathlib.Path(sys.argv[1]), "xx")
"""
ALL_WORDS = """() => [document.title, ...[...document.body.querySelectorAll("*")].flatMap(each => [
    ...[...each.childNodes].filter(node => node.nodeType === 3).map(node => node.data),
    ...["aria-label", "alt", "placeholder", "title"].map(name => each.getAttribute(name) ?? ""),
])].join(" ")"""
NOT_WORDS = {"puzz", "link"}
DIALOGS = (
    "gallery",
    "dailies",
    "games",
    "learn",
    "help",
    "menu",
    "open",
    "share",
    "print",
    "options",
)


def made_up(catalogue):
    def translated(line):
        pieces = re.split(rf"({FIELD.pattern.replace('(', '(?:')}|\\.|^msgstr\S*)", line)
        return "".join(each if n % 2 else each.translate(GREEK) for n, each in enumerate(pieces))

    header, _, body = catalogue.partition("\n\n")
    lines = (
        line if line.startswith(("msgid", "#")) else translated(line) for line in body.split("\n")
    )
    return header + "\n\n" + "\n".join(lines)


@pytest.fixture
def translated_host(tmp_path):
    for package in PACKAGES:
        shutil.copytree(package, tmp_path / package.name)
    for name in ("index.html", "pyscript.toml"):
        shutil.copy(ROOT / name, tmp_path)
    for path in tmp_path.rglob("en.po"):
        path.with_name("xx.po").write_text(made_up(path.read_text(encoding="utf-8")), "utf-8")
    site = tmp_path / "www" / Host.SUB_PATH
    subprocess.run([sys.executable, "-c", BUILD, site], cwd=tmp_path, check=True)
    with Host(tmp_path / "www") as serving:
        yield serving


def test_no_english_shows_on_any_screen(visit, translated_host):
    player = visit(SMALL, at=translated_host, worker=True)
    page, english = player.page, {}

    def look(where):
        page.evaluate("new Promise(requestAnimationFrame)")
        found = set(re.findall(r"[A-Za-z]{2,}", page.evaluate(ALL_WORDS))) - NOT_WORDS
        english.update(dict.fromkeys(found - english.keys(), where))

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
    assert english == {}
