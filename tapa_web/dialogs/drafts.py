"""The setter's drafts."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from js import Element

from tapa_engine.drawing.svg import board_svg
from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Genre
from tapa_engine.play.draft import Draft
from tapa_engine.registry import Registry
from tapa_engine.session.setting.workbench import Workbench
from tapa_engine.storage.drafts import draft_keys, read_draft
from tapa_engine.storage.records import Store
from tapa_engine.storage.removals import Removal
from tapa_engine.words.dates import short_date
from tapa_engine.words.say import Say, Text, labels
from tapa_web.dialogs.frame import Frame, genre_chooser, labelled, paged, row
from tapa_web.dialogs.removing import Removing
from tapa_web.platform.dom import drawn, flag, language, make


class DraftList(NamedTuple):
    frame: Frame
    workbench: Workbench
    store: Store
    genres: Registry
    genre: Genre
    today: Callable[[], date]
    removing: Removing

    def show(self, start: int = 0, *, removed: bool = False) -> None:
        frame, chooser = self.frame, genre_chooser(self.genres, self.genre.id)
        keys, removals = draft_keys(self.store), self.removing.restorable()
        turn_to = partial(self.show, removed=removed)
        if removed:
            page, pages = paged(frame, removals, start, turn_to)
            cards = [self._removed_card(removal) for removal in page]
            empty = Say("page.no-deleted-drafts")
        else:
            shown, pages = paged(frame, self.removing.in_place(keys), start, turn_to)
            cards = [self._card(key) for key in shown]
            empty = Say("page.no-drafts")
        new = frame.button(
            Say("page.new-draft"),
            lambda: self.workbench.new(self.genres.find(chooser.value)),
            class_="primary",
        )
        tabs = (
            frame.button(
                label,
                partial(self._switch_to, removed=of_removed),
                id=f"drafts-{of_removed}",
                aria_pressed=flag(of_removed == removed),
            )
            for label, of_removed in (
                (Say("page.kept-drafts", count=len(keys)), False),
                (Say("page.removed-tab", count=len(removals)), True),
            )
        )
        frame.show(
            Say("page.drafts"),
            row(labelled(Say("page.rule-set"), chooser), new),
            make("div", *tabs, class_="tabs"),
            make("div", *cards, class_="cards") if cards else make("p", empty),
            pages,
            refresh=partial(turn_to, start),
        )

    def _switch_to(self, *, removed: bool) -> None:
        self.removing.start_afresh()
        self.show(removed=removed)

    def _card(self, key: str) -> Element:
        if removal := self.removing.removal_of(key):
            return self._removed_card(removal)
        frame, draft = self.frame, self._read(key, key)
        name: Text = Say("page.the-draft")
        if draft:
            name = draft.title or Say("page.a-draft-of", kind=draft.problem.kind)
        delete = self.removing.remove_button(
            Say("page.delete"), key, Say("page.deleted", name=name)
        )
        if draft is None:
            return make("div", *self._description(None), delete)
        card = frame.button("", partial(self.workbench.open, key))
        card.append(*self._description(draft))
        duplicate = frame.button(
            Say("page.duplicate"), partial(self._duplicate, key), class_="plain"
        )
        return make("div", card, row(duplicate, delete))

    def _removed_card(self, removal: Removal) -> Element:
        draft = self._read(removal.name, removal.key)
        return self.removing.removed_card(removal, self._description(draft))

    def _read(self, stored_at: str, key: str) -> Draft | None:
        try:
            return read_draft(self.store.get(stored_at) or "", self.genres, key)
        except PuzzleError:
            return None

    def _description(self, draft: Draft | None) -> list[Element]:
        if draft is None:
            return [make("p", Say("page.draft-unreadable"))]
        about = draft.author, draft.problem.kind, short_date(draft.edited[:10], self.today())
        return [
            drawn(board_svg(draft.problem, draft.shading, language=language())),
            make("strong", draft.title or Say("page.untitled")),
            make("small", labels(*about)),
            make("small", draft.note[:80]),
        ]

    def _duplicate(self, key: str) -> None:
        twin = self.workbench.duplicate(key)
        self._switch_to(removed=False)
        if twin:
            self.frame.tell(
                Say("page.duplicated"), (Say("page.undo"), partial(self._take_back, twin))
            )

    def _take_back(self, key: str) -> None:
        self.workbench.remove(key)
        self.show()
