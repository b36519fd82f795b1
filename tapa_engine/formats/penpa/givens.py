"""The givens that a Penpa+ layer draws. Anything that the genre cannot hold is refused."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NoReturn

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Clue, Place, Puzzle
from tapa_engine.board.rooms import Walls, walls_inside
from tapa_engine.errors import PuzzleError, place_name, quoted
from tapa_engine.formats.penpa.payload import (
    ARROWS,
    CENTRE,
    CORNER,
    HISTORIES,
    PIVOT,
    RIGHT_SIDE,
    SMALL,
    Canvas,
)
from tapa_engine.genre import Genre
from tapa_engine.notation.notation import Notation

_READ = ("number", "numberS", "symbol", "lineE", *HISTORIES)
_NAMES = {"surface": "given shading", "deletelineE": "grid lines rubbed out", "line": "lines"}
_BORDERS = (2, 21)
_IN_A_CIRCLE, _ON_A_DISC = 6, (7, 11)
_FAMILIES = {"circle": "circle", "square": "square", "triup": "triangle", "star": "star"}
_VARIANTS = {
    "ox": {1: "circle", 2: "triangle", 3: "square", 4: "cross"},
    "arrow": {1: "left", 3: "up", 5: "right", 7: "down"},
}
Point = tuple[Cell, int]


def givens_of(genre: Genre, blank: Puzzle, canvas: Canvas, layer: dict[str, Any]) -> Puzzle:
    notation, grid = genre.notation, blank.grid
    for name, drawn in layer.items():
        if drawn and name not in _READ:
            _refuse(genre, _NAMES.get(name, f"a drawing of the kind {quoted(name)}"))
    if any(walls := _walls(genre, grid, canvas, layer.get("lineE", {}))):
        if not notation.rooms:
            _refuse(genre, "room borders")
        blank = blank.with_walls(walls)
    words: dict[Point, list[str]] = defaultdict(list)
    for (cell, kind), word in _words(notation, canvas, layer):
        words[cell, CENTRE if kind == SMALL else kind].append(word)
    places = {cell for line in notation.place.lines(grid.rows, grid.cols) for cell in line}
    clues: dict[Cell, Clue] = {}
    extras = ""
    for (cell, kind), found in words.items():
        if notation.ornament(blank) and cell[0] == grid.rows and found in ([PIVOT], ["triangle"]):
            extras = f"pivot {cell[1] + (1 if kind == RIGHT_SIDE else 0.5):g}"
            continue
        if notation.place is Place.MARGIN:  # Some setters put the counts below or to the right.
            cell = (
                -1 if cell[0] == grid.rows else cell[0],
                -1 if cell[1] == grid.cols else cell[1],
            )
        is_in_place = cell in places and kind == (
            CORNER if notation.place is Place.POINT else CENTRE
        )
        if not (is_in_place and cell not in clues and (clue := _clue(notation, found))):
            where = f"at {place_name(cell)}" if grid.contains(*cell) else "outside the board"
            _refuse(genre, f"{quoted(' '.join(found))} {where}")
        clues[cell] = clue
    return notation.read_extras(notation.with_clues(blank, clues), extras)


def _words(
    notation: Notation, canvas: Canvas, layer: dict[str, Any]
) -> Iterator[tuple[Point, str]]:
    """Each thing that is drawn at a point: the name of a shape, or a token of grid text."""
    for key, (variant, family, *_) in layer.get("symbol", {}).items():
        family = family.partition("_")[0]
        shape = _VARIANTS.get(family, {}).get(variant) if isinstance(variant, int) else None
        if variant:
            yield _point(canvas, key), shape or _FAMILIES.get(family, f"{family} shape")
    for key, (value, style, *rest) in (layer.get("number", {}) | layer.get("numberS", {})).items():
        point, text, kind = _point(canvas, key), str(value).strip(), str(rest[0]) if rest else "1"
        if style in _ON_A_DISC:
            yield point, "disc"
        elif style == _IN_A_CIRCLE and notation.place is not Place.POINT:
            yield point, "circle"
        if kind == "2" and "_" in text:
            number, _, way = text.partition("_")
            direction = ARROWS[int(way)] if int(way) < len(ARROWS) else "diagonal"
            text = number + notation.write_clue((direction,))
        if text:
            yield point, ",".join(text) if kind == "4" else text


def _clue(notation: Notation, words: list[str]) -> Clue | None:
    if notation.frame in words:
        words = [word for word in words if word != notation.frame] or [notation.hidden[:1]]
    if len(words) == 1 and words[0] in notation.symbols.values():
        return (words[0],)
    return notation.read_clue(",".join(words))


def _walls(genre: Genre, grid: Grid, canvas: Canvas, edges: dict[str, int]) -> Walls:
    walls = Walls()
    for key, style in edges.items():
        ends = sorted(_point(canvas, end) for end in key.split(","))
        if style not in _BORDERS or [kind for _, kind in ends] != [CORNER, CORNER]:
            _refuse(genre, "an edge that is not a thick border")
        (first, _), ((row, col), _) = ends
        other = {(row - 1, col): (row, col + 1), (row, col - 1): (row + 1, col)}.get(first)
        if other is None:
            _refuse(genre, "a border that is not along one side of a cell")
        if grid.contains(row, col) and grid.contains(*other):
            walls = walls.joined(walls_inside(grid, grid.mask([(row, col), other])))
    return walls


def _point(canvas: Canvas, key: str) -> Point:
    return canvas.point(int(key.removesuffix("E")))


def _refuse(genre: Genre, what: str) -> NoReturn:
    raise PuzzleError(f"The Penpa+ link has {what}, which {genre.name} puzzles cannot hold.")
