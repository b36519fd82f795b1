"""How Tapa clues are written, in links and in grid text."""

import re
from collections.abc import Mapping
from dataclasses import replace

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Puzzle, clue_text
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.layers import BASE36, Body, GapLayer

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
                return tuple(number // base**place % base or None for place in range(length))[::-1]
    raise body.refuse(first + second)


def _write_token(clue: Clue) -> str:
    if clue == _FOUR_ONES:
        return "9"
    if len(clue) == 1:
        return clue_text(clue).replace("?", ".")
    start, base = _PACKINGS[len(clue)]
    if any(entry is not None and not 0 < entry < base for entry in clue):
        raise PuzzleError(f"A link cannot hold the clue {clue_text(clue)}, which fits no ring.")
    number = start + sum((entry or 0) * base**place for place, entry in enumerate(clue[::-1]))
    return BASE36[number // 36] + BASE36[number % 36]


TAPA_LAYER = GapLayer(BASE36[16:], _read_token, _write_token)


class TapaNotation:
    def __init__(self, *, hidden_entries: bool = True) -> None:
        self.signs = "012345678?" if hidden_entries else "012345678"

    def blank(self, genre: str, rows: int, cols: int) -> Puzzle:
        return Puzzle(genre, rows, cols)

    def from_link(self, blank: Puzzle, body: str) -> Puzzle:
        return self._read_clues(blank, Body(body))

    def _read_clues(self, blank: Puzzle, body: Body) -> Puzzle:
        values = TAPA_LAYER.read(body, blank.rows * blank.cols)
        clues = {divmod(slot, blank.cols): clue for slot, clue in values.items()}
        return replace(self.with_clues(blank, clues), as_written=tuple(clues.items()))

    def to_link(self, puzzle: Puzzle) -> str:
        clues = puzzle.as_written or puzzle.clues
        values = {row * puzzle.cols + col: clue for (row, col), clue in clues}
        return TAPA_LAYER.write(values, puzzle.rows * puzzle.cols)

    def read_clue(self, token: str) -> Clue | None:
        if not re.fullmatch(r"0|[1-8?]([ ,.;/]{0,2}[1-8?]){0,3}", token):
            return None
        return tuple(None if entry == "?" else int(entry) for entry in re.findall(r"[\d?]", token))

    def write_clue(self, clue: Clue) -> str:
        return clue_text(clue, ",")

    def read_notes(self, puzzle: Puzzle, text: str) -> Puzzle:
        return puzzle

    def write_notes(self, puzzle: Puzzle) -> list[str]:
        return []

    def with_clues(self, blank: Puzzle, clues: Mapping[Cell, Clue]) -> Puzzle:
        for (row, col), clue in clues.items():
            if None in clue and "?" not in self.signs:
                raise PuzzleError(f"At row {row + 1}, column {col + 1}: this genre has no ? clues.")
        placed = tuple((cell, _rising(clues[cell])) for cell in sorted(clues))
        return replace(blank, clues=placed, as_written=())


def _rising(clue: Clue) -> Clue:
    return tuple(sorted(clue, key=lambda entry: (entry is None, entry)))
