"""Keeps the draft in the editor and its record alike, whichever tab last changed it."""

from dataclasses import fields

from tapa_engine.errors import PuzzleError
from tapa_engine.play.draft import Draft
from tapa_engine.session.desk import Desk
from tapa_engine.storage.drafts import note_as_last, read_draft, save_draft


class Keeper:
    def __init__(self, desk: Desk, draft: Draft) -> None:
        self._desk, self._draft = desk, draft
        self._seen = desk.store.get(draft.key)

    def save(self) -> None:
        desk, draft = self._desk, self._draft
        is_new = self._seen is None
        save_draft(desk.store, draft, desk.platform.now())
        self._seen = desk.store.get(draft.key)
        if is_new:
            note_as_last(desk.store, draft)

    def catch_up(self) -> bool:
        """Whether the record had changed. If it cannot be read, the draft goes on beside it."""
        desk, draft = self._desk, self._draft
        text = desk.store.get(draft.key)
        if text is None or text == self._seen:
            return False
        self._seen = text
        try:
            stored = read_draft(text, desk.genres, draft.key)
        except PuzzleError:
            draft.key, self._seen = desk.new_draft_key(draft.genre.id), None
            return False
        for field in fields(draft):
            setattr(draft, field.name, getattr(stored, field.name))
        return True
