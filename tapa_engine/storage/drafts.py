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

DRAFTS = "tapa:draft:"
_LAST = "tapa:editing:"
MOST_HISTORY, FEWEST_VERSIONS = 60_000, 5
"""A draft keeps the nearest versions that fit in so many characters, each way."""
_TEXTS = ("title", "author", "note", "edited")


def genre_of(key: str) -> str:
    return re.split("[:~]", key.removeprefix(DRAFTS))[0]


def draft_keys(store: Store) -> list[str]:
    """The latest first. Those that cannot be read are last."""
    edited = {key: str(record.get("edited", "")) for key, record in records(store, DRAFTS)}
    return sorted(
        store.names(DRAFTS),
        key=lambda key: edited.get(key, "") + " " * (key in edited),
        reverse=True,
    )


def last_draft(store: Store, genre: str) -> str | None:
    keys = [key for key in draft_keys(store) if genre_of(key) == genre]
    opened = dict(records(store, _LAST + genre)).get(_LAST + genre, {}).get("draft")
    return str(opened) if opened in keys else next(iter(keys), None)


def note_as_last(store: Store, draft: Draft) -> None:
    replace_record(store, _LAST + draft.genre.id, draft=draft.key)


def load_draft(store: Store, genres: Registry, key: str) -> Draft:
    record = read_record(store.get(key) or "")
    draft = Draft.blank(genres.find(genre_of(key)))
    draft.restore((str(record.get("puzzle")), str(record.get("shading", ""))))
    for name in _TEXTS:
        setattr(draft, name, str(record.get(name) or ""))
    draft.symmetry = next((kind for kind in Symmetry if kind == record.get("symmetry")), None)
    draft.key, draft.is_unfinished = key, record.get("unfinished") is not False
    draft.earlier, draft.later = (_versions(record.get(way, [])) for way in ("earlier", "later"))
    return draft


def save_draft(store: Store, draft: Draft, now: datetime, salt: str = "") -> None:
    """A new draft gets its key here. `salt` keeps it apart from one made elsewhere at the time."""
    if not draft.key:
        keys = (f"{DRAFTS}{draft.genre.id}:{now:%y%m%d%H%M%S}{salt}{n}" for n in count())
        draft.key = next(key for key in keys if store.get(key) is None)
    draft.edited, (puzzle, shading) = now.isoformat(timespec="seconds"), draft.version
    replace_record(
        store,
        draft.key,
        puzzle=puzzle,
        shading=shading,
        symmetry=draft.symmetry,
        unfinished=draft.is_unfinished,
        **{name: getattr(draft, name) for name in _TEXTS},
        earlier=_nearest(draft.earlier),
        later=_nearest(draft.later),
    )


def supersedes(text: str, other: str) -> bool:
    """Whether one record of a draft holds all that another does, as its past or its present."""
    ours, theirs = read_record(text), read_record(other)
    version = [theirs.get("puzzle"), theirs.get("shading", "")]
    past = ours["earlier"] if isinstance(ours.get("earlier"), list) else []
    has_words = all(theirs.get(name) in (None, "", ours.get(name)) for name in _TEXTS[:3])
    return has_words and version in [[ours.get("puzzle"), ours.get("shading", "")], *past]


def _versions(stored: Any) -> list[Version]:
    try:
        return [(str(puzzle), str(shading)) for puzzle, shading in stored]
    except (TypeError, ValueError):
        raise PuzzleError("The draft's history is damaged.") from None


def _nearest(versions: list[Version]) -> list[Version]:
    sizes = accumulate(len(puzzle) + len(shading) for puzzle, shading in reversed(versions))
    return versions[-max(FEWEST_VERSIONS, sum(size <= MOST_HISTORY for size in sizes)) :]
