"""The codecs that a link's body is made of."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from tapa_engine.board.grid import Grid
from tapa_engine.board.puzzle import Clue
from tapa_engine.board.rooms import Walls
from tapa_engine.errors import PuzzleError
from tapa_engine.words.say import Say, quoted

BASE36 = "0123456789abcdefghijklmnopqrstuvwxyz"
HIDDEN: Clue = (None,)


class Body:
    """A link's body, read from left to right."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0

    def take(self, length: int = 1) -> str:
        if self.position + length > len(self.text):
            raise PuzzleError(Say("notation.link-cut-short"))
        self.position += length
        return self.text[self.position - length : self.position]

    def number(self, digits: str, base: int) -> int:
        """The value of digits that have just been taken."""
        if any(digit not in BASE36[:base] for digit in digits):
            raise self.refuse(digits)
        return int(digits, base)

    def refuse(self, token: str) -> PuzzleError:
        place = self.position - len(token) + 1
        return PuzzleError(Say("notation.link-damaged", token=quoted(token), place=place))


def _gap(gaps: str, length: int) -> str:
    whole, rest = divmod(max(length, 0), len(gaps))
    return gaps[-1] * whole + (gaps[rest - 1] if rest else "")


class Codec(Protocol):
    """A two-way codec for clues in numbered slots."""

    def read(self, body: Body, slots: int) -> dict[int, Clue]: ...

    def write(self, clues: Mapping[int, Clue], slots: int) -> str: ...


class GapCodec(NamedTuple):
    """A token for each clue. `gaps` are the characters for 1, 2, 3 ... empty slots."""

    gaps: str
    read_clue: Callable[[str, Body], Clue]
    write_clue: Callable[[Clue], str]

    def read(self, body: Body, slots: int) -> dict[int, Clue]:
        clues = {}
        slot = 0
        while slot < slots:
            character = body.take()
            if character in self.gaps:
                slot += self.gaps.index(character)
            else:
                clues[slot] = self.read_clue(character, body)
            slot += 1
        return clues

    def write(self, clues: Mapping[int, Clue], slots: int) -> str:
        tokens = []
        next_slot = 0
        for slot in sorted(clues):
            tokens += [_gap(self.gaps, slot - next_slot), self.write_clue(clues[slot])]
            next_slot = slot + 1
        return "".join(tokens) + _gap(self.gaps, slots - next_slot)

    def spelling(self, tokens: Mapping[str, Clue], gaps: str = "") -> "GapCodec":
        """This codec, with some one-character tokens given other meanings."""
        written = {clue: token for token, clue in reversed(list(tokens.items()))}
        return GapCodec(
            gaps or self.gaps,
            lambda first, body: tokens.get(first) or self.read_clue(first, body),
            lambda clue: written.get(clue) or self.write_clue(clue),
        )


class FoldedCodec(NamedTuple):
    """Five values, each token of which may also stand for one or two empty slots after it."""

    values: tuple[Clue, ...]

    def read(self, body: Body, slots: int) -> dict[int, Clue]:
        clues = {}
        slot = 0
        while slot < slots:
            character = body.take()
            if character == ".":
                clues[slot] = HIDDEN
            elif (code := body.number(character, 36)) < 15:
                clues[slot] = self.values[code % 5]
                slot += code // 5
            elif code == 15:
                raise body.refuse(character)
            else:
                slot += code - 16
            slot += 1
        return clues

    def write(self, clues: Mapping[int, Clue], slots: int) -> str:
        tokens = []
        next_slot = 0
        for slot in sorted(clues):
            tokens.append(_gap(BASE36[16:], slot - next_slot))
            if clues[slot] == HIDDEN:
                folded, token = 0, "."
            else:
                folded = 0 if slot + 1 in clues else 1 if slot + 2 in clues else 2
                token = BASE36[self.values.index(clues[slot]) + 5 * folded]
            tokens.append(token)
            next_slot = slot + 1 + folded
        return "".join(tokens) + _gap(BASE36[16:], slots - next_slot)


class BitCodec(NamedTuple):
    """Five slots to a character. A set bit is the one clue that there is."""

    clue: Clue

    def read(self, body: Body, slots: int) -> dict[int, Clue]:
        digits = "".join(f"{body.number(body.take(), 32):05b}" for _ in range(0, slots, 5))
        return {slot: self.clue for slot, digit in enumerate(digits[:slots]) if digit == "1"}

    def write(self, clues: Mapping[int, Clue], slots: int) -> str:
        return "".join(
            BASE36[sum(16 >> place for place in range(5) if first + place in clues)]
            for first in range(0, slots, 5)
        )


_WALL = BitCodec(("wall",))


def read_walls(body: Body, grid: Grid) -> Walls:
    east = _WALL.read(body, grid.rows * (grid.cols - 1))
    south = _WALL.read(body, (grid.rows - 1) * grid.cols)
    return Walls(
        grid.mask(divmod(slot, grid.cols - 1) for slot in east),
        grid.mask(divmod(slot, grid.cols) for slot in south),
    )


def write_walls(walls: Walls, grid: Grid) -> str:
    shapes = (walls.east, grid.rows, grid.cols - 1), (walls.south, grid.rows - 1, grid.cols)
    return "".join(
        _WALL.write({row * cols + col: _WALL.clue for row, col in grid.cells_of(mask)}, rows * cols)
        for mask, rows, cols in shapes
    )
