"""The editor's keypad, and how to use it."""

from tapa_engine.board.directions import LETTERS
from tapa_engine.board.puzzle import clue_text
from tapa_engine.notation.notation import Notation
from tapa_engine.session.view import Button


def keypad(notation: Notation, *, drawing_walls: bool) -> tuple[Button, ...]:
    keys = [_key(notation, sign) for sign in notation.signs]
    keys += [Button("Erase", "erase", kind="wide")] * bool(keys)
    if notation.rooms:
        keys += (
            Button("New room", "room", kind="wide"),
            Button("Walls", "walls", pressed=drawing_walls, kind="wide"),
        )
    return *keys, *(Button(label, "adjust", label, kind="wide") for label in notation.adjustments())


def instructions(notation: Notation) -> str:
    clues = "Choose a place and type its clue. Several signs in a row make one clue. "
    rooms = (
        "Drag inside a room to cut a new one out of it, or out of a room to extend it. With Walls, "
        "tap a side to draw or remove one wall. By keyboard, R starts a room, Shift with an arrow "
        "extends it, and | and _ switch the walls to the right and below."
    )
    clues += "N, E, S and W point an arrow. " * ("w" in notation.signs)
    return (clues * bool(notation.signs) + rooms * notation.rooms).strip()


def _key(notation: Notation, sign: str) -> Button:
    """One for a symbol or a direction shows its glyph."""
    name = clue_text(notation.read_clue(sign) or (LETTERS.get(sign, sign),))
    return Button(name.capitalize(), "type", sign, name * name.isalpha())
