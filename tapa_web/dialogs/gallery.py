"""Every rule set, grouped by family and searchable."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from js import Element
from pyodide.ffi import JsException
from pyscript import window

from tapa_engine.registry import spelling
from tapa_web.dialogs.frame import Frame, labelled
from tapa_web.platform.dom import drawn, file_address, make


def show_gallery(
    frame: Frame, standings: Callable[[], Mapping[str, str]], choose: Callable[[str], None]
) -> None:
    search = make("input", type="search", autocomplete="off")
    families = make("div", class_="families")
    entries: list[dict[str, Any]] = []

    def fill() -> None:
        wanted, standing = spelling(search.value), standings()
        found = [e for e in entries if any(wanted in spelling(n) for n in (e["id"], *e["names"]))]
        families.replaceChildren()
        for family in dict.fromkeys(entry["family"] for entry in found):
            cards = (
                _card(frame, entry, standing, choose)
                for entry in found
                if entry["family"] == family
            )
            families.append(make("h3", family), make("div", *cards, class_="cards"))
        frame.tell("" if found or not entries else "No rule set has that name.")

    async def load() -> None:
        try:
            entries.extend(
                json.loads(await (await window.fetch(file_address("catalogue.json"))).text())
            )
        except (JsException, ValueError):
            frame.tell("The gallery could not be loaded. Check the connection, and open it again.")
        else:
            fill()

    hint = make("p", "A card resumes your game, or opens today's puzzle.", class_="quiet")
    frame.show(
        "Gallery",
        hint,
        labelled("Search by name", frame.on("input", search, fill)),
        families,
        refresh=fill,
    )
    frame.start(load())


def _card(
    frame: Frame, entry: dict[str, Any], standings: Mapping[str, str], choose: Callable[[str], None]
) -> Element:
    card = frame.button("", partial(choose, entry["id"]))
    card.append(
        drawn(entry["thumbnail"]),
        make("strong", entry["names"][0]),
        make("small", entry["summary"]),
    )
    if standing := standings.get(entry["id"]):
        card.append(make("small", standing, class_="done"))
    return card
