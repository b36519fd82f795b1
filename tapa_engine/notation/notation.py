"""How givens are written in links and grid text, for any genre that describes its clues."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tapa_engine.board.directions import LETTERS
from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Place, Puzzle, clue_text
from tapa_engine.board.rooms import number_cell
from tapa_engine.errors import PuzzleError, place_name
from tapa_engine.notation.codecs import HIDDEN, Body, Codec, read_walls, write_walls
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.number_codecs import HEX
from tapa_engine.words.say import Say, Text, quoted

PUZZ_LINK = "https://puzz.link/p"
MIRROR = "https://pzprxs.vercel.app/p"
"""It has the newest genres, which puzz.link itself may lack."""
LARGEST_NUMBER = 10_000
ORNAMENT_HEIGHT = 16
_DRAWN = {
    sign: name
    for name, signs in {
        **{"up": "↑^", "down": "↓v", "left": "←<", "right": "→>", "star": "★☆"},
        **{"circle": "○◯●", "square": "□■", "triangle": "△▲", "cross": "×✕"},
    }.items()
    for sign in signs
}
"""What people type instead of our letters."""


class Ornament(NamedTuple):
    """A given that stands under the board."""

    drawing: str
    """SVG in the board's coordinates, at most `ORNAMENT_HEIGHT` below it."""
    spoken: Text
    position: float
    """In cells from the left edge, for a terminal."""
    name: Text


def numbers_from(least: int) -> range:
    return range(least, LARGEST_NUMBER + 1)


@dataclass(frozen=True, kw_only=True)
class Notation:
    codec: Codec = HEX
    numbers: range = range(0)
    hidden: str = ""
    """The tokens for a clue with no stated number, the one that we write first."""
    symbols: Mapping[str, str] = field(default_factory=dict)
    """Tokens for clues that are not numbers, with the names that `glyphs` draws."""
    arrows: bool = False
    """Whether each number has a direction."""
    place: Place = Place.CELL
    rooms: bool = False
    frame: str = ""
    """The glyph that each number is drawn inside, if any."""
    host: str = ""
    """Another site that plays the genre, from the same links."""
    refused_flags: Mapping[str, Text] = field(default_factory=dict)
    """The letters by which a link asks for other rules or an older encoding, and what each is."""
    file: FileForm = field(default=FileForm())
    """Its pzprv3 file, if it has a `host`."""
    square: bool = False
    fills_cells: bool = False
    """Whether grid text has something in every cell."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    """Characters that other programs' grids have in place of ours."""

    @property
    def signs(self) -> str:
        """What a setter can type into a cell."""
        digits = "".join(map(str, range(10) if len(self.numbers) > 9 else self.numbers))
        directions = "".join(LETTERS) if self.arrows else ""
        return digits + self.hidden[:1] + "".join(self.symbols) + directions

    def values(self, largest: int) -> list[Clue]:
        """The clues that a place could hold. Only a frame makes one with no number worth having."""
        numbers = [str(number) for number in self.numbers[: largest + 1] if number <= largest]
        tokens = [number + way for number in numbers for way in (LETTERS if self.arrows else [""])]
        tokens += self.symbols
        if self.frame:
            tokens += self.hidden[:1]
        return list(filter(None, map(self.read_clue, tokens)))

    def blank(self, genre: str, rows: int, cols: int) -> Puzzle:
        """A puzzle with no clues, and with whatever else the genre must always have."""
        puzzle = Puzzle(genre, rows, cols)
        return replace(puzzle, rooms=(puzzle.grid.cells,)) if self.rooms else puzzle

    def from_link(self, blank: Puzzle, body: str) -> Puzzle:
        return self.checked(self.decoded(blank, Body(body)))

    def checked(self, puzzle: Puzzle) -> Puzzle:
        """The same puzzle, unless it has a clue that the genre does not."""
        for cell, clue in puzzle.clues:
            if self.read_clue(self.write_clue(clue)) != clue:
                raise PuzzleError(
                    Say(
                        "notation.not-a-clue", place=place_name(cell), token=quoted(clue_text(clue))
                    )
                )
        return puzzle

    def decoded(self, blank: Puzzle, body: Body) -> Puzzle:
        """All that a link says, whether or not the genre allows it."""
        if self.rooms:
            blank = blank.with_walls(read_walls(body, blank.grid))
        slots = self._slots(blank)
        clues = self.codec.read(body, len(slots))
        return self.with_clues(blank, {slots[slot]: clue for slot, clue in clues.items()})

    def to_link(self, puzzle: Puzzle) -> str:
        slots, clues = self._slots(puzzle), dict(puzzle.as_written or puzzle.clues)
        placed = {slot: clues[cell] for slot, cell in enumerate(slots) if cell in clues}
        body = self.codec.write(placed, len(slots))
        return write_walls(puzzle.walls, puzzle.grid) + body if self.rooms else body

    def read_clue(self, token: str) -> Clue | None:
        """The clue that a token of grid text stands for, or None if it is not one."""
        token = token.lower()
        if name := _DRAWN.get(token[-1:]):
            spelt = self.write_clue((name,))
            token = token[:-1] + (self.hidden[:1] if spelt == name == self.frame else spelt)
        if token in self.symbols:
            return (self.symbols[token],)
        pointing: Clue = ()
        if self.arrows:
            if token[-1:] not in LETTERS:
                return None
            token, pointing = token[:-1], (LETTERS[token[-1]],)
        if len(token) == 1 and token in self.hidden:
            return *HIDDEN, *pointing
        is_number = re.fullmatch(r"[0-9]{1,5}", token) and int(token) in self.numbers
        return (int(token), *pointing) if is_number else None

    def read_typed(self, token: str) -> Clue | None:
        """As `read_clue`, with the spellings that other programs use."""
        return self.read_clue("".join(self.spellings.get(sign, sign) for sign in token))

    def write_clue(self, clue: Clue) -> str:
        names = {**(LETTERS if self.arrows else {}), **self.symbols}
        tokens: dict[object, str] = {name: token for token, name in names.items()}
        tokens[None] = self.hidden[:1] or "?"
        return "".join(tokens.get(entry, str(entry)) for entry in clue)

    def read_extras(self, puzzle: Puzzle, text: str) -> Puzzle:
        """Add the givens that grid text states outside its grid."""
        return puzzle

    def write_extras(self, puzzle: Puzzle) -> list[str]:
        return []

    def ornament(self, puzzle: Puzzle) -> Ornament | None:
        return None

    def adjustments(self) -> Mapping[str, Callable[[Puzzle], Puzzle]]:
        """The editor's buttons for givens that are neither clues nor rooms, by their entries."""
        return {}

    def with_clues(self, blank: Puzzle, clues: Mapping[Cell, Clue]) -> Puzzle:
        """The puzzle with exactly these clues, their entries in any order."""
        if self.place is Place.ROOM:
            clues = _one_for_each_room(blank, clues)
        return replace(blank, clues=tuple(sorted(clues.items())), as_written=())

    def _slots(self, puzzle: Puzzle) -> list[Cell]:
        if self.place is Place.ROOM:
            return [number_cell(puzzle.grid, room) for room in puzzle.rooms]
        return [cell for line in self.place.lines(puzzle.rows, puzzle.cols) for cell in line]


ROOM_NUMBERS = Notation(
    numbers=numbers_from(0), hidden="?", place=Place.ROOM, rooms=True, file=FileForm(has_walls=True)
)


def _one_for_each_room(puzzle: Puzzle, clues: Mapping[Cell, Clue]) -> dict[Cell, Clue]:
    grid, placed = puzzle.grid, {}
    clued = grid.mask(clues)
    for room in puzzle.rooms:
        if cells := grid.cells_of(room & clued):
            if len(cells) > 1:
                raise PuzzleError(
                    Say(
                        "notation.second-number",
                        place=place_name(cells[1]),
                        first=place_name(cells[0]),
                    )
                )
            placed[number_cell(grid, room)] = clues[cells[0]]
    return placed
