"""Turning and flipping a draft, its rows and columns, and its symmetry."""

from dataclasses import replace
from functools import partial, reduce

from tapa_engine.board.directions import STEPS, away
from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Clue, Marks, Place, Puzzle
from tapa_engine.board.rooms import Walls, walls_inside
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.editor.carrying import Move, carried
from tapa_engine.editor.edits import refitted
from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Genre, Problem
from tapa_engine.words.say import Say

_GONE = (-2, -2)


def turned(genre: Genre, puzzle: Puzzle, marks: Marks, way: Symmetry) -> tuple[Puzzle, Marks]:
    grid, move, place = puzzle.grid, partial(way.partner, puzzle.grid), genre.notation.place
    if puzzle.pivot and way.needs_a_square:
        raise PuzzleError(Say("editor.pivot-cannot-turn"))
    board = genre.blank(*((grid.cols, grid.rows) if way.needs_a_square else (grid.rows, grid.cols)))
    if puzzle.pivot:
        is_kept = way is Symmetry.TOP_BOTTOM
        board = replace(board, pivot=puzzle.pivot if is_kept else 2 * grid.cols - puzzle.pivot)
    if puzzle.rooms:
        board = board.with_walls(_moved_walls(grid, puzzle.walls, move, board.grid))
    clues = {_moved_place(place, at, move): _pointed(clue, move) for at, clue in puzzle.clues}
    board = refitted(genre.notation, board, clues)
    return board, carried(marks, Problem(genre, puzzle), Problem(genre, board), move)


def spliced(
    genre: Genre, puzzle: Puzzle, marks: Marks, axis: int, line: int, change: int
) -> tuple[Puzzle, Marks]:
    """With a row (axis 0) or a column put in before `line`, or with that one taken out.

    A new one continues the rooms of the one after it.
    """
    grid, size, notation = puzzle.grid, [puzzle.rows, puzzle.cols], genre.notation
    size[axis] += change
    board = genre.blank(*size)

    def shifted(cell: Cell, by: int, first: int) -> Cell:
        if cell[axis] < first:
            return cell
        return (cell[0] + by, cell[1]) if axis == 0 else (cell[0], cell[1] + by)

    def origin(cell: Cell) -> Cell:
        return shifted(cell, -change, line + 1 if change > 0 else line)

    def moved(cell: Cell) -> Cell:
        # Points on the edge of the board go with the first line.
        first = -1 if notation.place is Place.POINT and change > 0 and line == 0 else line
        return _GONE if change < 0 and cell[axis] == line else shifted(cell, change, first)

    if puzzle.pivot:
        pivot, last_unmoved = puzzle.pivot, 2 * line + 1 if change < 0 else 2 * line
        if axis == 1 and pivot > last_unmoved:
            pivot += 2 * change
        board = replace(board, pivot=min(max(pivot, 2), 2 * board.cols - 2))
    if puzzle.rooms:
        old, new = puzzle.walls, board.grid
        parted = (
            new.mask(
                cell
                for cell in new.all_cells()
                if new.contains(*(other := away(cell, way)))
                and _is_parted(puzzle, old, origin(cell), origin(other))
            )
            for way in ("right", "down")
        )
        board = board.with_walls(Walls(*parted))
    clues = {}
    for cell, clue in puzzle.clues:
        if notation.place is Place.ROOM:  # A room's number stays while any of the room does.
            room = next(room for room in puzzle.rooms if room & grid.bit(*cell))
            cell = next((at for at in grid.cells_of(room) if at[axis] != line), cell)
        clues[moved(cell)] = clue
    clues.pop(_GONE, None)
    board = refitted(notation, board, clues)
    return board, carried(marks, Problem(genre, puzzle), Problem(genre, board), moved)


def orbit(place: Place, grid: Grid, symmetry: Symmetry, position: Cell) -> set[Cell]:
    """A clue's place, with all that the symmetry makes of it."""
    found = set()
    while position not in found:
        found.add(position)
        position = _moved_place(place, position, partial(symmetry.partner, grid))
    return found


def mirrored_walls(grid: Grid, walls: Walls, symmetry: Symmetry) -> Walls:
    """Some walls, together with all their images."""
    for _ in range(3 if symmetry is Symmetry.QUARTER_TURN else 1):
        walls = walls.joined(_moved_walls(grid, walls, partial(symmetry.partner, grid), grid))
    return walls


def unmirrored(place: Place, puzzle: Puzzle, symmetry: Symmetry) -> set[Cell]:
    """The empty places that need a clue for the layout to have a symmetry."""
    clued = {cell for cell, _ in puzzle.clues if place is not Place.ROOM}
    return {at for cell in clued for at in orbit(place, puzzle.grid, symmetry, cell)} - clued


def _is_parted(puzzle: Puzzle, walls: Walls, first: Cell, second: Cell) -> bool:
    grid = puzzle.grid
    pair = grid.mask([first, second])
    if any(between := walls_inside(grid, pair)):
        return not any(between.without(walls))
    return not any(room & pair == pair for room in puzzle.rooms)


def _moved_place(place: Place, position: Cell, move: Move) -> Cell:
    row, col = position
    if place is Place.POINT:
        first, second = move(position), move((row + 1, col + 1))
        return min(first[0], second[0]), min(first[1], second[1])
    if place is Place.MARGIN:
        first, second = move(position), move((max(row, 0), max(col, 0)))
        return (first[0], -1) if first[0] == second[0] else (-1, first[1])
    return move(position)


def _pointed(clue: Clue, move: Move) -> Clue:
    row, col = move((0, 0))
    ways = {(row + down, col + right): way for way, (down, right) in STEPS.items()}
    return tuple(ways[move(STEPS[str(entry)])] if entry in STEPS else entry for entry in clue)


def _moved_walls(grid: Grid, walls: Walls, move: Move, new: Grid) -> Walls:
    pairs = (new.mask(map(move, grid.cells_of(pair))) for pair in walls.pairs(grid))
    return reduce(Walls.joined, (walls_inside(new, pair) for pair in pairs), Walls())
