"""Deduction and starting Chromium, for the benchmarks and the browser tests."""

import shutil

from playwright.sync_api import Browser, Playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright) -> Browser:
    """The one on PATH, or else Playwright's own."""
    return playwright.chromium.launch(executable_path=chromium_on_path(), args=QUIET)
