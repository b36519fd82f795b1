"""Keeps the page in the language that the options ask for."""

import asyncio
from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import window

from tapa_engine.words.catalogues import ENGLISH, LANGUAGES
from tapa_web.platform.dom import change_language, language


class Languages:
    def __init__(self, changed: Callable[[], None], failed: Callable[[str], None]) -> None:
        self._changed, self._failed = changed, failed
        self._wanted = ENGLISH
        self._fetching: asyncio.Task[None] | None = None

    async def start(self, option: str) -> None:
        self._wanted = _language_for(option)
        await self._fetch()

    def follow(self, option: str) -> None:
        if (wanted := _language_for(option)) != self._wanted:
            self._wanted = wanted
            if self._fetching:
                self._fetching.cancel()
            self._fetching = asyncio.ensure_future(self._fetch(then=self._changed))

    async def _fetch(self, then: Callable[[], None] = lambda: None) -> None:
        try:
            await change_language(self._wanted)
        except (JsException, ValueError):
            await change_language(language())
            self._failed(LANGUAGES[self._wanted])
        else:
            then()


def _language_for(option: str) -> str:
    return option if option in LANGUAGES else str(window.language.ofTheBrowser)
