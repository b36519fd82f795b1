"""Every rule set, grouped by family and searchable."""

import json
from typing import TYPE_CHECKING, Any

from pyodide.ffi import JsException
from pyscript import window

from tapa_engine.genre import find_genre, spelling
from tapa_web.clock import today
from tapa_web.dialogs.dialog import labelled, open_dialog, tell
from tapa_web.dom import Element, button, figure, file_address, make
from tapa_web.slices import Latest

if TYPE_CHECKING:
    from tapa_web.app import App

_loading = Latest()


def show(app: "App") -> None:
    search = make("input", type="search", data_input="search-gallery", autocomplete="off")
    families = make("div", class_="families")
    entries: list[dict[str, Any]] = []

    def fill() -> None:
        wanted = spelling(search.value)
        found = [e for e in entries if any(wanted in spelling(n) for n in (e["id"], *e["names"]))]
        families.replaceChildren()
        for family in dict.fromkeys(entry["family"] for entry in found):
            cards = (_card(entry) for entry in found if entry["family"] == family)
            families.append(make("h3", family), make("div", *cards, class_="cards"))
        tell("" if found or not entries else "No rule set has that name.")

    async def load() -> None:
        try:
            entries.extend(
                json.loads(await (await window.fetch(file_address("catalogue.json"))).text())
            )
        except (JsException, ValueError):
            tell("The gallery could not be loaded. Check the connection, and open it again.")
        else:
            fill()

    app.actions |= {"search-gallery": fill, "genre": lambda name: _play(app, name)}
    open_dialog("Gallery", labelled("Search by name", search), families)
    _loading.start(load())


def _card(entry: dict[str, Any]) -> Element:
    card, thumbnail = button("", "genre", entry["id"]), figure(entry["thumbnail"])
    thumbnail.setAttribute("aria-hidden", "true")
    card.append(thumbnail, make("strong", entry["names"][0]), make("small", entry["summary"]))
    return card


def _play(app: "App", name: str) -> None:
    app.maker.daily(today(), next(iter(find_genre(name).dailies)), name)
