"""What a key means."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.marking.strokes import Tool
from tapa_engine.words.say import Say, Text, phrases


class Key(NamedTuple):
    name: str
    control: bool = False
    """Ctrl or Cmd."""
    shift: bool = False
    alt: bool = False


class Shortcut(Enum):
    PLACE = auto()
    CLEAR = auto()
    SWITCH_MODE = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    WHY = auto()


_SHORTCUTS = {
    **dict.fromkeys((" ", "enter"), Shortcut.PLACE),
    **dict.fromkeys(("backspace", "delete", "0"), Shortcut.CLEAR),
    "m": Shortcut.SWITCH_MODE,
    "h": Shortcut.HINT,
    "?": Shortcut.WHY,
}


def shortcut_for(key: Key) -> Shortcut | None:
    """None leaves the key to the browser."""
    name = key.name.lower()
    if key.alt:
        return None
    if not key.control:
        return _SHORTCUTS.get(name)
    if name == "z":
        return Shortcut.REDO if key.shift else Shortcut.UNDO
    return Shortcut.REDO if name == "y" and not key.shift else None


def tool_for(key: Key, tools: Iterable[Tool]) -> Tool | None:
    if key.control or key.alt or len(key.name) != 1:
        return None
    return next((tool for tool in tools if key.name.lower() in tool.keys), None)


def turn_for(key: Key) -> int:
    """How far it moves through the slides of a hint."""
    return 0 if key.control or key.alt else {"<": -1, "[": -1, ">": 1, "]": 1}.get(key.name, 0)


def arrow_for(key: Key) -> str | None:
    is_arrow = key.name.startswith("Arrow") and not (key.control or key.alt)
    return key.name.removeprefix("Arrow").lower() if is_arrow else None


def swipe_for(key: Key) -> str | None:
    """Shift and an arrow key drag from the cursor."""
    return arrow_for(key) if key.shift else None


def cursor_after(key: Key, cursor: Cell, grid: Grid) -> Cell | None:
    """Where a key takes the cursor, which stops at the edges. None for any other key."""
    if key.control or key.alt:
        return None
    row, col = cursor
    return {
        "ArrowUp": (max(row - 1, 0), col),
        "ArrowDown": (min(row + 1, grid.rows - 1), col),
        "ArrowLeft": (row, max(col - 1, 0)),
        "ArrowRight": (row, min(col + 1, grid.cols - 1)),
        "Home": (row, 0),
        "End": (row, grid.cols - 1),
    }.get(key.name)


def key_list(tools: Sequence[Tool]) -> list[tuple[Text, Text]]:
    """Each key or gesture with what it does, for How to play."""
    others = (
        "arrows",
        "place",
        "clear",
        "switch",
        "notes",
        "hint",
        "why",
        "slides",
        "undo",
        "zoom",
    )
    return [
        (Say("play.key.right-click"), Say("play.key.right-click.does", mark=tools[-1].label)),
        *((phrases(*tool.keys.upper()), tool.label) for tool in tools if tool.keys),
        *((Say(f"play.key.{name}"), Say(f"play.key.{name}.does")) for name in others),
    ]
