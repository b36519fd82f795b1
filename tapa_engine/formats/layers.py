"""The layers that a link's body is made of. docs/formats.md lists them for each rule set."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from tapa_engine.board.directions import STEPS
from tapa_engine.board.grid import Grid
from tapa_engine.board.puzzle import Clue, clue_text
from tapa_engine.board.rooms import Walls
from tapa_engine.errors import PuzzleError, quoted

BASE36 = "0123456789abcdefghijklmnopqrstuvwxyz"
HIDDEN: Clue = (None,)


class Body:
    """A link's body, read from left to right."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0

    def take(self, length: int = 1) -> str:
        if self.position + length > len(self.text):
            raise PuzzleError(
                "The link is incomplete: it ends before the board does. "
                "It may have been cut short when it was copied."
            )
        self.position += length
        return self.text[self.position - length : self.position]

    def number(self, digits: str, base: int) -> int:
        """The value of digits that have just been taken."""
        if any(digit not in BASE36[:base] for digit in digits):
            raise self.refuse(digits)
        return int(digits, base)

    def refuse(self, token: str) -> PuzzleError:
        place = self.position - len(token) + 1
        return PuzzleError(
            f"The link is damaged: {quoted(token)}, at character {place} after the size, "
            "has no meaning there."
        )


class Layer(Protocol):
    """A two-way codec for clues in numbered slots."""

    def read(self, body: Body, slots: int) -> dict[int, Clue]: ...

    def write(self, clues: Mapping[int, Clue], slots: int) -> str: ...


class GapLayer(NamedTuple):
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
            tokens += [self.gap(slot - next_slot), self.write_clue(clues[slot])]
            next_slot = slot + 1
        return "".join(tokens) + self.gap(slots - next_slot)

    def gap(self, length: int) -> str:
        whole, rest = divmod(max(length, 0), len(self.gaps))
        return self.gaps[-1] * whole + (self.gaps[rest - 1] if rest else "")

    def spelling(self, tokens: Mapping[str, Clue], gaps: str = "") -> "GapLayer":
        """This layer, with some one-character tokens given other meanings."""
        written = {clue: token for token, clue in reversed(list(tokens.items()))}
        return GapLayer(
            gaps or self.gaps,
            lambda first, body: tokens.get(first) or self.read_clue(first, body),
            lambda clue: written.get(clue) or self.write_clue(clue),
        )


class FoldedLayer(NamedTuple):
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
            tokens.append(HEX.gap(slot - next_slot))
            if clues[slot] == HIDDEN:
                folded, token = 0, "."
            else:
                folded = 0 if slot + 1 in clues else 1 if slot + 2 in clues else 2
                token = BASE36[self.values.index(clues[slot]) + 5 * folded]
            tokens.append(token)
            next_slot = slot + 1 + folded
        return "".join(tokens) + HEX.gap(slots - next_slot)


class BitLayer(NamedTuple):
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


_WALL = BitLayer(("wall",))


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


_LONG_HEX = {
    "-": (2, 0),
    "+": (3, 0),
    "=": (3, 4096),
    "@": (3, 8192),
    "%": (3, 8192),
    "*": (4, 12240),
    "$": (5, 77776),
}
"""For each prefix: the digits that follow, and what is added to them."""

_HEX_LIMITS = ((256, "-"), (4096, "+"), (8192, "="), (12240, "@"), (77776, "*"), (1126352, "$"))


def read_hex(first: str, body: Body) -> int:
    if first not in _LONG_HEX:
        return body.number(first, 16)
    length, offset = _LONG_HEX[first]
    return body.number(body.take(length), 16) + offset


def write_hex(number: int) -> str:
    if number < 16:
        return f"{number:x}"
    prefix = next(prefix for limit, prefix in _HEX_LIMITS if number < limit)
    length, offset = _LONG_HEX[prefix]
    return f"{prefix}{number - offset:0{length}x}"


def _number(clue: Clue) -> int:
    if not isinstance(clue[0], int):
        raise PuzzleError(f"A link cannot hold the clue {clue_text(clue)}.")
    return clue[0]


def _read_base36(first: str, body: Body) -> Clue:
    return (body.number(body.take(2) if first == "-" else first, 36),)


def _write_base36(clue: Clue) -> str:
    high, low = divmod(_number(clue), 36)
    return f"-{BASE36[high]}{BASE36[low]}" if high else BASE36[low]


_POINTING = ("nowhere", *STEPS)


def _read_arrow(first: str, body: Body) -> Clue:
    if first == "-":
        direction = _POINTING[body.number(body.take(), 5)]
        return body.number(body.take(3), 16), direction
    is_long, way = divmod(body.number(first, 10), 5)
    digits = body.take(1 + is_long)
    return None if digits == "." else body.number(digits, 16), _POINTING[way]


def _write_arrow(clue: Clue) -> str:
    way = _POINTING.index(str(clue[1]))
    if clue[0] is None:
        return f"{way}."
    number = _number(clue)
    return f"-{way}{number:03x}" if number > 255 else f"{way + 5 * (number > 15)}{number:x}"


HEX = GapLayer(
    BASE36[16:], lambda first, body: (read_hex(first, body),), lambda clue: write_hex(_number(clue))
).spelling({".": HIDDEN})
DIGIT = GapLayer(
    BASE36[10:], lambda first, body: (body.number(first, 10),), lambda clue: str(_number(clue))
).spelling({".": HIDDEN})
EVERY_CELL = GapLayer(".", _read_base36, _write_base36).spelling({"@": HIDDEN, "%": HIDDEN})
ARROW = GapLayer(BASE36[10:], _read_arrow, _write_arrow)
SMALL = FoldedLayer(tuple((number,) for number in range(5)))
