"""Keeps the draft in the editor and its record alike, whichever tab last changed it."""

from dataclasses import fields
from typing import NamedTuple

from tapa_engine.errors import PuzzleError
from tapa_engine.play.draft import Draft
from tapa_engine.registry import Registry
from tapa_engine.session.platform import Platform
from tapa_engine.storage.drafts import (
    DRAFTS,
    ENTRIES,
    new_key,
    note_as_last,
    read_draft,
    save_draft,
)
from tapa_engine.storage.records import Store


class Drafts(NamedTuple):
    """Where drafts are kept, and the clock that dates them."""

    store: Store
    genres: Registry
    platform: Platform

    def save(self, draft: Draft) -> None:
        save_draft(self.store, draft, self.platform.now())

    def new_key(self, genre: str) -> str:
        return new_key(self.store, genre, self.platform.now(), self.platform.seed()[-4:])


class Keeper:
    def __init__(self, draft: Draft, drafts: Drafts) -> None:
        self._draft, self._drafts, self._store = draft, drafts, drafts.store
        self._seen = self._store.get(draft.key)

    def save(self) -> None:
        is_new = self._seen is None
        self._drafts.save(self._draft)
        self._seen = self._store.get(self._draft.key)
        if is_new and self._draft.key.startswith(DRAFTS):
            note_as_last(self._store, self._draft)

    def catch_up(self) -> bool:
        """Take in a changed record, and say if there was one. An unreadable one is left be."""
        draft = self._draft
        text = self._store.get(draft.key)
        if text is None or text == self._seen:
            return False
        self._seen = text
        try:
            stored = read_draft(text, self._drafts.genres, draft.key)
        except PuzzleError:
            is_entry = draft.key.startswith(ENTRIES)
            draft.key = f"{draft.key}~" if is_entry else self._drafts.new_key(draft.genre.id)
            self._seen = None
            return False
        for field in fields(draft):
            setattr(draft, field.name, getattr(stored, field.name))
        return True
