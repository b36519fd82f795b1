"""Keys reach the board from anywhere on the page, unless something else has a use for them."""

from collections.abc import Callable

from pyscript import document

from tapa_engine.play.keys import Key, cursor_after
from tapa_web.board_view import BoardView
from tapa_web.dom import Event, listen, or_none
from tapa_web.screens.screen import Screen


def bind_keys(board: BoardView, screen: Callable[[], Screen]) -> None:
    def on_key(event: Event) -> None:
        key = Key(str(event.key), event.ctrlKey or event.metaKey, event.shiftKey, event.altKey)
        if key.name == "Tab":
            document.body.classList.add("keyboard")
        if _belongs_elsewhere(event, key):
            return
        if screen().key(key):
            event.preventDefault()
        elif cell := cursor_after(key, board.cursor, board.grid):
            event.preventDefault()
            board.move_cursor(cell)
            board.reveal(cell)
        else:
            return
        if not key.control:
            document.body.classList.add("keyboard")

    listen(document, "keydown", on_key)


def _belongs_elsewhere(event: Event, key: Key) -> bool:
    if or_none(document.querySelector("dialog[open]")) or event.target.matches("input, textarea"):
        return True
    if event.target.matches("select"):
        return not key.control
    return key.name in (" ", "Enter") and bool(event.target.matches("button, a, summary"))
