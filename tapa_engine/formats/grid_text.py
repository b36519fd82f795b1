"""Grid text: the genre, the size, a line of tokens for each row, and then any grid of rooms."""

import re
from dataclasses import replace
from functools import cache

from tapa_engine.board.grid import Cell, Grid, check_size, lowest
from tapa_engine.board.naming import cell_name
from tapa_engine.board.puzzle import Clue, Place, Puzzle
from tapa_engine.board.rooms import Rooms, Walls, as_rooms, walls_inside
from tapa_engine.errors import PuzzleError, place_name
from tapa_engine.formats.tables import Row, find_table
from tapa_engine.formats.titles import is_prose, named_genre
from tapa_engine.genre import Genre, Problem
from tapa_engine.notation.notation import Notation
from tapa_engine.registry import Registry
from tapa_engine.words.say import Say, quoted

EMPTY = ("-", ".", "", "_", "·")
_HOLES = ("@", "#", "-", ".")
_WALLS_LINE = re.compile(r"(?im)^\W{0,9}walls\W{1,9}(?=r[0-9])(.*)$")
_WALL = re.compile(r"r([0-9]{1,3})c([0-9]{1,3})[-|]r([0-9]{1,3})c([0-9]{1,3})", re.IGNORECASE)
_USUAL_LABEL = re.compile(r"[0-9]{1,5}|\w[0-9]{0,4}|\w\w|[^\w\s,;|]")


def genre_of(text: str, genres: Registry, assumed: str | None) -> tuple[Genre, bool]:
    """The genre of grid text, and whether the text leaves no doubt of it."""
    named, is_exact = named_genre(_unwrapped(text).split("\n"), genres)
    if named is None:
        return genres.find(assumed or genres.default), False
    # People call a variant by its parent's name.
    if not is_exact and assumed and genres.find(assumed).base is genres.find(named):
        return genres.find(assumed), False
    return genres.find(named), is_exact


def read_grid_text(text: str, genre: Genre) -> Puzzle:
    return read_grid(text, genre)[0]


def read_grid(text: str, genre: Genre) -> tuple[Puzzle, bool]:
    """The puzzle, and whether its size rests on empty fields."""
    notation = genre.notation
    read_clue = cache(notation.read_typed)

    def is_token(token: str) -> bool:
        is_label = notation.rooms and bool(_USUAL_LABEL.fullmatch(token))
        return is_label or token in (*EMPTY, "0") or read_clue(token) is not None

    lines = _WALLS_LINE.sub("", _with_cells_on_one_line(_unwrapped(text))).split("\n")
    # The genre's name must not pass for a row of one-letter labels.
    lines = [f"genre: {line}" if line.strip().lower() == genre.id else line for line in lines]
    size, rows, is_size_stated = find_table(
        lines, is_token, lambda *size: _widths(notation, *size), full=notation.fills_cells
    )
    puzzle = genre.blank(*size)
    tokens = {
        cell: token
        for cells, row in zip(notation.place.lines(*size), rows, strict=False)
        for cell, token in zip(cells, row, strict=True)
    }
    # Beside another sign for an empty cell, a 0 would mean something.
    zero_is_empty = read_clue("0") is None and not set(EMPTY) & set(tokens.values())
    clues: dict[Cell, Clue] = {}
    for cell, token in tokens.items():
        if token in EMPTY or (zero_is_empty and token == "0"):
            continue
        if (clue := read_clue(token)) is None:
            shown = (cell[0] + 1, cell[1] + 1) if notation.place is Place.POINT else cell
            raise PuzzleError(
                Say(
                    "formats.not-a-clue",
                    place=place_name(shown),
                    token=quoted(token),
                    genre=genre.title,
                    signs=" ".join(notation.signs),
                )
            )
        clues[cell] = clue
    if notation.rooms:
        puzzle = replace(puzzle, rooms=_rooms(puzzle.grid, rows[-puzzle.rows :]))
        puzzle = puzzle.with_walls(puzzle.walls.joined(_further_walls(puzzle.grid, text)))
    puzzle = notation.read_extras(notation.with_clues(puzzle, clues), text)
    return puzzle, not is_size_stated and "" in tokens.values()


def write_grid_text(problem: Problem) -> str:
    notation, puzzle, grid = problem.genre.notation, problem.puzzle, problem.grid
    tokens = {cell: notation.write_clue(clue) for cell, clue in puzzle.clues}
    lines = [
        " ".join(tokens.get(cell, "-") for cell in line)
        for line in notation.place.lines(grid.rows, grid.cols)
    ]
    if puzzle.rooms:
        label = {at: n for n, room in enumerate(puzzle.rooms, 1) for at in grid.cells_of(room)}
        lines += (" ".join(str(label[at]) for at in row) for row in grid.lines()[: grid.rows])
    if loose := puzzle.loose_walls.pairs(grid):
        walls = ("-".join(map(cell_name, grid.cells_of(pair))) for pair in loose)
        lines.append(" ".join(["walls", *walls]))
    return "\n".join(
        [puzzle.genre, f"{grid.rows} {grid.cols}", *lines, *notation.write_extras(puzzle), ""]
    )


def _widths(notation: Notation, rows: int, cols: int) -> list[int]:
    """How many tokens each line has."""
    check_size(rows, cols)
    of_rooms = [cols] * rows if notation.rooms else []
    return [*map(len, notation.place.lines(rows, cols)), *of_rooms]


def _rooms(grid: Grid, labels: list[Row]) -> Rooms:
    """Any text is a label, but among numbers a sign stands for a hole, or is a slip."""
    areas: dict[str, int] = {}
    for row, col in grid.all_cells():
        areas[labels[row][col]] = areas.get(labels[row][col], 0) | grid.bit(row, col)
    usual = [label for label in areas if label not in _HOLES]
    numbered = any(map(str.isdigit, usual)) and not any(map(str.isalpha, usual))
    for label, area in areas.items():
        place = place_name(grid.cell(lowest(area)))
        if not label:
            raise PuzzleError(Say("formats.room-label-missing", place=place))
        if (
            label in _HOLES
            and usual
            and all(map(str.isdigit if label != "@" else str.isalnum, usual))
        ):
            raise PuzzleError(Say("formats.room-hole", place=place))
        if numbered and len(label) > 2 and not label.isalnum() and not is_prose(label):
            raise PuzzleError(Say("formats.room-label-odd", place=place, label=quoted(label)))
    return as_rooms(grid, areas.values())


def _further_walls(grid: Grid, text: str) -> Walls:
    walls = Walls()
    for token in re.findall(r"[^\s,;\"]+", " ".join(_WALLS_LINE.findall(_unwrapped(text)))):
        numbers = [int(n) - 1 for n in found.groups()] if (found := _WALL.fullmatch(token)) else []
        cells = [
            cell for cell in zip(numbers[::2], numbers[1::2], strict=True) if grid.contains(*cell)
        ]
        if not any(wall := walls_inside(grid, grid.mask(cells))):
            raise PuzzleError(Say("formats.not-a-wall", token=quoted(token)))
        walls = walls.joined(wall)
    return walls


def _with_cells_on_one_line(text: str) -> str:
    """A spreadsheet quotes a cell whose numbers stand on two lines, and Markdown has `<br>`."""
    text = re.sub(r"(?<=[0-9?]) ?<br ?/?> ?(?=[0-9?])", " ", text)
    return re.sub(r'"[0-9?][0-9?, \n]{0,20}"', lambda cell: cell[0].replace("\n", " "), text)


def _unwrapped(text: str) -> str:
    """A text less the marks of a quoted reply, brackets round the whole, and a final full stop."""
    text = re.sub(r"(?m)^(> ?){1,5}", "", text)
    bare = text.strip()
    if bare[:1] + bare[-1:] in ("()", "[]", "{}", "<>", "«»"):
        text = bare = bare[1:-1]
    has_full_stop = re.search(r"[\s,;|][^\s,;|]*[0-9a-zA-Z?-]\.$", bare.rpartition("\n")[2][-99:])
    ends_one_column = re.search(r"\n[0-9?-]\.$", bare) and bare.count(".") == 1
    return text.rstrip()[:-1] if has_full_stop or ends_one_column else text
