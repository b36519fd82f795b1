"""The boundary with the browser."""

import json
from collections.abc import Callable, Mapping
from typing import TypeVar

from js import Element, Event, EventTarget
from pyodide.ffi import JsNull, create_proxy, to_js
from pyscript import document, window

from tapa_engine.board.size import Size
from tapa_engine.difficulty import grade_name
from tapa_engine.genre import Genre, title_of
from tapa_engine.registry import Registry
from tapa_engine.words.catalogues import ENGLISH, FETCHED
from tapa_engine.words.reader import written
from tapa_engine.words.say import Text, capitalised

Value = TypeVar("Value")

_ROOT = document.documentElement

IS_EMBEDDED = _ROOT.hasAttribute("data-embed")
"""Whether this is the bare board, in a frame of some other page."""


_language = ENGLISH


def language() -> str:
    return _language


async def change_language(code: str) -> None:
    """It raises a `JsException` if the words cannot be fetched, and then nothing has changed."""
    global _language
    if code != ENGLISH and code not in FETCHED:
        FETCHED[code] = json.loads(await window.language.catalogues(code))
    _language = code
    if _ROOT.getAttribute("lang") != code:
        window.language.show(code)


def words(text: Text) -> str:
    """A text in the reader's language."""
    return written(text, _language)


def by_id(identifier: str) -> Element:
    element = document.getElementById(identifier)
    assert not isinstance(element, JsNull), f"the page has no #{identifier}"
    return element


def or_none(value: Value | JsNull) -> Value | None:
    return None if isinstance(value, JsNull) else value


def listen(
    target: EventTarget, kind: str, handler: Callable[[Event], object], **options: bool
) -> None:
    """Listeners last as long as the page, so each is added once."""
    target.addEventListener(kind, create_proxy(handler), to_js(options))


def make(tag: str, *children: "Element | Text", **attributes: Text | None) -> Element:
    """A new element. A text never becomes markup. `data_x` is `data-x`, and `class_` is `class`."""
    element = document.createElement(tag)
    for name, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else words(value)
            element.setAttribute(name.rstrip("_").replace("_", "-"), text)
    element.append(*(words(child) if isinstance(child, Text) else child for child in children))
    return element


def flag(value: object) -> str:
    """A truth, as `aria-` and `data-` attributes hold it."""
    return "true" if value else "false"


def figure(svg: str) -> Element:
    """Wrap a drawing that the engine made, and so has escaped."""
    element = make("figure")
    element.innerHTML = svg
    return element


def file_address(name: str) -> str:
    """The address of one of this release's files."""
    return f"./{document.documentElement.getAttribute('data-files')}/{name}"


def drawn(svg: str) -> Element:
    """As `figure`, where the words beside it say all that a screen reader needs."""
    element = figure(svg)
    element.setAttribute("aria-hidden", "true")
    return element


def option_list(choices: Mapping[str, Text], chosen: str) -> list[Element]:
    return [
        make("option", text, value=key, selected=key == chosen) for key, text in choices.items()
    ]


def genre_list(genres: Registry, chosen: str) -> list[Element]:
    names = sorted(genres.names, key=lambda name: words(title_of(name)))
    return option_list({name: title_of(name) for name in names}, chosen)


def grade_list(genre: Genre, chosen: str) -> list[Element]:
    names = {grade.value: capitalised(grade_name(grade)) for grade in genre.difficulties}
    return option_list(names, chosen)


def size_list(genre: Genre, chosen: Size) -> list[Element]:
    return option_list({size.text: str(size) for size in genre.boards}, chosen.text)
