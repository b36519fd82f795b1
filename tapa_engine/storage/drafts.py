"""The setter's drafts. Every key under the prefix is one, whatever follows its genre."""

import re
from datetime import datetime
from itertools import accumulate, count
from typing import Any

from tapa_engine.board.symmetry import Symmetry
from tapa_engine.errors import PuzzleError
from tapa_engine.play.draft import Draft, Version
from tapa_engine.registry import Registry
from tapa_engine.storage.records import Store, read_record, records, replace_record
from tapa_engine.words.say import Say

DRAFTS = "tapa:draft:"
ENTRIES = "tapa:entry:"
"""A puzzle that a player is copying in is kept apart from drafts, since the editor solves them."""
SETS, RECEIVED = "tapa:set:", "tapa:received:"
WITH_VERSIONS = DRAFTS, ENTRIES, SETS, RECEIVED
"""The records that have the shape of a draft's, and so are merged in the same way."""
_LAST = "tapa:editing:"
MOST_HISTORY, FEWEST_VERSIONS = 60_000, 5
"""A draft keeps the nearest versions that fit in so many characters, each way."""
_TEXTS = ("title", "author", "note", "edited")


def genre_of(key: str) -> str:
    return re.split("[:~]", key.removeprefix(DRAFTS).removeprefix(ENTRIES))[0]


def draft_keys(store: Store) -> list[str]:
    """The keys of all drafts, the latest first. Those that cannot be read are last."""
    edited = {key: str(record.get("edited", "")) for key, record in records(store, DRAFTS)}
    keys = store.names(DRAFTS)
    return sorted(keys, key=lambda key: (key in edited, edited.get(key, "")), reverse=True)


def last_draft(store: Store, genre: str) -> str | None:
    keys = [key for key in draft_keys(store) if genre_of(key) == genre]
    opened = dict(records(store, _LAST + genre)).get(_LAST + genre, {}).get("draft")
    return str(opened) if opened in keys else next(iter(keys), None)


def note_as_last(store: Store, draft: Draft) -> None:
    replace_record(store, _LAST + draft.genre.id, draft=draft.key)


def new_key(store: Store, genre: str, now: datetime, salt: str) -> str:
    """A key for a new draft. `salt` keeps it apart from one made elsewhere at the same time."""
    keys = (f"{DRAFTS}{genre}:{now:%y%m%d%H%M%S}{salt}{number}" for number in count())
    return next(key for key in keys if store.get(key) is None)


def read_draft(text: str, genres: Registry, key: str) -> Draft:
    record = read_record(text)
    draft = Draft.blank(genres.find(genre_of(key)), key)
    done, undone = versions_in(record)
    draft.restore(done.pop())
    draft.earlier, draft.later = done, undone[::-1]
    for name in _TEXTS:
        setattr(draft, name, str(record.get(name) or ""))
    draft.symmetry = next((kind for kind in Symmetry if kind == record.get("symmetry")), None)
    draft.is_unfinished = record.get("unfinished") is not False
    return draft


def save_draft(store: Store, draft: Draft, now: datetime) -> None:
    draft.edited, (puzzle, shading, _) = now.isoformat(timespec="seconds"), draft.version
    replace_record(
        store,
        draft.key,
        puzzle=puzzle,
        shading=shading,
        symmetry=draft.symmetry,
        unfinished=draft.is_unfinished,
        **{name: getattr(draft, name) for name in _TEXTS},
        earlier=nearest_versions(draft.earlier),
        later=nearest_versions(draft.later),
    )


def versions_in(record: dict[str, Any]) -> tuple[list[Version], list[Version]]:
    """A draft's versions in the order of time: those up to the present, and those undone."""
    present = Version(str(record.get("puzzle")), str(record.get("shading", "")))
    earlier, later = _versions(record.get("earlier", [])), _versions(record.get("later", []))
    return [*earlier, present], later[::-1]


def _versions(stored: Any) -> list[Version]:
    try:
        return [
            Version(str(puzzle), str(shading), *map(Symmetry, turn))
            for puzzle, shading, *turn in stored
        ]
    except (TypeError, ValueError):
        raise PuzzleError(Say("storage.draft-damaged")) from None


def nearest_versions(versions: list[Version]) -> list[tuple[str, ...]]:
    sizes = accumulate(len(each.text) + len(each.shading) for each in reversed(versions))
    kept = versions[-max(FEWEST_VERSIONS, sum(size <= MOST_HISTORY for size in sizes)) :]
    return [(text, shading, turn) if turn else (text, shading) for text, shading, turn in kept]
