"""The browser's history, as a `Trail` uses it."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from tapa_web.platform.dom import IS_EMBEDDED


class WindowHistory:
    def __init__(self) -> None:
        # Closing a dialog or a screen goes back, which would undo the page's own scrolling.
        window.history.scrollRestoration = "manual"

    def state(self) -> str:
        return state if isinstance(state := window.history.state, str) else ""

    def write(self, state: str, address: str, *, replace: bool) -> None:
        write = window.history.replaceState if replace or IS_EMBEDDED else window.history.pushState
        with suppress(JsException):  # Safari refuses a hundred writes in quick succession.
            write(state, "", window.location.pathname + address)

    def go_back(self, entries: int) -> None:
        if not IS_EMBEDDED:  # A frame shares its history with the page round it.
            window.history.go(-entries)

    def shown(self) -> str:
        return window.location.search + window.location.hash
