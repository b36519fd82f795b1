"""What a setter can tell Finish to leave as it is, beyond the givens themselves."""

from enum import StrEnum
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Place, Puzzle
from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Problem
from tapa_engine.words.say import Say


class Lock(StrEnum):
    PLACES = "places"
    """No clue is added, and each that hides its number gets one."""
    AREA = "area"
    """No clue is added in or beside the box round the draft's clues."""
    ROOMS = "rooms"
    """No wall is added."""


class Layout(NamedTuple):
    draft: Puzzle
    """The givens that stay."""
    needed: Bitboard = 0
    """The places that must have a clue."""
    barred: Bitboard = 0
    """Those that must have none."""
    has_its_rooms: bool = False

    def faults(self, puzzle: Puzzle) -> int:
        clues = puzzle.clue_cells
        count = ((self.needed & ~clues) | (self.barred & clues)).bit_count()
        return count + self.has_its_rooms * len(set(puzzle.rooms) - set(self.draft.rooms))


def locks_for(problem: Problem) -> list[Lock]:
    notation = problem.genre.notation
    has_a_layout = notation.place is Place.CELL and not notation.fills_cells
    able = {
        Lock.PLACES: has_a_layout and notation.hidden,
        Lock.AREA: has_a_layout,
        Lock.ROOMS: notation.rooms and notation.signs,
    }
    return [lock for lock in Lock if able[lock]]


def layout_of(problem: Problem, lock: Lock | None) -> Layout:
    draft, grid, clues = problem.puzzle, problem.grid, problem.puzzle.clue_cells
    if lock is None:
        return Layout(draft)
    if lock not in locks_for(problem):
        raise PuzzleError(Say("editor.no-such-lock", genre=problem.genre.title))
    if lock is Lock.ROOMS:
        return Layout(draft, has_its_rooms=True)
    if not clues:
        raise PuzzleError(Say("editor.nothing-to-lock"))
    if lock is Lock.PLACES:
        stated = tuple(placed for placed in draft.clues if placed[1] != (None,))
        return Layout(draft.with_clues(stated), clues, grid.cells & ~clues)
    rows, cols = zip(*grid.cells_of(grid.around(clues)), strict=True)
    return Layout(
        draft, barred=grid.rectangle((min(rows), min(cols)), (max(rows), max(cols))) & ~clues
    )
