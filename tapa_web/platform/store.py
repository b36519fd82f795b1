"""localStorage, whose every use may raise an error."""

from contextlib import suppress

from js import Object
from pyodide.ffi import JsException
from pyscript import window

from tapa_engine.storage.store import Refusal
from tapa_web.platform.dom import or_none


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
