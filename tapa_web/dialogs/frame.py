"""The one modal dialog, which each module fills in turn."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from itertools import count
from typing import TypeVar

from js import Blob, Element, Event
from pyodide.ffi import JsException, to_js
from pyscript import document

from tapa_engine.errors import PuzzleError
from tapa_engine.registry import Registry
from tapa_engine.words.say import Say, Text
from tapa_web.files import text_of_file
from tapa_web.platform.dom import by_id, genre_list, listen, make, or_none, words

Handler = Callable[[], object]
Item = TypeVar("Item")
PAGE = 12


class Frame:
    """A control's handler lasts until another dialog is shown."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._element, self._changed = by_id("dialog"), changed
        self._handlers: dict[str, Handler] = {}
        self._numbers = count()
        self._refresh: Handler | None = None
        self._is_refreshing = False
        self.fillings = 0
        self._working: asyncio.Task[None] | None = None
        for kind in ("click", "change", "input"):
            listen(self._element, kind, self._dispatch)

    @property
    def is_open(self) -> bool:
        return self._element.open

    def show(self, title: Text, *contents: Element, refresh: Handler | None = None) -> None:
        """Fill the dialog. `refresh` fills it again, when what it lists may have changed.

        If it is open already, the focus stays on the control with the same id, or in the dialog.
        """
        focused, body = document.activeElement.id, by_id("dialog-body")
        self._refresh = refresh
        self.fillings += 1
        by_id("dialog-title").textContent = words(title)
        body.replaceChildren(*contents)
        if not self._is_refreshing:
            self.tell("")
        controls = self._element.querySelectorAll("[data-handler]")
        live = {str(control.getAttribute("data-handler")) for control in controls}
        self._handlers = {key: handler for key, handler in self._handlers.items() if key in live}
        if not self.is_open:
            self._element.showModal()
            self._element.scrollTop = 0
        elif focused and (successor := or_none(document.getElementById(focused))):
            successor.focus(to_js({"preventScroll": True}))
        self._keep_focus()

    def refresh(self) -> None:
        """What the dialog has said stays."""
        if self.is_open and self._refresh:
            self._is_refreshing = True
            try:
                self._refresh()
            except PuzzleError as error:  # Another tab has removed what it shows.
                self.tell(error.said)
            finally:
                self._is_refreshing = False

    def tell(self, text: Text, *offers: tuple[Text, Handler]) -> None:
        """The page's status line is inert behind a modal dialog, so the dialog has its own."""
        by_id("dialog-note").textContent = words(text)
        by_id("dialog-offers").replaceChildren(*(self.button(*offer) for offer in offers))
        is_always_in_view = by_id("dialog-body").matches(":has(.cards)")
        if text and not is_always_in_view:
            last = by_id("dialog-offers" if offers else "dialog-note")
            last.scrollIntoView(to_js({"block": "nearest"}))
        self._keep_focus()

    def _keep_focus(self) -> None:
        """The control that had the focus may have gone. An offer or the body then takes it."""
        if self.is_open and document.activeElement.matches("body, #dialog-body"):
            offer = or_none(by_id("dialog-offers").querySelector("button"))
            (offer or by_id("dialog-body")).focus(to_js({"preventScroll": True}))

    def on(self, kind: str, element: Element, handler: Handler) -> Element:
        """A `PuzzleError` from the handler is told to the player."""
        key = f"{kind} {next(self._numbers)}"
        self._handlers[key] = handler
        element.setAttribute("data-handler", key)
        return element

    def button(self, label: Text, handler: Handler, **attributes: Text | None) -> Element:
        return self.on("click", make("button", label, type="button", **attributes), handler)

    def start(self, work: Coroutine[object, None, None]) -> None:
        """Start some work, which any later work cancels."""
        if self._working:
            self._working.cancel()
        self._working = asyncio.ensure_future(work)
        self._working.add_done_callback(lambda _: self._changed())

    def _dispatch(self, event: Event) -> None:
        if event.type == "click" and event.target.matches("dialog"):
            self._element.close()  # Only the backdrop is outside a dialog's contents.
        elif source := or_none(event.target.closest(f"[data-handler^={event.type}]")):
            try:
                self._handlers[str(source.getAttribute("data-handler"))]()
            except PuzzleError as error:
                self.tell(error.said)
            self._changed()


def row(*children: Element) -> Element:
    return make("div", *children, class_="row")


def labelled(text: Text, control: Element) -> Element:
    return make("label", make("span", text), control, class_="field")


def genre_chooser(genres: Registry, chosen: str) -> Element:
    return make("select", *genre_list(genres, chosen))


def paged(
    frame: Frame, keys: list[Item], start: int, show: Callable[[int], None]
) -> tuple[list[Item], Element]:
    """One page of a list that has the latest first, and the buttons to the others."""
    start = min(start, max(0, len(keys) - 1) // PAGE * PAGE)
    buttons = (
        frame.button(Say(f"page.list.{way}"), partial(show, first), id=way)
        for way, first in (("newer", start - PAGE), ("older", start + PAGE))
        if 0 <= first < len(keys)
    )
    return keys[start : start + PAGE], row(*buttons)


async def chosen_text(chooser: Element, limit: int) -> str:
    """The text of the file in a chooser, which is then ready to take the same file again."""
    try:
        return await file_text(chooser.files.item(0), limit)
    finally:
        chooser.value = ""


async def file_text(file: Blob, limit: int) -> str:
    try:
        data = (await file.slice(0, limit + 1).arrayBuffer()).to_bytes()
    except JsException as error:
        raise PuzzleError(str(error)) from None
    return text_of_file(data, limit)
