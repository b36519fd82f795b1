"""Every rule set: the player's own first, then the best known, and the rest by family."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple
from unicodedata import normalize

from js import Element
from pyodide.ffi import JsException
from pyscript import window

from tapa_engine.genre import title_of
from tapa_engine.registry import spelling
from tapa_engine.words.say import Say, Text
from tapa_web.dialogs.frame import Frame, labelled
from tapa_web.platform.dom import drawn, file_address, language, make, words

MOST_OWN = 6
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


class Card(NamedTuple):
    """A rule set, as the build describes it so that the page need not load it."""

    id: str
    names: list[str]
    """Its name in each language, and any others that people know it by."""
    heading: dict[str, str]
    base: str
    """For a variant, the id of the rule set that it is folded under."""
    summary: dict[str, str]
    thumbnail: str


def _searchable(name: str) -> str:
    """Full-width letters are letters, and katakana matches hiragana."""
    return spelling(normalize("NFKC", name)).translate(_TO_HIRAGANA)


class Gallery:
    def __init__(
        self,
        frame: Frame,
        standings: Callable[[], Mapping[str, Text]],
        choose: Callable[[str], None],
    ) -> None:
        """`standings` has a word on each rule set that has been played, the latest first."""
        self._frame, self._standings, self._choose = frame, standings, choose
        self._search = make("input", type="search", autocomplete="off")
        self._families = make("div", class_="families")
        self._cards: dict[str, Card] = {}

    def show(self) -> None:
        search = labelled(Say("page.search"), self._frame.on("input", self._search, self._fill))
        self._frame.show(Say("page.play"), search, self._families, refresh=self._fill)
        self._frame.start(self._load())

    async def _load(self) -> None:
        try:
            listed = json.loads(await (await window.fetch(file_address("gallery.json"))).text())
        except (JsException, ValueError):
            self._frame.tell(Say("page.download-failed"))
        else:
            self._cards = {fields["id"]: Card(**fields) for fields in listed}
            self._fill()

    def _fill(self) -> None:
        wanted, standings = _searchable(self._search.value), self._standings()
        found = [
            card
            for card in self._cards.values()
            if any(wanted in _searchable(name) for name in (card.id, *card.names))
        ]
        parts = [self._list(found, standings)] if wanted else self._by_family(standings)
        unfolded = [each.id for each in self._families.querySelectorAll("details[open]")]
        self._families.replaceChildren(*parts)
        for fold in self._families.querySelectorAll("details"):
            if fold.id in unfolded:
                fold.setAttribute("open", "")
        self._frame.tell(Say("page.no-such-name") if self._cards and not found else "")

    def _by_family(self, standings: Mapping[str, Text]) -> Iterator[Element]:
        own = [self._cards[id] for id in standings if id in self._cards][:MOST_OWN]
        families = {words(Say("page.your-genres")): own} if own else {}
        for card in self._cards.values():
            if not card.base and card not in own:
                families.setdefault(card.heading[language()], []).append(card)
        for heading, cards in families.items():
            yield make("h3", heading)
            yield self._list(cards, standings, with_variants=True)

    def _list(
        self, cards: list[Card], standings: Mapping[str, Text], *, with_variants: bool = False
    ) -> Element:
        items = []
        for card in cards:
            items.append(item := make("li", self._button(card, standings.get(card.id, ""))))
            variants = [each for each in self._cards.values() if each.base == card.id]
            if with_variants and variants:
                label = Say("page.variants", count=len(variants), genre=title_of(card.id))
                item.append(
                    make(
                        "details",
                        make("summary", label),
                        self._list(variants, standings),
                        id=f"variants-of-{card.id}",
                    )
                )
        return make("ul", *items, class_="genres")

    def _button(self, card: Card, standing: Text) -> Element:
        about = make(
            "span", make("strong", title_of(card.id)), make("small", card.summary[language()])
        )
        if standing:
            about.append(make("small", standing, class_="done"))
        button = self._frame.button("", partial(self._choose, card.id))
        button.append(drawn(card.thumbnail), about)
        return button
