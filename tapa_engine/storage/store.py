"""The browser's storage, with memory to fall back on until a write succeeds."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, Protocol

from tapa_engine.storage.records import CACHE


class Refusal(StrEnum):
    FULL = "full"
    BLOCKED = "blocked"


class Storage(Protocol):
    """localStorage, which all of a browser's tabs share."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, value: str) -> Refusal | None:
        """Write a value, or say why it was not written."""

    def remove(self, key: str) -> None: ...

    def names(self, prefix: str) -> list[str]: ...


class _Unsaved(NamedTuple):
    text: str
    replaces: str | None
    """What storage held when the write first failed."""

    @property
    def growth(self) -> int:
        return len(self.text) - len(self.replaces or "")


class RetryingStore:
    """One tab's store. What storage refuses stays in memory, and `retry` writes it later."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, _Unsaved] = {}
        self._cached: dict[str, str] = {}
        """Cache entries that storage has no room for. They are never written again."""
        self._refusal = Refusal.FULL

    @property
    def refusal(self) -> Refusal | None:
        """Why some of the player's data is in memory only, if any is."""
        return self._refusal if self._unsaved else None

    def get(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key].text
        return self._cached[key] if key in self._cached else self._storage.get(key)

    def put(self, key: str, value: str) -> None:
        if key.startswith(CACHE):
            self._put_in_cache(key, value)
        elif key in self._unsaved:
            self._unsaved[key] = self._unsaved[key]._replace(text=value)
        elif not self._write(key, value):
            self._unsaved[key] = _Unsaved(value, self._storage.get(key))

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._cached.pop(key, None)
        self._storage.remove(key)

    def names(self, prefix: str) -> list[str]:
        in_memory = (key for key in (*self._unsaved, *self._cached) if key.startswith(prefix))
        return sorted({*self._storage.names(prefix), *in_memory})

    def retry(self, merge: Callable[[str, str], object]) -> bool:
        """Write what is unsaved, as far as it now fits, and say whether any had to be merged.

        Where another tab has written the key meanwhile, `merge` gets the key and this tab's text.
        """
        overtaken = {
            key: text
            for key, (text, replaces) in self._unsaved.items()
            if self._storage.get(key) not in (replaces, text, None)
        }
        for key in overtaken:
            del self._unsaved[key]
        for key in sorted(self._unsaved, key=lambda key: self._unsaved[key].growth):
            if not self._write(key, self._unsaved[key].text):
                break
            del self._unsaved[key]
        for key, text in overtaken.items():
            merge(key, text)
        return bool(overtaken)

    def _put_in_cache(self, key: str, value: str) -> None:
        self._cached.pop(key, None)
        if self._unsaved or self._storage.put(key, value):
            self._storage.remove(key)
            self._cached[key] = value

    def _write(self, key: str, value: str) -> bool:
        refusal = self._storage.put(key, value)
        if refusal is Refusal.FULL and self._move_cache_to_memory():
            refusal = self._storage.put(key, value)
        self._refusal = refusal or self._refusal
        return refusal is None

    def _move_cache_to_memory(self) -> bool:
        keys = self._storage.names(CACHE)
        for key in keys:
            self._cached[key] = self._storage.get(key) or ""
            self._storage.remove(key)
        return bool(keys)
