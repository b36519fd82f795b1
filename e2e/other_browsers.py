"""`make browsers`: plays, reloads, makes a puzzle and goes offline in Firefox and WebKit."""

import shutil
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright
from selenium import webdriver

import tapa_engine as te
from e2e.host import Host
from tapa_cli.site.build import build

SECONDS = 180


class Firefox:
    def __init__(self, page):
        self.go, self.click, self.value = page.goto, page.click, page.evaluate


class WebKit:
    def __init__(self, driver):
        self.go = driver.get
        self.click = lambda selector: driver.find_element("css selector", selector).click()
        self.value = lambda expression: driver.execute_script(f"return {expression}")


@contextmanager
def firefox():
    with sync_playwright() as playwright:
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        browser = playwright.firefox.launch(channel="moz-firefox", executable_path=program)
        yield Firefox(browser.new_page()), f"Firefox {browser.version}"


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        yield WebKit(driver), f"WebKitGTK {driver.capabilities['browserVersion']}"


def wait_for(page, selector):
    deadline = time.monotonic() + SECONDS
    while not page.value(f"Boolean(document.querySelector({selector!r}))"):
        assert time.monotonic() < deadline, f"{selector}: {page.value('document.body.innerText')}"
        time.sleep(0.05)


def link(page):
    wait_for(page, "[role=grid][data-link]")
    return page.value("document.querySelector('[role=grid]').dataset.link")


def make_a_puzzle(page):
    before = link(page)
    page.click("#new")
    wait_for(page, f'[role=grid]:not([data-link="{before}"])')
    assert te.solve(te.load(link(page))).status == "unique"
    page.click("[data-command=hint]")
    wait_for(page, "#message[data-tone=hint]")


def play(page, root):
    with Host(root) as host:
        page.go(host.address)
        daily = te.daily(page.value("new Date().toLocaleDateString('sv')"))
        assert te.load(link(page)) == daily
        for row, line in enumerate(te.solve(daily).answers[0]):
            for col in (col for col, sign in enumerate(line) if sign == "#"):
                page.click(f'[data-row="{row}"][data-col="{col}"]')
        wait_for(page, "[data-solved=true]")
        wait_for(page, "[data-offline=ready]")
        page.go(host.address)
        wait_for(page, "[data-solved=true]")
        make_a_puzzle(page)
        last = link(page)
    page.go(host.address)
    assert link(page) == last
    make_a_puzzle(page)  # Perhaps a spare, so that only the second is sure to need the worker.
    make_a_puzzle(page)


def main():
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder) / Host.SUB_PATH)
        for browser in (firefox, webkit):
            with browser() as (page, name):
                play(page, Path(folder))
            print(f"{name} won the daily, kept it, and made puzzles online and off.", flush=True)


if __name__ == "__main__":
    main()
