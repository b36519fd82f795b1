"""A list of cards in which any number of removals can be undone."""

from collections.abc import Callable
from functools import partial

from js import Element

from tapa_engine.storage.records import Store
from tapa_engine.storage.removals import Removal, removals
from tapa_engine.words.say import Say, Text
from tapa_web.dialogs.frame import Frame
from tapa_web.platform.dom import make


class Removing:
    """A removed card keeps its place while the dialog is open, so a second tap hits nothing."""

    def __init__(
        self,
        frame: Frame,
        store: Store,
        prefix: str,
        remove: Callable[[str], Removal | None],
        restore: Callable[[Removal], None],
    ) -> None:
        self._frame, self._store, self._prefix = frame, store, prefix
        self._remove, self._restore = remove, restore
        self._lately: dict[Removal, Text] = {}
        """The removals made in this dialog, each with what was said of it."""
        self._order: list[str] = []
        """The keys as they were last listed."""

    def restorable(self) -> list[Removal]:
        return removals(self._store, self._prefix)

    def in_place(self, keys: list[str]) -> list[str]:
        """The keys to list. After a removal each keeps its place, the removed one too."""
        removed = {removal.key for removal in self._lately}
        if removed:
            kept = [key for key in self._order if key in keys or key in removed]
            keys = kept + [key for key in keys if key not in kept]
        self._order = keys
        return keys

    def start_afresh(self) -> None:
        self._lately.clear()

    def removal_of(self, key: str) -> Removal | None:
        return next((removal for removal in self._lately if removal.key == key), None)

    def remove_button(self, label: Text, key: str, said: Text) -> Element:
        return self._frame.button(label, partial(self._take_away, key, said), class_="plain")

    def removed_card(self, removal: Removal, contents: list[Element]) -> Element:
        """A card as large as the one that it stands for, with nothing where its buttons were."""
        card = self._frame.button("", partial(self._bring_back, removal))
        card.append(*contents, make("b", Say("page.restore")))
        return make("div", card, make("p", Say("page.removed")), class_="removed")

    def _take_away(self, key: str, said: Text) -> None:
        if removal := self._remove(key):
            self._lately[removal] = said
        self._offer_undo()

    def _bring_back(self, removal: Removal) -> None:
        self._restore(removal)
        self._lately.pop(removal, None)
        self._offer_undo()

    def _offer_undo(self) -> None:
        self._frame.refresh()
        if self._lately:
            removal, said = list(self._lately.items())[-1]
            self._frame.tell(said, (Say("page.undo"), partial(self._bring_back, removal)))
        else:
            self._frame.tell("")
