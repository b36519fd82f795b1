"""The setter's drafts."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from js import Element

from tapa_engine.genre import Genre
from tapa_engine.registry import Registry
from tapa_engine.render.svg import board_svg
from tapa_engine.session.setting.workbench import Workbench
from tapa_engine.storage.drafts import draft_keys
from tapa_engine.storage.records import Store
from tapa_engine.wording import spoken_date
from tapa_web.dialogs.frame import Frame, genre_chooser, labelled, paged, row
from tapa_web.platform.dom import drawn, make


class Drafts(NamedTuple):
    frame: Frame
    workbench: Workbench
    store: Store
    genres: Registry
    genre: Genre
    today: date

    def show(self, start: int = 0) -> None:
        frame, chooser = self.frame, genre_chooser(self.genres, self.genre.id)
        keys, pages = paged(frame, draft_keys(self.store), start, self.show)
        cards = [self._card(key, partial(self.show, start)) for key in keys]
        new = frame.button(
            "New draft",
            lambda: self.workbench.new(self.genres.find(chooser.value)),
            class_="primary",
        )
        empty = make("p", "Each draft is kept here from its first edit.")
        frame.show(
            "Drafts",
            row(labelled("Rule set", chooser), new),
            make("div", *cards, class_="cards") if cards else empty,
            pages,
        )

    def _card(self, key: str, again: Callable[[], None]) -> Element:
        frame, draft = self.frame, self.workbench.load(key)
        delete = frame.button("Delete", partial(self._delete, key, again), class_="plain")
        if draft is None:
            return make("div", make("p", "This draft cannot be read. A backup holds it."), delete)
        card = frame.button("", partial(self.workbench.open, key))
        about = draft.author, str(draft.problem), spoken_date(draft.edited[:10], self.today)
        card.append(
            drawn(board_svg(draft.problem, draft.shading)),
            make("strong", draft.title or "Untitled"),
            make("small", " · ".join(filter(None, about))),
            make("small", draft.note[:80]),
        )

        def duplicate() -> None:
            twin = self.workbench.duplicate(draft)
            self.show()
            frame.tell("Duplicated.", ("Undo", partial(self._take_back, twin)))

        return make("div", card, row(frame.button("Duplicate", duplicate, class_="plain"), delete))

    def _take_back(self, key: str) -> None:
        self.workbench.delete(key)
        self.show()

    def _delete(self, key: str, again: Callable[[], None]) -> None:
        draft = self.workbench.load(key)
        name = draft.title or f"a draft of {draft.problem}" if draft else "the draft"
        self.frame.offer_undo(f"Deleted {name}.", self.workbench.delete(key), again)
