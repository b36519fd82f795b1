"""Grid text: the genre, the size, a line of tokens for each row, and then any grid of rooms."""

import re
from dataclasses import replace
from functools import cache

from tapa_engine.board.grid import MAX_SIDE, Cell, Grid, check_size
from tapa_engine.board.puzzle import Clue, Place, Puzzle
from tapa_engine.board.rooms import Rooms, as_rooms
from tapa_engine.errors import PuzzleError, place_name, quoted
from tapa_engine.formats.tables import Row, find_table
from tapa_engine.genre import DEFAULT_GENRE, Notation, find_genre, genre_id

EMPTY = ("-", ".", "", "_", "·")
_HEADER_LINES = 10
_USUAL_LABEL = re.compile(r"[0-9]{1,5}|\w[0-9]{0,4}|\w\w|[^\w\s,;|]")


def read_grid_text(text: str, genre_name: str | None) -> Puzzle:
    lines = _unwrapped(text).split("\n")
    genre = find_genre(_named_genre(lines) or genre_name or DEFAULT_GENRE)
    notation = genre.notation
    if notation.place is Place.NOWHERE:
        lines = _spaced_out(lines)
    read_clue = cache(notation.read_clue)

    def is_token(token: str) -> bool:
        is_label = notation.rooms and bool(_USUAL_LABEL.fullmatch(token))
        return is_label or token in EMPTY or read_clue(token) is not None

    size, rows = find_table(lines, is_token, lambda *size: _widths(notation, *size))
    puzzle = genre.blank(*size)
    clues: dict[Cell, Clue] = {}
    for cells, tokens in zip(notation.place.lines(*size), rows, strict=False):
        for cell, token in zip(cells, tokens, strict=True):
            if token in EMPTY:
                continue
            if (clue := read_clue(token)) is None:
                shown = (cell[0] + 1, cell[1] + 1) if notation.place is Place.POINT else cell
                raise PuzzleError(
                    f"At {place_name(shown)}, {quoted(token)} is not a {genre.name} clue. "
                    f"Clues are made of {' '.join(notation.signs)}, and - is an empty cell."
                )
            clues[cell] = clue
    if notation.rooms:
        puzzle = replace(puzzle, rooms=_rooms(puzzle.grid, rows[-puzzle.rows :]))
    return notation.read_notes(notation.with_clues(puzzle, clues), text)


def write_grid_text(puzzle: Puzzle) -> str:
    notation, grid = find_genre(puzzle.genre).notation, puzzle.grid
    tokens = {cell: notation.write_clue(clue) for cell, clue in puzzle.clues}
    lines = [
        " ".join(tokens.get(cell, "-") for cell in line)
        for line in notation.place.lines(grid.rows, grid.cols)
    ]
    if puzzle.rooms:
        label = {at: n for n, room in enumerate(puzzle.rooms, 1) for at in grid.cells_of(room)}
        lines += (" ".join(str(label[at]) for at in row) for row in grid.lines()[: grid.rows])
    return "\n".join(
        [puzzle.genre, f"{grid.rows} {grid.cols}", *lines, *notation.write_notes(puzzle), ""]
    )


def _spaced_out(lines: list[str]) -> list[str]:
    """Where there are only rooms, people write a letter a cell with nothing between."""
    words = [line.strip() for line in lines if line.strip() and not genre_id(line[:200])]
    rows = [word for word in words if word.isalnum() and len(word) == len(words[-1])]
    is_compact = len(rows) > 1 and len(words) - len(rows) <= 1 and len(rows[0]) <= MAX_SIDE
    return [*words[: -len(rows)], *map(" ".join, rows)] if is_compact else lines


def _widths(notation: Notation, rows: int, cols: int) -> list[int]:
    """How many tokens each line has."""
    check_size(rows, cols)
    return [*map(len, notation.place.lines(rows, cols)), *[cols] * rows * notation.rooms]


def _rooms(grid: Grid, labels: list[Row]) -> Rooms:
    areas: dict[str, int] = {}
    for row, col in grid.all_cells():
        if not (label := labels[row][col]):
            raise PuzzleError(f"In the grid of rooms, {place_name((row, col))} has no label.")
        areas[label] = areas.get(label, 0) | grid.bit(row, col)
    return as_rooms(grid, areas.values())


def _unwrapped(text: str) -> str:
    """Less the marks of a quoted reply, brackets round the whole, and a final full stop."""
    text = re.sub(r"(?m)^(> ?){1,5}", "", text)
    bare = text.strip()
    if bare[:1] + bare[-1:] in ("()", "[]", "{}", "<>", "«»"):
        text = bare = bare[1:-1]
    return text.rstrip()[:-1] if re.fullmatch(r"[0-9a-zA-Z?-]\.", bare[-2:]) else text


def _named_genre(lines: list[str]) -> str | None:
    for line in [line for line in lines if line.strip()][:_HEADER_LINES]:
        name = line[:200].rpartition(":")[2].strip(" \t,;").lower()
        if genre_id(name):
            return name
    return None
