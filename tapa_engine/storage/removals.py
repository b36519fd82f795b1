"""Removed games and drafts. They wait in the cache, and can be restored until space runs short."""

from datetime import datetime
from typing import NamedTuple

from tapa_engine.storage.records import CACHE, Store, put_aside

_REMOVED = CACHE + "removed:"


class Removal(NamedTuple):
    time: str
    number: int
    """It orders the removals of one second."""
    key: str
    """Where the record was."""

    @property
    def name(self) -> str:
        """Where the record is now."""
        return f"{_REMOVED}{self.time} {self.number} {self.key}"


def removals(store: Store, prefix: str = "") -> list[Removal]:
    """The removals of the records under a prefix, the latest first."""
    found = []
    for name in store.names(_REMOVED):
        match name.removeprefix(_REMOVED).split(" ", 2):
            case [time, number, key] if number.isdecimal() and key.startswith(prefix):
                found.append(Removal(time, int(number), key))
    return sorted(found, reverse=True)


def remove(store: Store, key: str, now: datetime) -> Removal | None:
    """Mark a record as removed. There is no removal if it has gone already."""
    if (text := store.get(key)) is None:
        return None
    number = 1 + max((earlier.number for earlier in removals(store)), default=0)
    removal = Removal(now.isoformat(timespec="seconds"), number, key)
    store.remove(key)
    store.put(removal.name, text)
    return removal


def restore(store: Store, removal: Removal) -> str | None:
    """Undo a removal, and give the record's key. What has been written there since stays too."""
    if (text := store.get(removal.name)) is None:
        return None
    store.remove(removal.name)
    if store.get(removal.key) not in (None, text):
        return put_aside(store, removal.key, text)
    store.put(removal.key, text)
    return removal.key
