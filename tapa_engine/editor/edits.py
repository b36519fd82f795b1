"""The changes that a setter can make to a puzzle. Each gives a new one."""

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce

from tapa_engine.board.directions import STEPS, away, stepped
from tapa_engine.board.grid import Bitboard, Cell, union
from tapa_engine.board.naming import cell_name
from tapa_engine.board.puzzle import Clue, Place, Puzzle
from tapa_engine.board.rooms import (
    Walls,
    as_rooms,
    number_cell,
    room_of,
    walls_between,
    walls_inside,
    with_room,
)
from tapa_engine.genre import Genre
from tapa_engine.marking.strokes import Point
from tapa_engine.notation.notation import Notation
from tapa_engine.words.say import Say, Text, all_of


def positions(notation: Notation, puzzle: Puzzle) -> list[Cell]:
    """Where the editor's cursor can stand."""
    place = notation.place
    for_clues = [cell for line in place.lines(puzzle.rows, puzzle.cols) for cell in line]
    if place in (Place.MARGIN, Place.NOWHERE):
        return [*for_clues, *puzzle.grid.all_cells()]
    return for_clues


def position_at(notation: Notation, puzzle: Puzzle, point: Point) -> Cell:
    middle = 1.0 if notation.place is Place.POINT else 0.5
    row, col = point[0] - middle, point[1] - middle
    return min(
        positions(notation, puzzle), key=lambda cell: abs(cell[0] - row) + abs(cell[1] - col)
    )


def position_after(notation: Notation, puzzle: Puzzle, position: Cell, direction: str) -> Cell:
    return (
        moved if (moved := away(position, direction)) in positions(notation, puzzle) else position
    )


def with_clue(notation: Notation, puzzle: Puzzle, cell: Cell, clue: Clue | None) -> Puzzle:
    """A puzzle with one clue set or removed. It is unchanged where no clue can stand."""
    grid = puzzle.grid
    if notation.place is Place.ROOM:
        cell = number_cell(grid, room_of(puzzle.rooms, grid.bit(*cell)))
    if not any(cell in line for line in notation.place.lines(grid.rows, grid.cols)):
        return puzzle
    clues = {at: other for at, other in puzzle.clues if at != cell}
    return notation.with_clues(puzzle, {**clues, cell: clue} if clue else clues)


def no_place(genre: Genre) -> Text:
    """Why a clue cannot stand somewhere."""
    return {
        Place.NOWHERE: Say("editor.has-no-clues", genre=genre.title),
        Place.MARGIN: Say("editor.not-in-the-margin"),
    }.get(genre.notation.place, Say("editor.off-the-board"))


def place_words(place: Place, position: Cell) -> Text:
    """Where a clue stands, as in "at the top right of R1C3"."""
    row, col = position
    if place is Place.MARGIN and row < 0:
        return Say("editor.above-column", number=col + 1)
    if place is Place.MARGIN:
        return Say("editor.beside-row", number=row + 1)
    cell = cell_name((max(row, 0), max(col, 0)))
    if place is Place.POINT:
        corner = f"{'top' if row < 0 else 'bottom'}-{'left' if col < 0 else 'right'}"
        return Say(f"editor.at-corner.{corner}", cell=cell)
    return Say("editor.at-cell", cell=cell)


def typed(notation: Notation, puzzle: Puzzle, cell: Cell, token: str) -> Clue | None:
    """The clue for what has been typed. Half of an arrow keeps the other half that was there."""
    old = dict(puzzle.clues).get(cell, (0, "right"))
    spelt = notation.write_clue(old) if old[-1] in STEPS and len(old) == 2 else ""
    readings = map(notation.read_clue, (token, token + spelt[-1:], spelt[:-1] + token))
    clue = next(filter(None, readings), None)
    number = clue[0] if clue and len(token) > 1 else None
    is_too_large = isinstance(number, int) and number > puzzle.rows * puzzle.cols + 8
    return None if is_too_large else clue


def with_drawn_room(notation: Notation, puzzle: Puzzle, cells: list[Cell]) -> Puzzle:
    """A stroke within one room cuts a new room out of it. One that leaves its room extends it."""
    grid = puzzle.grid
    stroke, first = grid.mask(cells), room_of(puzzle.rooms, grid.bit(*cells[0]))
    rooms = with_room(grid, puzzle.rooms, stroke | first if stroke & ~first else stroke)
    loose = puzzle.loose_walls.without(walls_inside(grid, stroke))
    return rewalled(notation, puzzle, walls_between(grid, rooms).joined(loose), favoured=first)


def with_wall_toggled(notation: Notation, puzzle: Puzzle, cell: Cell, direction: str) -> Puzzle:
    """Rooms split or merge as the walls then enclose them. The board's edge cannot change."""
    grid, bit = puzzle.grid, puzzle.grid.bit(*cell)
    wall = walls_inside(grid, bit | stepped(grid, bit, direction))
    fewer = puzzle.walls.without(wall)
    walls = fewer.joined(wall) if fewer == puzzle.walls else fewer
    return rewalled(notation, puzzle, walls)


def rewalled(notation: Notation, puzzle: Puzzle, walls: Walls, favoured: Bitboard = 0) -> Puzzle:
    """The puzzle with other walls. A room's number stays with what is left of that room.

    Where two numbered rooms become one, the number of the `favoured` room stays.
    """
    grid, board = puzzle.grid, puzzle.with_walls(walls)
    if notation.place is not Place.ROOM:
        return notation.with_clues(board, dict(puzzle.clues))
    clues = {}
    for cell, clue in sorted(puzzle.clues, key=lambda placed: not grid.bit(*placed[0]) & favoured):
        old = room_of(puzzle.rooms, grid.bit(*cell))
        remains = [room for room in board.rooms if not room & ~old]
        if remains and room_of(board.rooms, grid.bit(*cell)) not in remains:
            cell = number_cell(grid, max(remains, key=int.bit_count))
        clues[cell] = clue
    return refitted(notation, board, clues)


def nearest_side(point: Point) -> str:
    """The side of its cell that a point is nearest to."""
    down, across = point[0] % 1, point[1] % 1
    return min(zip((down, 1 - down, across, 1 - across), STEPS, strict=True))[1]


def cleared(genre: Genre, puzzle: Puzzle) -> Puzzle:
    """A puzzle without its clues and walls."""
    rooms = genre.blank(puzzle.rows, puzzle.cols).rooms
    return replace(puzzle, clues=(), as_written=(), rooms=rooms, loose_walls=Walls())


def resized(genre: Genre, puzzle: Puzzle, rows: int, cols: int) -> Puzzle:
    notation = genre.notation
    if notation.square:
        rows = cols = cols if rows == puzzle.rows else rows
    blank = genre.blank(rows, cols)
    grid = blank.grid
    if cols == puzzle.cols:  # What stands under the board can stay.
        blank = replace(cleared(genre, puzzle), rows=rows, rooms=blank.rooms)
    if len(puzzle.rooms) > 1:
        old = map(puzzle.grid.cells_of, puzzle.rooms)
        kept = [grid.mask(cell for cell in room if grid.contains(*cell)) for room in old]
        blank = replace(blank, rooms=as_rooms(grid, [*kept, grid.cells & ~union(kept)]))
    if any(puzzle.loose_walls):
        pairs = map(puzzle.grid.cells_of, puzzle.loose_walls.pairs(puzzle.grid))
        inside = (walls_inside(grid, grid.mask(pair)) for pair in pairs if grid.contains(*pair[1]))
        blank = blank.with_walls(reduce(Walls.joined, inside, blank.walls))
    places, clues = set(positions(notation, blank)), {}
    for cell, clue in puzzle.clues:
        if notation.place is Place.ROOM:  # A room's number stays while any of the room does.
            room = puzzle.grid.cells_of(room_of(puzzle.rooms, puzzle.grid.bit(*cell)))
            cell = next((at for at in room if at in places), cell)
        if cell in places:
            clues[cell] = clue
    return refitted(notation, blank, clues)


def losses(before: Puzzle, after: Puzzle, *, walls_too: bool) -> Text:
    """The clues and walls that an edit has removed, in words."""
    walls = sum(map(int.bit_count, before.walls)) - sum(map(int.bit_count, after.walls))
    if before.grid is after.grid:
        walls = sum(map(int.bit_count, before.walls.without(after.walls)))
    lost = []
    if (clues := len(before.clues) - len(after.clues)) > 0:
        lost.append(Say("words.clue-count", count=clues))
    if walls_too and walls > 0:
        lost.append(Say("words.walls", count=walls))
    return all_of(lost) if lost else ""


def refitted(notation: Notation, board: Puzzle, clues: Mapping[Cell, Clue]) -> Puzzle:
    """Of two numbers that have come to share a room, the first stays."""
    if notation.place is Place.ROOM:
        firsts = {
            room_of(board.rooms, board.grid.bit(*cell)): cell for cell in reversed(list(clues))
        }
        clues = {cell: clues[cell] for cell in firsts.values()}
    return notation.with_clues(board, clues)
