"""The session's platform, as a browser provides it."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from js import URL, Blob, CSSStyleSheet, Math, Worker
from pyodide.ffi import JsException, to_js
from pyscript import document, window

from tapa_engine.session.platform import Platform
from tapa_engine.words.say import Say, Text
from tapa_web.platform.dom import by_id, file_address, language, listen, make

_EPOCH = datetime(1970, 1, 1)
EMBED = "embed.html"
LARGEST_DOUBLED = 2000
"""In pixels. Phones refuse a much larger canvas."""


def _address_of(text: str, media_type: str) -> str:
    return URL.createObjectURL(Blob.new(to_js([text]), to_js({"type": media_type})))


class Browser(Platform):
    def __init__(self, changed: Callable[[], None]) -> None:
        """`changed` is called when something that was waited for has changed the session."""
        self.on_reply: Callable[[bytes], None] = lambda _: None
        self.on_worker_error: Callable[[], None] = lambda: None
        self.on_dialog: Callable[[str], None] = lambda _: None
        self._changed = changed
        self._worker: Worker | None = None
        self._copying: asyncio.Task[None] | None = None
        self._asking: asyncio.Task[None] | None = None
        self.keeps_storage: bool | None = None
        self.holds_printout = False
        self._printed_at: int | None = None
        self._has_print_style = self._keeps_dialog = False

    @property
    def language(self) -> str:
        return language()

    @property
    def is_on_ios_home_screen(self) -> bool:
        """There an app has storage of its own, and only there has the navigator this flag."""
        return getattr(window.navigator, "standalone", False) is True

    def now(self) -> datetime:
        time = window.Date.new()
        return _EPOCH + timedelta(seconds=time.getTime() // 1000, minutes=-time.getTimezoneOffset())

    def seed(self) -> str:
        return str(Math.random())

    def address(self, query: str) -> str:
        folder = window.location.pathname.removesuffix(EMBED)
        return f"{window.location.origin}{folder}?{query}"

    def embedded_address(self, query: str) -> str:
        return f"{self.address('').rpartition('/')[0]}/{EMBED}?{query}"

    def post(self, message: bytes) -> None:
        if self._worker is None:
            self._worker = Worker.new(file_address("worker.js"), to_js({"type": "module"}))
            listen(self._worker, "message", lambda event: self.on_reply(event.data.to_bytes()))
            listen(self._worker, "error", lambda _: self.on_worker_error())
        self._worker.postMessage(to_js(message))

    def stop_worker(self) -> None:
        if self._worker:
            self._worker.terminate()
            self._worker = None

    def copy(self, text: str, tell: Callable[[Text], None]) -> None:
        # Safari allows the write only inside the click, so it starts before anything is awaited.
        has_clipboard = hasattr(window.navigator, "clipboard")
        writing = window.navigator.clipboard.writeText(text) if has_clipboard else None

        async def report() -> None:
            outcome = Say("page.copy-by-hand", text=text)
            if writing is not None:
                with suppress(JsException):
                    await writing
                    outcome = Say("page.copied")
            tell(outcome)
            self._changed()

        tell("")
        self._copying = asyncio.ensure_future(report())

    def download(self, name: str, text: str, media_type: str) -> None:
        make("a", href=_address_of(text, media_type), download=name).click()

    async def download_png(self, name: str, svg: str) -> None:
        image = make("img", src=_address_of(svg, "image/svg+xml"))
        await image.decode()
        scale = 1 if max(image.naturalWidth, image.naturalHeight) > LARGEST_DOUBLED else 2
        width, height = scale * image.naturalWidth, scale * image.naturalHeight
        canvas = make("canvas", width=width, height=height)
        context = canvas.getContext("2d")
        context.fillStyle = "white"
        context.fillRect(0, 0, width, height)
        context.drawImage(image, 0, 0, width, height)
        make("a", href=canvas.toDataURL(), download=name).click()

    def print(self, markup: str) -> None:
        self.close_dialog()
        self.lay_out(markup)
        self.holds_printout, self._printed_at = True, None
        window.print()

    def keep_printout_for(self, message: int) -> None:
        """A browser may lay a page out more than once, so a printout lasts as its message does."""
        if self._printed_at is None:
            self._printed_at = message
        elif self._printed_at != message:
            self.holds_printout = False

    def lay_out(self, markup: str) -> None:
        """Put a booklet where a print will find it."""
        if not self._has_print_style:
            from tapa_engine.drawing.booklet import STYLE  # Start-up would pay.

            # A constructed sheet, since the page's security policy allows no style element.
            self._has_print_style, sheet = True, CSSStyleSheet.new()
            sheet.replaceSync(STYLE)
            document.adoptedStyleSheets.push(sheet)
        by_id("printout").innerHTML = markup

    def open_dialog(self, name: str) -> None:
        self.on_dialog(name)

    def close_dialog(self) -> None:
        if not self._keeps_dialog:
            by_id("dialog").close()

    @contextmanager
    def keeping_dialog(self) -> Iterator[None]:
        self._keeps_dialog = True
        try:
            yield
        finally:
            self._keeps_dialog = False

    def ask_to_persist(self) -> None:
        """Otherwise the browser may clear the storage when its disk runs short."""

        async def ask() -> None:
            with suppress(JsException, AttributeError):  # Plain HTTP has no such storage.
                self.keeps_storage = await window.navigator.storage.persist()

        if not self._asking:
            self.keeps_storage, self._asking = False, asyncio.ensure_future(ask())
