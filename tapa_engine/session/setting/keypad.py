"""The editor's keypad, and how to use it."""

from collections.abc import Sequence

from tapa_engine.board.directions import LETTERS, STEPS
from tapa_engine.board.naming import clue_words
from tapa_engine.board.puzzle import clue_text
from tapa_engine.marking.strokes import Tool
from tapa_engine.notation.notation import Notation
from tapa_engine.session.commands import Action, Adjust, ChoosePencil, TypeSign
from tapa_engine.session.view import Button
from tapa_engine.words.say import Say, capitalised


def keypad(
    notation: Notation, own_keys: Sequence[Button], *, drawing_walls: bool
) -> tuple[Button, ...]:
    keys = [_key(notation, sign) for sign in notation.signs]
    if keys:
        keys += Button(Say("editor.key.erase"), Action.ERASE, kind="word"), *own_keys
    if notation.rooms:
        keys += (
            Button(Say("editor.key.new-room"), Action.NEW_ROOM, kind="wide"),
            Button(Say("editor.key.walls"), Action.DRAW_WALLS, pressed=drawing_walls, kind="word"),
        )
    keys += (Button(Say(id), Adjust(id), kind="wide") for id in notation.adjustments())
    return *keys, Button(Say("editor.key.pencil"), ChoosePencil(0), kind="word")


def pencils(tools: Sequence[Tool], chosen: Tool) -> tuple[Button, ...]:
    """The keypad while the setter is shading."""
    keys = [
        Button(tool.label, ChoosePencil(number), pressed=tool is chosen, kind="wide")
        for number, tool in enumerate(tools)
    ]
    return *keys, Button(Say("editor.key.givens"), ChoosePencil(None), kind="wide")


def instructions(notation: Notation) -> list[Say]:
    """How to set a puzzle of a genre, with the first thing to do first."""
    said: list[Say] = []
    if notation.signs:
        said += Say("editor.how.type"), Say("editor.how.several-signs")
    if "w" in notation.signs:
        said.append(Say("editor.how.arrows"))
    if notation.rooms:
        said += Say("editor.how.rooms"), Say("editor.how.walls")
    return [*said, Say("editor.how.pencil")]


def _key(notation: Notation, sign: str) -> Button:
    """The key for a sign. That for a symbol or a direction shows its glyph."""
    clue = notation.read_clue(sign) or (LETTERS.get(sign, sign),)
    name = clue_text(clue)
    if not name.isalpha():
        return Button(name, TypeSign(sign))
    label = Say(f"words.{name}") if name in STEPS else clue_words(clue)
    return Button(capitalised(label), TypeSign(sign), glyph=name)
