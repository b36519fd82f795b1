"""The boundary with the browser."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy, jsnull, to_js
from pyscript import document

Element = Any
Event = Any


def by_id(identifier: str) -> Element:
    return document.getElementById(identifier)


def or_none(value: Any) -> Any:
    return None if value is jsnull else value


def listen(target: Element, kind: str, handler: Callable[[Event], object], **options: bool) -> None:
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


def button(label: str, action: str, argument: object = None, **attributes: object) -> Element:
    """A button that the app's one click listener routes by its action."""
    return make(
        "button", label, type="button", data_action=action, data_argument=argument, **attributes
    )


def figure(svg: str) -> Element:
    """Wrap a drawing that the engine made, and so has escaped."""
    element = make("figure")
    element.innerHTML = svg
    return element


def set_enabled(element: Element, enabled: bool) -> None:
    """Unlike `disabled`, this lets a button keep the keyboard's focus when its work runs out."""
    element.setAttribute("aria-disabled", str(not enabled).lower())


def file_address(name: str) -> str:
    """The address of one of this release's files."""
    return f"./{document.documentElement.dataset.files}/{name}"
