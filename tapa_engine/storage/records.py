"""Records in a key-value store. One that cannot be read is never overwritten."""

import json
from collections.abc import Iterator
from typing import Any, Protocol

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.json_text import TooDeepError, parse_json
from tapa_engine.words.say import Say, sentences

FORMAT = 1
PREFIX = "tapa:"
"""The keys of what a player has made start with this."""
CACHE = "tapa-cache:"
"""The prefix for what can be made again. That is in no backup, and goes when space runs short."""


class Store(Protocol):
    def get(self, key: str) -> str | None: ...

    def put(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def names(self, prefix: str) -> list[str]: ...


def read_record(text: str) -> dict[str, Any]:
    """The fields of anything that we store, once its format is known to be one that we read."""
    try:
        record = parse_json(text)
    except TooDeepError as error:
        raise PuzzleError(sentences(Say("storage.record-damaged"), error.said)) from None
    except ValueError:
        raise PuzzleError(Say("storage.record-cut-short")) from None
    if not isinstance(record, dict) or not isinstance(record.get("format"), int):
        raise PuzzleError(Say("storage.record-has-no-format"))
    if record["format"] > FORMAT:
        raise PuzzleError(Say("storage.record-is-newer"))
    return record


def write_record(**fields: object) -> str:
    return json.dumps({"format": FORMAT, **fields}, separators=(",", ":"))


def records(store: Store, prefix: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each readable record under a prefix."""
    for key in store.names(prefix):
        try:
            yield key, read_record(store.get(key) or "")
        except PuzzleError:
            continue


def put_aside(store: Store, key: str, text: str) -> str:
    """Keep a text under the key with enough `~` added, and give that key."""
    key += "~"
    while store.get(key) not in (None, text):
        key += "~"
    store.put(key, text)
    return key


def replace_record(store: Store, key: str, **fields: object) -> None:
    if (old := store.get(key)) is not None:
        try:
            read_record(old)
        except PuzzleError:
            put_aside(store, key, old)
    store.put(key, write_record(**fields))
