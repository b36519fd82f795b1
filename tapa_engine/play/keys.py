"""What a key means."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.marking.strokes import Tool


class Key(NamedTuple):
    name: str
    control: bool = False
    """Ctrl or Cmd."""
    shift: bool = False
    alt: bool = False


class Command(Enum):
    PLACE = auto()
    CLEAR = auto()
    SWITCH_MODE = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()


_COMMANDS = {
    **dict.fromkeys((" ", "enter"), Command.PLACE),
    **dict.fromkeys(("backspace", "delete", "0"), Command.CLEAR),
    "m": Command.SWITCH_MODE,
    "h": Command.HINT,
}


def command_for(key: Key) -> Command | None:
    """None leaves the key to the browser."""
    name = key.name.lower()
    if key.alt:
        return None
    if not key.control:
        return _COMMANDS.get(name)
    if name == "z":
        return Command.REDO if key.shift else Command.UNDO
    return Command.REDO if name == "y" and not key.shift else None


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


def key_list(tools: Sequence[Tool]) -> list[tuple[str, str]]:
    """For How to play."""
    return [
        ("Right-click", f"{tools[-1].label}, whichever mark is chosen"),
        *((", ".join(tool.keys.upper()), tool.label) for tool in tools if tool.keys),
        ("Arrows", "Move the cursor; with Shift, drag from it"),
        ("Space, Enter", "Place the chosen mark, or clear it"),
        ("Backspace, Delete, 0", "Clear"),
        ("M", "Choose the next mark"),
        ("K, L", "With notes on: the next colour, and one end of a link"),
        ("H", "Hint"),
        ("< >, [ ]", "Go through a hint's cases, or the lines of its try"),
        ("Ctrl/Cmd+Z", "Undo; with Shift, or Ctrl+Y, redo"),
        ("Two fingers, Ctrl+wheel", "Zoom and pan"),
    ]
