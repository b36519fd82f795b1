"""The givens that a Penpa+ layer draws. Anything that the genre cannot hold is refused."""

from collections.abc import Iterable
from typing import Any, NoReturn

from tapa_engine.board.directions import STEPS
from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Clue, Place, Puzzle
from tapa_engine.board.rooms import Walls, walls_inside
from tapa_engine.errors import PuzzleError, place_name
from tapa_engine.formats.penpa.canvas import CENTRE, CORNER, RIGHT_SIDE, Canvas
from tapa_engine.formats.penpa.drawn import Drawn, drawn_points, point_at
from tapa_engine.formats.penpa.payload import HISTORIES, PIVOT
from tapa_engine.genre import Genre
from tapa_engine.notation.notation import Notation
from tapa_engine.words.say import Say, Text, quoted

_READ = ("number", "numberS", "symbol", "lineE", *HISTORIES)
_NAMES = {
    "surface": Say("formats.penpa-shading"),
    "deletelineE": Say("formats.penpa-rubbed-out"),
    "line": Say("formats.penpa-lines"),
}
_THICK, _GREEN = {2, 21}, {3}
"""The styles of an edge that are borders. Green ones come from Penpa+'s Composite mode."""


def givens_of(genre: Genre, blank: Puzzle, canvas: Canvas, layer: dict[str, Any]) -> Puzzle:
    notation, grid = genre.notation, blank.grid
    for name, drawings in layer.items():
        # An erased thermometer or cage leaves an empty list behind.
        is_seen = any(drawings) if isinstance(drawings, list) else drawings
        if is_seen and name not in _READ:
            _refuse(genre, _NAMES.get(name, Say("formats.penpa-drawing", kind=quoted(name))))
    if any(walls := _walls(genre, grid, canvas, layer.get("lineE", {}))):
        if not notation.rooms:
            _refuse(genre, Say("formats.penpa-borders"))
        blank = blank.with_walls(walls)
    points = drawn_points(canvas, layer)
    frames = _frames(notation, points.values())
    places = {cell for line in notation.place.lines(grid.rows, grid.cols) for cell in line}
    kind_of_place = CORNER if notation.place is Place.POINT else CENTRE
    clues: dict[Cell, Clue] = {}
    extras = ""
    for (cell, kind), drawn in points.items():
        is_a_pivot = [*drawn.shapes, *drawn.texts] in ([PIVOT], ["triangle"])
        if notation.ornament(blank) and cell[0] == grid.rows and is_a_pivot:
            extras = f"pivot {cell[1] + (1 if kind == RIGHT_SIDE else 0.5):g}"
            continue
        if notation.place is Place.MARGIN:  # Some setters put the counts below or to the right.
            cell = (
                -1 if cell[0] == grid.rows else cell[0],
                -1 if cell[1] == grid.cols else cell[1],
            )
        is_in_place = cell in places and kind == kind_of_place and cell not in clues
        if not (is_in_place and (clue := _clue(notation, drawn, frames))):
            id = "formats.penpa-at" if grid.contains(*cell) else "formats.penpa-outside"
            _refuse(genre, Say(id, drawn=drawn.described, place=place_name(cell)))
        clues[cell] = clue
    return notation.read_extras(notation.with_clues(blank, clues), extras)


def _frames(notation: Notation, points: Iterable[Drawn]) -> set[str]:
    """The shapes that only frame a number: the genre's own, or a circle that all numbers have."""
    frames = {"circle" if notation.place is Place.POINT else notation.frame}
    round_numbers = [set(drawn.shapes) for drawn in points if drawn.texts]
    if round_numbers and "circle" not in notation.symbols.values():
        frames |= {"circle", "disc"}.intersection(*round_numbers)
    return frames


def _clue(notation: Notation, drawn: Drawn, frames: set[str]) -> Clue | None:
    shapes = [shape for shape in drawn.shapes if shape not in frames]
    text = ",".join(drawn.texts)
    match shapes:
        case [] if not text:
            is_shading = drawn.is_dark and notation.frame == "square"
            is_bare_frame = notation.frame in drawn.shapes and not is_shading
            return notation.read_clue(notation.hidden[:1]) if is_bare_frame else None
        case []:
            clue = notation.read_clue(text) or ()
            seen = drawn.text_view.direction
            return tuple(seen(str(entry)) if entry in STEPS else entry for entry in clue) or None
        case [direction] if notation.arrows and direction in STEPS:
            return notation.read_clue(text + notation.write_clue((direction,)))
        case [symbol] if not text and symbol in notation.symbols.values():
            return (symbol,)
    return None


def _walls(genre: Genre, grid: Grid, canvas: Canvas, edges: dict[str, int]) -> Walls:
    walls = Walls()
    borders = _GREEN if set(edges.values()) == _GREEN else _THICK
    for key, style in edges.items():
        ends = sorted(point_at(canvas, end) for end in key.split(","))
        if style not in borders or [kind for _, kind in ends] != [CORNER, CORNER]:
            _refuse(genre, Say("formats.penpa-thin-edge"))
        (first, _), ((row, col), _) = ends
        other = {(row - 1, col): (row, col + 1), (row, col - 1): (row + 1, col)}.get(first)
        if other is None:
            _refuse(genre, Say("formats.penpa-slanting-border"))
        if grid.contains(row, col) and grid.contains(*other):
            walls = walls.joined(walls_inside(grid, grid.mask([(row, col), other])))
    return walls


def _refuse(genre: Genre, what: Text) -> NoReturn:
    raise PuzzleError(Say("formats.penpa-cannot-hold", what=what, genre=genre.title))
