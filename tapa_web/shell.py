"""Turns the browser's events into the session's commands, and draws the session after each."""

from collections.abc import Callable
from unicodedata import normalize

from js import Blob, DataTransfer, Event
from pyodide.ffi import create_proxy, to_js
from pyscript import document, window

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import MAX_TEXT, is_penpa
from tapa_engine.genres import GENRES
from tapa_engine.play.keys import Key
from tapa_engine.session.address import Address
from tapa_engine.session.messages import Topic
from tapa_engine.session.navigator import Navigator
from tapa_engine.session.previews import Shown
from tapa_engine.session.session import Session
from tapa_engine.session.trail import Trail
from tapa_engine.storage.records import PREFIX
from tapa_engine.words.say import Say
from tapa_web.board.pointer import Pointer
from tapa_web.dialogs.frame import Frame, file_text
from tapa_web.dialogs.menu import open_dialog
from tapa_web.double_clicks import DoubleClicks
from tapa_web.page import Page
from tapa_web.platform.browser import Browser
from tapa_web.platform.dom import IS_EMBEDDED, by_id, language, listen, or_none
from tapa_web.platform.history import WindowHistory
from tapa_web.platform.languages import Languages
from tapa_web.platform.pump import Pump
from tapa_web.platform.store import storage

_BUTTONS = "button:is([data-command], [data-button], [data-dialog], [data-zoom])"


class Shell:
    def __init__(self) -> None:
        self._browser = Browser(self._changed)
        self._session, self._page = Session(GENRES, storage(), self._browser), Page()
        self._frame, self._dialog = Frame(self._changed), ""
        self._navigator, self._trail = Navigator(self._session), Trail(WindowHistory())
        self._pump = Pump(lambda: self._session.busy, self._changed)
        self._today = self._browser.today()
        self._languages = Languages(self._language_changed, self._language_failed)

    async def start(self) -> None:
        session, browser, page = self._session, self._browser, self._page
        await self._languages.start(session.settings.options.language)
        address = self._trail.here
        shown = Shown.of(handed) if (handed := window.handOverPreview()) else None
        is_first_start = not session.store.names(PREFIX)
        self._navigator.start(address, shown, is_front_page=self._trail.is_front_page)
        if is_first_start and browser.is_on_ios_home_screen:
            self._offer_import()
        page.show(session.view())
        self._pump.wake()
        DoubleClicks(lambda: (session.display.visit, self._frame.fillings, self._frame.is_open))
        pointer = Pointer(page.board, page.zoom, session, self._changed)
        if shown and shown.gestures and (held := shown.gestures[-1].pointer) is not None:
            pointer.adopt(held)
        browser.on_dialog = self._open_dialog
        self._open_dialog(address.dialog)
        self._trail.settle(self._address())
        browser.on_reply = self._then_draw(session.worker.receive)
        browser.on_worker_error = self._then_draw(session.worker.give_up)
        on_document: dict[str, Callable[[Event], object]] = {
            "click": self._click,
            "change": self._change,
            "input": self._type,
            "paste": lambda event: self._receive(event, event.clipboardData),
            "drop": lambda event: self._receive(event, event.dataTransfer),
            "visibilitychange": lambda _: session.playing.save(),
        }
        on_window: dict[str, Callable[[Event], object]] = {
            "pagehide": lambda _: session.playing.save(),
            "popstate": self._arrived,
            "storage": self._storage_changed,
            "beforeprint": self._before_print,
            "tapa:altered": self._altered,
        }
        for target, handlers in ((document, on_document), (window, on_window)):
            for kind, handler in handlers.items():
                listen(target, kind, self._then_draw(handler))
        listen(document, "dragover", lambda event: event.preventDefault())
        listen(document, "keydown", self._key)
        listen(by_id("dialog"), "close", self._dialog_closed)
        window.setInterval(create_proxy(self._then_draw(self._tick)), 1000)
        # The worker's start-up competes for the processor, so it waits for the first paint.
        if not IS_EMBEDDED:
            window.setTimeout(create_proxy(self._make_ahead), 200)

    def _make_ahead(self) -> None:
        self._session.maker.make_ahead(self._session.display.genre)
        self._session.dailies.make_ahead()

    def _changed(self) -> None:
        self._session.work()
        self._languages.follow(self._session.settings.options.language)
        self._page.show(self._session.view())
        self._trail.follow(self._address())
        self._browser.keep_printout_for(self._session.messages.count)
        self._pump.wake()

    def _language_changed(self) -> None:
        self._page.forget_words()
        self._session.playing.save()  # With the picture for the next start.
        if self._frame.is_open:
            self._open_dialog(self._dialog)
        self._changed()

    def _language_failed(self, name: str) -> None:
        said = Say("page.language-not-fetched", language=name)
        self._session.messages.warn(said)
        self._frame.tell(said)

    def _address(self) -> Address:
        return self._session.address._replace(dialog=self._dialog if self._frame.is_open else "")

    def _arrived(self, _: Event) -> None:
        if address := self._trail.arrived():
            self._browser.close_dialog()
            self._navigator.go(address)
            self._open_dialog(address.dialog)
            self._trail.settle(self._address())

    def _storage_changed(self, event: Event) -> None:
        key = or_none(event.key)
        self._session.storage_changed(key)
        if key is None or key.startswith(PREFIX):
            self._frame.refresh()

    def _offer_import(self) -> None:
        messages = self._session.messages

        def accept() -> None:
            messages.withdraw(Topic.IMPORT)
            self._open_dialog("options")
            by_id("backup").focus(to_js({}))

        messages.stand(
            Topic.IMPORT,
            Say("page.installed-game-is-empty"),
            (Say("page.import"), accept),
            (Say("session.not-now"), lambda: messages.withdraw(Topic.IMPORT)),
        )

    def _open_dialog(self, name: str, pasted: str | Blob = "") -> None:
        if name:
            self._dialog = name
            open_dialog(name, self._frame, self._session, self._browser, self._open_dialog, pasted)

    def _dialog_closed(self, _: Event) -> None:
        """It was opened from far down the page, and what it ordered is told at the top."""
        self._changed()
        if document.activeElement.matches("body") or not document.activeElement.checkVisibility():
            self._page.board.focus()
        if self._session.messages.progress is not None:
            self._page.reveal_message()

    def _then_draw(self, handler: Callable[..., object]) -> Callable[..., None]:
        def handle(*arguments: object) -> None:
            handler(*arguments)
            self._changed()

        return handle

    def _click(self, event: Event) -> None:
        source = or_none(event.target.closest(_BUTTONS))
        if source is None:
            return
        if event.detail:  # By a pointer: Space and Enter should go on working the board.
            self._page.board.focus()
        if dialog := or_none(source.getAttribute("data-dialog")):
            self._open_dialog(dialog)
        elif way := or_none(source.getAttribute("data-zoom")):
            self._page.zoom.fit() if way == "fit" else self._page.zoom.step(way)
        else:
            self._session.command(self._page.command_of(source))

    def _change(self, event: Event) -> None:
        if event.target.matches("[data-command]"):
            self._page.forget_fields()
            self._session.command(self._page.command_of(event.target))

    def _type(self, event: Event) -> None:
        """Words are kept as they are typed, so that a reload loses none. A slider is live too."""
        if event.target.matches("[type=text], [type=range], textarea"):
            self._change(event)

    def _key(self, event: Event) -> None:
        """Keys reach the board from anywhere, unless something else has a use for them."""
        if event.isComposing:  # An input method has the keys.
            return
        key = Key(
            normalize("NFKC", str(event.key)),
            event.ctrlKey or event.metaKey,
            event.shiftKey,
            event.altKey,
        )
        if key.name == "Tab":
            document.body.classList.add("keyboard")
        if self._frame.is_open or _belongs_to_target(event, key) or not self._session.key(key):
            return
        event.preventDefault()
        self._changed()
        if not key.control:
            document.body.classList.add("keyboard")
            self._page.board.focus()
            if key.name.startswith(("Arrow", "Home", "End")):
                self._page.board.reveal(self._page.board.grid.bit(*self._session.screen.cursor))

    def _receive(self, event: Event, brought: DataTransfer) -> None:
        """Something was pasted or dropped. A spreadsheet's cells come as text and as a picture."""
        text, is_in_a_field = brought.getData("text"), event.target.matches("input, textarea")
        picture = next((file for file in brought.files if file.type.startswith("image/")), None)
        if picture and "\t" not in text:
            event.preventDefault()
            self._open_dialog("enter", picture)
        elif brought.files.length and not text and not is_in_a_field:
            event.preventDefault()
            self._frame.start(self._open_file(brought.files.item(0)))
        elif text and not is_in_a_field:
            event.preventDefault()
            self._open_text(text)

    async def _open_file(self, file: Blob) -> None:
        try:
            self._open_text(await file_text(file, MAX_TEXT))
        except PuzzleError as error:
            self._session.messages.complain(error.said)

    def _open_text(self, text: str) -> None:
        if is_penpa(text):
            self._open_dialog("open", text)
            return
        fillings = self._frame.fillings
        self._session.opener.paste(text, self._session.display.genre)
        if self._frame.is_open and self._frame.fillings == fillings:
            self._frame.tell(self._session.messages.message.text)

    def _tick(self) -> None:
        self._session.tick(board_in_view=not (document.hidden or self._frame.is_open))
        if self._today != self._browser.today():
            self._today = self._browser.today()
            self._frame.refresh()

    def _before_print(self, _: Event) -> None:
        """The browser's own Print command gets the puzzle on the board, or a booklet on offer."""
        if not self._browser.holds_printout:
            from tapa_engine.drawing.booklet import single_markup  # Start-up would pay.

            self._browser.lay_out(single_markup(self._session.screen.titled(), language()))

    def _altered(self, event: Event) -> None:
        name = str(event.detail).rpartition("/")[2]
        self._session.messages.warn(Say("page.host-altered", name=name))


def _belongs_to_target(event: Event, key: Key) -> bool:
    if event.target.matches("input, textarea"):
        return True
    if event.target.matches("select"):
        return not key.control
    return key.name in (" ", "Enter") and event.target.matches("button, a, summary")
