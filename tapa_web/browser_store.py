"""localStorage, with memory to fall back on when it is full or blocked."""

from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import window

from tapa_web.dom import or_none


class BrowserStore:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._unsaved: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            value: str | None = or_none(window.localStorage.getItem(key))
        except JsException:
            return None
        return value

    def put(self, key: str, value: str) -> None:
        try:
            window.localStorage.setItem(key, value)
        except JsException as error:
            self._unsaved[key] = value
            cause = "full" if error.name == "QuotaExceededError" else "blocked"
            self._warn(f"Storage is {cause}: your moves will last only until this tab is closed.")
        else:
            self._unsaved.pop(key, None)

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if self.get(key) is not None:
            window.localStorage.removeItem(key)

    def names(self, prefix: str) -> list[str]:
        try:
            stored = window.Object.keys(window.localStorage).to_py()
        except JsException:
            stored = []
        return sorted(key for key in {*stored, *self._unsaved} if key.startswith(prefix))
