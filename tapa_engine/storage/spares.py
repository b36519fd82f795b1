"""Puzzles made ahead: one of each kind that the player has lately used."""

from datetime import datetime

from tapa_engine.errors import PuzzleError
from tapa_engine.storage.records import CACHE, Store, read_record, records, write_record
from tapa_engine.words.say import Say

SPARES = CACHE + "spare:"
MOST_SPARES = 12


def keep_spare(store: Store, kind: str, query: str, style: str, now: datetime) -> None:
    store.put(SPARES + kind, write_record(query=query, style=style, made=now.isoformat()))
    by_age = sorted((str(record.get("made")), key) for key, record in records(store, SPARES))
    for _, key in by_age[:-MOST_SPARES]:
        if key != SPARES + kind:
            store.remove(key)


def has_spare(store: Store, kind: str) -> bool:
    return store.get(SPARES + kind) is not None


def take_spare(store: Store, kind: str) -> tuple[str, str]:
    """Take a spare's query and style. It is gone even if it cannot be read, which is an error."""
    text = store.get(SPARES + kind) or ""
    store.remove(SPARES + kind)
    record = read_record(text)
    if not isinstance(record.get("query"), str):
        raise PuzzleError(Say("storage.spare-damaged"))
    return record["query"], str(record.get("style", ""))
