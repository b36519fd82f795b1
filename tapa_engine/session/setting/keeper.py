"""Keeps the draft in the editor and its record alike, whichever tab last changed it."""

from dataclasses import fields

from tapa_engine.errors import PuzzleError
from tapa_engine.play.draft import Draft
from tapa_engine.session.desk import Desk
from tapa_engine.storage.drafts import load_draft, note_as_last, save_draft


class Keeper:
    def __init__(self, desk: Desk, draft: Draft) -> None:
        self._desk, self._draft = desk, draft
        self._seen = desk.store.get(draft.key)

    def save(self) -> None:
        desk, draft = self._desk, self._draft
        is_new = not draft.key
        save_draft(desk.store, draft, desk.platform.now(), desk.platform.seed()[-4:])
        self._seen = desk.store.get(draft.key)
        if is_new:
            note_as_last(desk.store, draft)

    def catch_up(self) -> bool:
        """Whether the record had changed. If it cannot be read, the draft goes on beside it."""
        desk, draft = self._desk, self._draft
        if (text := desk.store.get(draft.key)) in (None, self._seen):
            return False
        self._seen = text
        try:
            stored = load_draft(desk.store, desk.genres, draft.key)
        except PuzzleError:
            draft.key = ""
            return False
        for field in fields(draft):
            setattr(draft, field.name, getattr(stored, field.name))
        return True
