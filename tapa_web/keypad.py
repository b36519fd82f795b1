"""The editor's keypad, and how to use it."""

from tapa_engine.board.directions import LETTERS
from tapa_engine.board.puzzle import clue_text
from tapa_engine.genre import Notation
from tapa_engine.glyphs import CELL, glyph
from tapa_web.dom import Element, button, by_id


def show(notation: Notation) -> None:
    keys = [_key(notation, sign) for sign in notation.signs]
    keys += [button("Erase", "erase", class_="wide")] * bool(keys)
    keys += [button("New room", "room", class_="wide")] * notation.rooms
    by_id("keypad").replaceChildren(*keys)


def instructions(notation: Notation) -> str:
    clues = "Choose a place and type its clue. Several signs in a row make one clue. "
    rooms = (
        "Drag inside a room to cut a new one out of it, or out of a room to extend it. "
        "By keyboard, R starts a room and Shift with an arrow extends it."
    )
    clues += "N, E, S and W point an arrow. " * ("w" in notation.signs)
    return (clues * bool(notation.signs) + rooms * notation.rooms).strip()


def _key(notation: Notation, sign: str) -> Element:
    """A key of the keypad. One for a symbol or a direction shows its glyph."""
    name = clue_text(notation.read_clue(sign) or (LETTERS.get(sign, sign),))
    key = button(name, "type", sign)
    if name.isalpha():
        key.setAttribute("aria-label", name.capitalize())
        key.innerHTML = f'<svg viewBox="0 0 {CELL} {CELL}" aria-hidden="true">{glyph(name)}</svg>'
    return key
