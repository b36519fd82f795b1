"""Opening a puzzle from pasted text or a file."""

from typing import TYPE_CHECKING

from pyodide.ffi import JsException

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import MAX_TEXT, decode, read
from tapa_web.dialogs.dialog import labelled, open_dialog, row, tell
from tapa_web.dom import button, make
from tapa_web.slices import Latest

if TYPE_CHECKING:
    from tapa_web.app import App

_reading = Latest()


def show(app: "App") -> None:
    text = make("textarea", rows=7, spellcheck="false", autocapitalize="off", wrap="off")
    chooser = make("input", type="file", data_change="open-file")

    def open_text() -> None:
        try:
            app.receive(read(text.value, app.genre.id))
        except PuzzleError as error:
            tell(str(error))

    async def open_file() -> None:
        if not chooser.files.length:
            return
        file = chooser.files.item(0)
        try:
            contents = await file.slice(0, MAX_TEXT + 1).arrayBuffer()
            app.receive(read(decode(contents.to_bytes()), app.genre.id))
        except (PuzzleError, JsException) as error:
            tell(f"{file.name} did not open. {error}")
        chooser.value = ""

    app.actions |= {
        "open-text": open_text,
        "open-file": lambda: _reading.start(open_file()),
    }
    open_dialog(
        "Open a puzzle",
        labelled("Paste a link, a pzprv3 file, or a grid of clues with - for an empty cell", text),
        row(button("Open puzzle", "open-text", class_="primary")),
        labelled("Or choose a file", chooser),
    )
    text.focus()
