"""Clues and marks as SVG, each in a cell of 40 by 40. The page and paper use the same ones."""

from collections.abc import Iterable
from typing import NamedTuple

from tapa_engine.board.directions import STEPS
from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Place, clue_text

CELL = 40

_LINE = 'fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"'
_OUTLINES = {
    "circle": "M20 7a13 13 0 1 0 .01 0z",
    "ring": "M20.5 4.5a16 16 0 1 0 .01 0z",
    "square": "M9 9h22v22h-22z",
    "box": "M6 6h29v29h-29z",
    "triangle": "M20 7l14 24h-28z",
    "note": "M20 14l6 6-6 6-6-6z",
    "cross": "M11 11l18 18m0-18l-18 18",
    "liar": "M7 7l26 26m0-26l-26 26",
    "up": "M20 32v-24m-8 8l8-8 8 8",
    "down": "M20 8v24m-8-8l8 8 8-8",
    "left": "M32 20h-24m8-8l-8 8 8 8",
    "right": "M8 20h24m-8-8l8 8-8 8",
}
_STAR = "M20 5l4 10.5 11 .5-8.5 7 3 11-9.5-6.5-9.5 6.5 3-11-8.5-7 11-.5z"
_LETTERS = {"start": "S", "goal": "G"}
_FRAMES = {"circle": "ring", "square": "box"}
_SMALL_ARROWS = {
    "up": "M32 33v-26m-4 6l4-6 4 6",
    "down": "M32 7v26m-4-6l4 6 4-6",
    "left": "M33 8h-26m6-4l-6 4 6 4",
    "right": "M7 8h26m-6-4l6 4-6 4",
}
_ENTRIES = {
    1: (25, ((20, 20),)),
    2: (19, ((12, 13), (28, 27))),
    3: (17, ((20, 11), (11, 29), (30, 29))),
    4: (16, ((20, 10), (9, 20), (32, 20), (20, 31))),
}
"""For each number of entries: the font size, and each entry's centre within the cell."""


class Path(NamedTuple):
    path: str
    width: float = 0
    """Of its line. With none, it is filled."""

    @property
    def svg(self) -> str:
        paint = f' {_LINE} stroke-width="{self.width}"' if self.width else ""
        return f'<path d="{self.path}"{paint}/>'


class Circle(NamedTuple):
    radius: float
    paint: str = ""

    @property
    def svg(self) -> str:
        return f'<circle cx="20" cy="20" r="{self.radius}"{self.paint}/>'


class Lettering(NamedTuple):
    x: int
    baseline: int
    size: int
    characters: str

    @classmethod
    def centred(cls, characters: object, x: int = 20, y: int = 20, size: int = 25) -> "Lettering":
        """Long numbers shrink to fit."""
        size = size * 10 // max(10, 5 * len(str(characters)) + 2)
        return cls(x, y + size * 36 // 100, size, str(characters))

    @property
    def svg(self) -> str:
        x, baseline, size, characters = self
        return f'<text x="{x}" y="{baseline}" font-size="{size}">{characters}</text>'


Part = Path | Circle | Lettering

_SOLIDS: dict[str, Part] = {
    "star": Path(_STAR),
    "disc": Circle(12.5, ' opacity="0.8"'),
    "hole": Circle(7),
}
_DISC_OF_A_POINT = Circle(11, ' class="paper" fill="#fff" stroke="currentColor"')


def outline(path: str, width: float = 2.5) -> str:
    return Path(path, width).svg


def text(characters: object, x: int = 20, y: int = 20, size: int = 25) -> str:
    return Lettering.centred(characters, x, y, size).svg


def glyph(name: str) -> str:
    return _named(name).svg


def _named(name: str) -> Part:
    if name in _SOLIDS:
        return _SOLIDS[name]
    if name in _LETTERS or name not in _OUTLINES:
        return Lettering.centred(_LETTERS.get(name, name))
    return Path(_OUTLINES[name], 1.5 if name in ("ring", "box", "liar") else 2.5)


def clue_glyph(clue: Clue, place: Place, frame: str) -> str:
    """The space keeps the entries of a clue apart when it is read as text."""
    parts = clue_parts(clue, place, frame)
    are_entries = all(isinstance(part, Lettering) for part in parts)
    return (" " if are_entries else "").join(part.svg for part in parts)


def clue_parts(clue: Clue, place: Place, frame: str) -> tuple[Part, ...]:
    first, last, number = clue[0], clue[-1], clue_text(clue[:1])
    if isinstance(first, str):
        return (_named(first),)
    if isinstance(last, str) and last in STEPS:
        x, y = (15, 20) if last in ("up", "down") else (20, 25)
        return Lettering.centred(number, x, y, 22), Path(_SMALL_ARROWS[last], 2)
    if place is Place.POINT:
        return _DISC_OF_A_POINT, Lettering.centred(number, size=16)
    if place is Place.ROOM:
        return (Lettering.centred(number, 13, 13, 19),)
    if frame:
        framed = _named(_FRAMES[frame])
        return (framed,) if first is None else (framed, Lettering.centred(first, size=21))
    size, centres = _ENTRIES[len(clue)]
    return tuple(
        Lettering.centred(clue_text((entry,)), x, y, size)
        for entry, (x, y) in zip(clue, centres, strict=True)
    )


def at_cell(cell: tuple[float, float], drawing: str, kind: str = "") -> str:
    """A drawing moved onto the board. `kind` is its class, by which a page may colour it."""
    named = f' class="{kind}"' if kind else ""
    return f'<g{named} transform="translate({cell[1] * CELL:g} {cell[0] * CELL:g})">{drawing}</g>'


def on_wall(drawing: str) -> str:
    """In the paper's colour, to show up on shading."""
    return f'<g class="on-wall" color="#fff" fill="currentColor">{drawing}</g>'


def trail(cells: list[Cell], kind: str) -> str:
    """A line through the centres of cells."""
    line = f'<g opacity="0.55">{outline(through(cells), 5)}</g>'
    return on_wall(line) if kind == "on-wall" else line


def through(cells: Iterable[Cell]) -> str:
    return "M" + "L".join(f"{col * CELL + 20} {row * CELL + 20}" for row, col in cells)


def arrow(start: Cell, end: Cell, step: Cell) -> str:
    """From the rim of one cell's circle into another cell, in a lane clear of the numbers."""
    down, right = step
    lane = 20 + 13 * down, 20 - 13 * right
    x, y = end[1] * CELL + lane[0], end[0] * CELL + lane[1]
    tail = (
        f"M{start[1] * CELL + lane[0] + 8 * right} {start[0] * CELL + lane[1] + 8 * down}L{x} {y}"
    )
    barbs = (f"l{-7 * right + side * down} {-7 * down + side * right}" for side in (4, -4))
    return outline(tail + f"M{x} {y}".join(barbs), 2.5)


def small_cross(at: tuple[float, float]) -> str:
    return at_cell(at, outline("M15 15l10 10m0-10l-10 10", 2))


def struck_out(drawing: str, row: int, col: int) -> str:
    """A glyph, small and with a stroke through it, in one quarter of its cell."""
    shrunk = f'transform="translate({2 + 20 * col} {2 + 20 * row}) scale(0.4)"'
    return f"<g {shrunk}>{drawing}{outline('M4 36l32-32', 3)}</g>"
