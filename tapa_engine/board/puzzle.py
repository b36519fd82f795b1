"""Puzzles and marks, as values."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Cell, Grid, grid_of
from tapa_engine.board.rooms import Rooms, Walls, rooms_within, walls_between
from tapa_engine.words.say import Say, Text

Clue = tuple[int | str | None, ...]
"""The entries printed in one place: numbers, the names of symbols, and None for a `?`."""

PlacedClues = tuple[tuple[Cell, Clue], ...]


class Place(Enum):
    """Where a genre's clues stand."""

    CELL = auto()
    ROOM = auto()
    POINT = auto()
    """A grid point takes the position of the cell north-west of it, so rows start at -1."""
    MARGIN = auto()
    """Row -1 is above the board, and column -1 is to its left."""
    NOWHERE = auto()

    def lines(self, rows: int, cols: int) -> list[list[Cell]]:
        """The positions, as grid text and links order them."""
        if self is Place.MARGIN:
            return [[(-1, col) for col in range(cols)], [(row, -1) for row in range(rows)]]
        first = -1 if self is Place.POINT else 0
        lines = range(first, 0 if self is Place.NOWHERE else rows)
        return [[(row, col) for col in range(first, cols)] for row in lines]


@dataclass(frozen=True, slots=True)
class Puzzle:
    """What the setter gives. Clues are in reading order, their entries as the genre shows them."""

    genre: str
    rows: int
    cols: int
    clues: PlacedClues = ()
    pivot: int = 0
    """Where a genre has a pivot under the board: its distance from the left edge in half cells."""
    rooms: Rooms = ()
    loose_walls: Walls = field(default=Walls(), repr=False)
    """Walls that lie inside a room, and so enclose nothing."""
    as_written: PlacedClues = field(default=(), compare=False, repr=False)
    """The clues with their entries in the source's order, so that a link is written as it came."""
    style: str = field(default="", compare=False, repr=False)
    """Only a puzzle that the generator has just made has one."""
    title: str = field(default="", compare=False, repr=False)
    author: str = field(default="", compare=False, repr=False)
    rules: str = field(default="", compare=False, repr=False)
    """The setter's own words for them."""
    has_other_rules: bool = field(default=False, repr=False)
    """Whether it is meant for rules that are not its genre's. Only the page opens such a puzzle."""

    @property
    def grid(self) -> Grid:
        return grid_of(self.rows, self.cols)

    @property
    def byline(self) -> Text:
        return byline(self.title, self.author)

    @property
    def walls(self) -> Walls:
        """Every border that is drawn: between two rooms, or loose inside one."""
        return walls_between(self.grid, self.rooms).joined(self.loose_walls)

    def with_walls(self, walls: Walls) -> "Puzzle":
        """The same clues, in the rooms that these walls enclose."""
        rooms = rooms_within(self.grid, walls)
        loose = walls.without(walls_between(self.grid, rooms))
        return replace(self, rooms=rooms, loose_walls=loose)

    def with_clues(self, clues: PlacedClues) -> "Puzzle":
        """`dataclasses.replace` is too slow for the generator."""
        rest = self.pivot, self.rooms, self.loose_walls
        return Puzzle(self.genre, self.rows, self.cols, clues, *rest)

    @property
    def clue_cells(self) -> Bitboard:
        return self.grid.mask([cell for cell, _ in self.clues])

    @property
    def numbers(self) -> dict[Cell, int]:
        """The clues that start with a stated number."""
        return {cell: clue[0] for cell, clue in self.clues if isinstance(clue[0], int)}

    def cells_with(self, entry: int | str | None) -> Bitboard:
        return self.grid.mask([cell for cell, clue in self.clues if entry in clue])


class Marks(NamedTuple):
    """A board in progress: the variables known to be on (shaded) and off (white)."""

    on: Bitboard = 0
    off: Bitboard = 0

    @property
    def known(self) -> Bitboard:
        """The variables that have either mark."""
        return self.on | self.off

    def agree_with(self, answer: Bitboard) -> bool:
        return not (self.on & ~answer or self.off & answer)

    def joined(self, other: "Marks") -> "Marks":
        return Marks(self.on | other.on, self.off | other.off)

    def within(self, mask: Bitboard) -> "Marks":
        return Marks(self.on & mask, self.off & mask)

    def toggled(self, change: "Marks") -> "Marks":
        return Marks(self.on ^ change.on, self.off ^ change.off)


def byline(title: str, author: str) -> Text:
    if not author:
        return title
    return Say("words.byline" if title else "words.by", title=title, author=author)


def clue_text(clue: Clue, separator: str = " ") -> str:
    """A clue as people write it.

    >>> clue_text((1, 5, None))
    '1 5 ?'
    """
    return separator.join("?" if entry is None else str(entry) for entry in clue)


def stated(clue: Clue) -> tuple[int, ...]:
    """The numbers that are not hidden."""
    return tuple(entry for entry in clue if isinstance(entry, int))
