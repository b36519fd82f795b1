"""How Tapa clues are written, in links and in grid text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations_with_replacement

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Puzzle, clue_text, stated
from tapa_engine.errors import PuzzleError, place_name
from tapa_engine.notation.codecs import BASE36, Body, Codec, GapCodec
from tapa_engine.notation.notation import Notation
from tapa_engine.words.say import Say

_PACKINGS = {2: (360, 6), 3: (396, 4), 4: (460, 2)}
"""For each count of entries: its first two-character number, and the base of its digits."""

_FOUR_ONES = (1, 1, 1, 1)


def _read_token(first: str, body: Body) -> Clue:
    if first in "012345678":
        return (int(first),)
    if first in "9.":
        return _FOUR_ONES if first == "9" else (None,)
    if first not in "abcd":
        raise body.refuse(first)
    second = body.take()
    if second in BASE36:
        for length, (start, base) in _PACKINGS.items():
            if 0 <= (number := int(first + second, 36) - start) < base**length:
                digits = (number // base**place % base for place in reversed(range(length)))
                return tuple(digit or None for digit in digits)
    raise body.refuse(first + second)


def _write_token(clue: Clue) -> str:
    if clue == _FOUR_ONES:
        return "9"
    if len(clue) == 1:
        return clue_text(clue).replace("?", ".")
    start, base = _PACKINGS[len(clue)]
    if any(not 0 < entry < base for entry in stated(clue)):
        raise PuzzleError(Say("tapa.not-in-a-link", clue=clue_text(clue)))
    number = start + sum(int(entry or 0) * base**place for place, entry in enumerate(clue[::-1]))
    return BASE36[number // 36] + BASE36[number % 36]


TAPA_CODEC = GapCodec(BASE36[16:], _read_token, _write_token)


@dataclass(frozen=True, kw_only=True)
class TapaNotation(Notation):
    codec: Codec = TAPA_CODEC
    numbers: range = range(9)
    hidden: str = "?"
    spellings: Mapping[str, str] = field(default_factory=lambda: {"9": "?"})

    def values(self, largest: int) -> list[Clue]:
        lists = (c for n in (2, 3, 4) for c in combinations_with_replacement(range(1, 6), n))
        return [
            *((n,) for n in range(9)),
            *(clue for clue in lists if sum(clue) + len(clue) <= 8),
        ]

    def from_link(self, blank: Puzzle, body: str) -> Puzzle:
        return self.decoded(blank, Body(body))

    def decoded(self, blank: Puzzle, body: Body) -> Puzzle:
        values = self.codec.read(body, blank.rows * blank.cols)
        clues = {divmod(slot, blank.cols): clue for slot, clue in values.items()}
        return replace(self.with_clues(blank, clues), as_written=tuple(clues.items()))

    def read_clue(self, token: str) -> Clue | None:
        if not re.fullmatch(r"0|[1-8?]([ ,.;/]{0,2}[1-8?]){0,3}", token):
            return None
        return tuple(None if entry == "?" else int(entry) for entry in re.findall(r"[\d?]", token))

    def write_clue(self, clue: Clue) -> str:
        return clue_text(clue, ",")

    def with_clues(self, blank: Puzzle, clues: Mapping[Cell, Clue]) -> Puzzle:
        for cell, clue in clues.items():
            if None in clue and not self.hidden:
                raise PuzzleError(Say("tapa.no-hidden-entries", place=place_name(cell)))
        return super().with_clues(blank, {cell: _rising(clue) for cell, clue in clues.items()})


def _rising(clue: Clue) -> Clue:
    """A clue with its numbers in rising order, and each ? after them."""
    return *sorted(stated(clue)), *[None] * clue.count(None)
