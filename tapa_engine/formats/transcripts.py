"""A puzzle as it was read from a picture, with what was in doubt."""

from typing import NamedTuple

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Marks, Puzzle


class Doubt(NamedTuple):
    cell: Cell
    side: str = ""
    """For a wall, `right` or `down`."""
    clues: tuple[Clue | None, ...] = ()
    """What the cell may hold, the likeliest first."""
    is_settled: bool = False
    """Whether the puzzle has one answer as it was read, and not with this place read otherwise."""


class Backdrop(NamedTuple):
    """The picture's grid, straightened."""

    width: int
    height: int
    rgba: bytes


class Transcript(NamedTuple):
    puzzle: Puzzle
    marks: Marks
    doubts: tuple[Doubt, ...]
    has_one_answer: bool
    backdrop: Backdrop
