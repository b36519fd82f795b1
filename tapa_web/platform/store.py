"""localStorage, whose every use may raise an error."""

from contextlib import suppress

from js import Object
from pyodide.ffi import JsException
from pyscript import window

from tapa_engine.storage.records import CACHE
from tapa_engine.storage.store import Refusal, Storage
from tapa_web.platform.dom import IS_EMBEDDED, or_none

_PROBE = CACHE + "probe"


class LocalStorage:
    def get(self, key: str) -> str | None:
        try:
            return or_none(window.localStorage.getItem(key))
        except JsException:
            return None

    def put(self, key: str, value: str) -> Refusal | None:
        try:
            window.localStorage.setItem(key, value)
        except JsException as error:
            return Refusal.FULL if error.name == "QuotaExceededError" else Refusal.BLOCKED
        return None

    def remove(self, key: str) -> None:
        with suppress(JsException):
            window.localStorage.removeItem(key)

    def names(self, prefix: str) -> list[str]:
        try:
            keys: list[str] = Object.keys(window.localStorage).to_py()
        except JsException:
            return []
        return [key for key in keys if key.startswith(prefix)]


class MemoryStorage(dict[str, str]):
    """For an embedded board whose storage is blocked. Its visitor need not be warned of that."""

    def put(self, key: str, value: str) -> None:
        self[key] = value

    def remove(self, key: str) -> None:
        self.pop(key, None)

    def names(self, prefix: str) -> list[str]:
        return [key for key in self if key.startswith(prefix)]


def storage() -> Storage:
    local = LocalStorage()
    if not IS_EMBEDDED:
        return local
    refusal = local.put(_PROBE, "")
    local.remove(_PROBE)
    return MemoryStorage() if refusal else local
