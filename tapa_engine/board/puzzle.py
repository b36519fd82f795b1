"""Puzzles and marks, as values."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tapa_engine.board.grid import Cell, Grid, grid_of

Clue = tuple[int | None, ...]
"""The entries printed in one cell. None is a `?`."""

PlacedClues = tuple[tuple[Cell, Clue], ...]


@dataclass(frozen=True, slots=True)
class Puzzle:
    """What the setter gives. Clues are in reading order, their entries as the genre shows them."""

    genre: str
    rows: int
    cols: int
    clues: PlacedClues = ()
    pivot: int = 0
    """Where a genre has a pivot under the board: its distance from the left edge in half cells."""
    as_written: PlacedClues = field(default=(), compare=False, repr=False)
    """The clues with their entries in the source's order, so that a link is written as it came."""

    @property
    def grid(self) -> Grid:
        return grid_of(self.rows, self.cols)

    @property
    def pivot_places(self) -> range:
        """Under each inner grid line and the middle of each inner column."""
        return range(2, 2 * self.cols - 1)

    @property
    def clue_cells(self) -> int:
        return self.grid.mask([cell for cell, _ in self.clues])


class Marks(NamedTuple):
    """A board in progress: the variables known to be on (shaded) and off (white)."""

    on: int = 0
    off: int = 0

    def agree_with(self, answer: int) -> bool:
        return not (self.on & ~answer or self.off & answer)

    def joined(self, other: "Marks") -> "Marks":
        return Marks(self.on | other.on, self.off | other.off)

    def toggled(self, change: "Marks") -> "Marks":
        return Marks(self.on ^ change.on, self.off ^ change.off)


def clue_text(clue: Clue, separator: str = " ") -> str:
    """A clue as people write it.

    >>> clue_text((1, 5, None))
    '1 5 ?'
    """
    return separator.join("?" if entry is None else str(entry) for entry in clue)


def stated(clue: Clue) -> tuple[int, ...]:
    """The entries that are not hidden."""
    return tuple(entry for entry in clue if entry is not None)
