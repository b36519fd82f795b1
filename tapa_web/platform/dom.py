"""The boundary with the browser."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from js import Element, Event, EventTarget
from pyodide.ffi import JsNull, create_proxy, to_js
from pyscript import document

Value = TypeVar("Value")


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


def make(tag: str, *children: Element | str, **attributes: object) -> Element:
    """A new element. Strings become text, never markup. `data_x` is `data-x`, `class_` `class`."""
    element = document.createElement(tag)
    for name, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else str(value)
            element.setAttribute(name.rstrip("_").replace("_", "-"), text)
    element.append(*children)
    return element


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


def option_list(choices: Mapping[Value, str], chosen: Value) -> list[Element]:
    return [
        make("option", text, value=key, selected=key == chosen) for key, text in choices.items()
    ]
