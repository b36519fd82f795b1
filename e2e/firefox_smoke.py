"""Plays the built site in the Firefox on PATH. `make firefox` runs it."""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import tapa_engine as te
from e2e.host import Host
from tapa_cli.site.build import build

SECONDS = 120


def play(page, address):
    page.set_default_timeout(SECONDS * 1000)
    page.goto(address)
    board = page.wait_for_selector("[role=grid][data-link]")
    daily = board.get_attribute("data-link")
    assert daily == te.dump(te.daily(page.evaluate("new Date().toLocaleDateString('sv')")))
    for row, line in enumerate(te.solve(te.load(daily)).answers[0]):
        for col in (col for col, sign in enumerate(line) if sign == "#"):
            page.click(f'[data-row="{row}"][data-col="{col}"]')
    page.wait_for_selector("[data-solved=true]")
    page.goto(address)
    page.wait_for_selector("[data-solved=true]")
    page.click("#new")
    page.wait_for_selector("[data-solved=false]")
    page.click("[data-command=hint]")
    page.wait_for_selector("#message[data-tone=hint]")


def main():
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    if not firefox:
        sys.exit("Firefox is not on PATH. On Debian: apt-get install firefox-esr")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder) / Host.SUB_PATH)
        browser = playwright.firefox.launch(channel="moz-firefox", executable_path=firefox)
        with Host(Path(folder)) as host:
            play(browser.new_page(), host.address)
        print(
            f"Firefox {browser.version} won the daily, kept it, and gave a new puzzle and a hint."
        )


if __name__ == "__main__":
    main()
