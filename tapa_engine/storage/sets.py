"""The player's own sets, and those that came by a link."""

from dataclasses import dataclass, field
from datetime import datetime
from zlib import crc32

from tapa_engine.play.books import Book
from tapa_engine.play.draft import Version
from tapa_engine.play.set_links import read_set, write_set
from tapa_engine.storage.drafts import RECEIVED, nearest_versions, versions_in
from tapa_engine.storage.records import Store, read_record, records, replace_record

_EMPTY = Version(write_set("", ()), "")


@dataclass
class StoredSet:
    key: str
    version: Version = _EMPTY
    earlier: list[Version] = field(default_factory=list)
    later: list[Version] = field(default_factory=list)

    @classmethod
    def read(cls, text: str, key: str) -> "StoredSet":
        done, undone = versions_in(read_record(text))
        stored = cls(key, done.pop(), done, undone[::-1])
        read_set(stored.version.text)
        return stored

    @property
    def book(self) -> Book:
        return read_set(self.version.text, book_id(self.key))

    def save(self, store: Store, now: datetime) -> None:
        replace_record(
            store,
            self.key,
            puzzle=self.version.text,
            edited=now.isoformat(timespec="seconds"),
            earlier=nearest_versions(self.earlier),
            later=nearest_versions(self.later),
        )


def book_id(key: str) -> str:
    """As an address has it: `set.…` or `received.…`."""
    return key.removeprefix("tapa:").replace(":", ".", 1)


def key_of(book_id: str) -> str:
    return "tapa:" + book_id.replace(".", ":", 1)


def latest_first(store: Store, prefix: str) -> list[str]:
    edited = {key: str(record.get("edited")) for key, record in records(store, prefix)}
    return sorted(edited, key=edited.__getitem__, reverse=True)


def receive(store: Store, text: str, now: datetime) -> str:
    """Keep the text of a set's link, and give its key. The same link keeps the same one."""
    key = f"{RECEIVED}{crc32(text.encode()):08x}"
    while (old := store.get(key)) and StoredSet.read(old, key).version.text != text:
        key += "~"
    if not old:
        StoredSet(key, Version(text, "")).save(store, now)
    return key
