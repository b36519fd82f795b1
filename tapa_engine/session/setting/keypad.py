"""The editor's keypad, and how to use it."""

from collections.abc import Sequence

from tapa_engine.board.directions import LETTERS
from tapa_engine.board.puzzle import clue_text
from tapa_engine.marking.strokes import Tool
from tapa_engine.notation.notation import Notation
from tapa_engine.session.view import Button

_READ_OFF = Button("Read", "read-off", kind="word")


def keypad(notation: Notation, *, drawing_walls: bool) -> tuple[Button, ...]:
    keys = [_key(notation, sign) for sign in notation.signs]
    keys += [Button("Erase", "erase", kind="word"), _READ_OFF] * bool(keys)
    if notation.rooms:
        keys += (
            Button("New room", "room", kind="wide"),
            Button("Walls", "walls", pressed=drawing_walls, kind="word"),
        )
    keys += (Button(label, "adjust", label, kind="wide") for label in notation.adjustments())
    return *keys, Button("Pencil", "pencil", "0", kind="word")


def pencils(notation: Notation, tools: Sequence[Tool], chosen: Tool) -> tuple[Button, ...]:
    """The keypad while the setter is shading."""
    keys = [
        Button(tool.label, "pencil", str(number), pressed=tool is chosen, kind="wide")
        for number, tool in enumerate(tools)
    ]
    return *keys, *[_READ_OFF] * bool(notation.signs), Button("Givens", "pencil", "", kind="wide")


def instructions(notation: Notation) -> str:
    clues = "Choose a place and type its clue. Several signs in a row make one clue. "
    rooms = (
        "Drag inside a room to cut a new one out of it, or out of a room to extend it. With Walls, "
        "tap a side to draw or remove one wall. By keyboard, R starts a room, Shift with an arrow "
        "extends it, and | and _ switch the walls to the right and below."
    )
    clues += "N, E, S and W point an arrow. " * ("w" in notation.signs)
    pencil = " Pencil, or P, shades as you think; Read, or =, takes a clue from that shading."
    return (clues * bool(notation.signs) + rooms * notation.rooms).strip() + pencil


def _key(notation: Notation, sign: str) -> Button:
    """One for a symbol or a direction shows its glyph."""
    name = clue_text(notation.read_clue(sign) or (LETTERS.get(sign, sign),))
    return Button(name.capitalize(), "type", sign, name * name.isalpha())
