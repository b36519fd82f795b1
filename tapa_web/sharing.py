"""Getting things out of the page: addresses, the clipboard and downloads."""

from collections.abc import Callable

from pyodide.ffi import JsException, to_js
from pyscript import window

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.formats.links import link_query
from tapa_web.dom import make
from tapa_web.slices import Latest

_copying = Latest()


def address(puzzle: Puzzle) -> str:
    return f"{window.location.origin}{window.location.pathname}?{link_query(puzzle)}"


def copy(text: str, tell: Callable[[str], None]) -> None:
    async def write() -> None:
        try:
            await window.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):
            tell(f"The browser would not copy it. Here it is, to copy by hand: {text}")
        else:
            tell("Copied.")

    tell("")
    _copying.start(write())


def download(name: str, text: str, media_type: str) -> None:
    blob = window.Blob.new(to_js([text]), to_js({"type": media_type}))
    make("a", href=window.URL.createObjectURL(blob), download=name).click()
