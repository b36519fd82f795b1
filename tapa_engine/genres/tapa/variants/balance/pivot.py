"""How the pivot is written, drawn and moved."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.errors import PuzzleError
from tapa_engine.genres.tapa.notation import TapaNotation
from tapa_engine.notation.codecs import Body
from tapa_engine.notation.glyphs import CELL
from tapa_engine.notation.notation import ORNAMENT_HEIGHT, Ornament
from tapa_engine.notation.number_codecs import read_hex, write_hex
from tapa_engine.words.say import Say


class PivotNotation(TapaNotation):
    """Tapa's notation, with the pivot first in a link and on a line of its own in text."""

    def blank(self, genre: str, rows: int, cols: int) -> Puzzle:
        if cols < 2:
            raise PuzzleError(Say("tapa-balance.too-narrow"))
        return Puzzle(genre, rows, cols, pivot=cols)

    def decoded(self, blank: Puzzle, body: Body) -> Puzzle:
        return super().decoded(_with_pivot(blank, read_hex(body.take(), body)), body)

    def to_link(self, puzzle: Puzzle) -> str:
        return write_hex(puzzle.pivot) + super().to_link(puzzle)

    def read_extras(self, puzzle: Puzzle, text: str) -> Puzzle:
        stated = re.search(r"(?im)^\W{0,9}pivot\W{1,9}([0-9]{1,3})([.,]50?|[.,]0)?\W*?$", text)
        if not stated:
            raise PuzzleError(Say("tapa-balance.no-pivot"))
        pivot = 2 * int(stated[1])
        if "5" in (stated[2] or ""):
            pivot += 1
        return _with_pivot(puzzle, pivot)

    def ornament(self, puzzle: Puzzle) -> Ornament:
        x, y = puzzle.pivot * CELL // 2, puzzle.rows * CELL
        drawing = (
            f'<path class="plumb-line" d="M{x} 0v{y}"/>'
            f'<path class="pivot" d="M{x} {y + 1}l11 {ORNAMENT_HEIGHT}h-22z"/>'
        )
        column, in_middle = divmod(puzzle.pivot, 2)
        if in_middle:
            spoken = Say("tapa-balance.pivot-under", column=column + 1)
        else:
            spoken = Say("tapa-balance.pivot-after", column=column)
        return Ornament(drawing, spoken, puzzle.pivot / 2, Say("tapa-balance.pivot"))

    def adjustments(self) -> Mapping[str, Callable[[Puzzle], Puzzle]]:
        return {
            "tapa-balance.pivot-left": partial(with_pivot_moved, by=-1),
            "tapa-balance.pivot-right": partial(with_pivot_moved, by=1),
        }

    def write_extras(self, puzzle: Puzzle) -> list[str]:
        return [f"pivot {puzzle.pivot / 2:g}"]


def pivot_places(puzzle: Puzzle) -> range:
    """Where a pivot may stand: under each inner grid line, and the middle of each inner column."""
    return range(2, 2 * puzzle.cols - 1)


def with_pivot_moved(puzzle: Puzzle, by: int) -> Puzzle:
    """The puzzle with its pivot moved by some half cells, if it may stand there."""
    pivot = puzzle.pivot + by
    return replace(puzzle, pivot=pivot if pivot in pivot_places(puzzle) else puzzle.pivot)


def _with_pivot(puzzle: Puzzle, pivot: int) -> Puzzle:
    if pivot not in pivot_places(puzzle):
        raise PuzzleError(Say("tapa-balance.misplaced", at=f"{pivot / 2:g}", last=puzzle.cols - 1))
    return replace(puzzle, pivot=pivot)
