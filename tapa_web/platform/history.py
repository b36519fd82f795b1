"""The browser's history, as a `Trail` uses it."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window


class WindowHistory:
    def __init__(self) -> None:
        # Closing a dialog or a screen goes back, which would undo the page's own scrolling.
        window.history.scrollRestoration = "manual"

    def state(self) -> str:
        return state if isinstance(state := window.history.state, str) else ""

    def write(self, state: str, address: str, *, replace: bool) -> None:
        write = window.history.replaceState if replace else window.history.pushState
        with suppress(JsException):  # Safari refuses a hundred writes in quick succession.
            write(state, "", window.location.pathname + address)

    def go_back(self, entries: int) -> None:
        window.history.go(-entries)

    def shown(self) -> str:
        return window.location.search + window.location.hash
