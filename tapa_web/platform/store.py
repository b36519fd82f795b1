"""localStorage, with memory to fall back on when it is full or blocked."""

from collections.abc import Callable

from js import Object
from pyodide.ffi import JsException
from pyscript import window

from tapa_engine.storage.records import CACHE
from tapa_web.platform.dom import or_none


class BrowserStore:
    def __init__(self) -> None:
        self.warn: Callable[[str], None] = lambda _: None
        self.make_room: Callable[[], bool] = lambda: False
        """Frees some space, and says whether it could."""
        self._unsaved: dict[str, str] = {}
        self._making_room = False

    @property
    def all_saved(self) -> bool:
        return all(key.startswith(CACHE) for key in self._unsaved)

    def get(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            return or_none(window.localStorage.getItem(key))
        except JsException:
            return None

    def put(self, key: str, value: str) -> None:
        matters = not key.startswith(CACHE)
        # The room that there was has been made by the time a key first fails.
        while (cause := self._write(key, value)) == "full" and key not in self._unsaved:
            if not (matters and self._free_space()):
                break
        self._unsaved.pop(key, None)
        if cause:
            self._unsaved[key] = value
        if cause and matters:
            self.warn(
                f"Storage is {cause}: your moves will last only until this tab is closed. "
                "Options can export them to a file."
            )

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if self.get(key) is not None:
            window.localStorage.removeItem(key)

    def names(self, prefix: str) -> list[str]:
        try:
            stored = Object.keys(window.localStorage).to_py()
        except JsException:
            stored = []
        return sorted(key for key in {*stored, *self._unsaved} if key.startswith(prefix))

    def _write(self, key: str, value: str) -> str:
        try:
            window.localStorage.setItem(key, value)
        except JsException as error:
            return "full" if error.name == "QuotaExceededError" else "blocked"
        return ""

    def _free_space(self) -> bool:
        if self._making_room:
            return False
        self._making_room = True
        try:
            return self.make_room()
        finally:
            self._making_room = False
