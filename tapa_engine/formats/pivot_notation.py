"""Tapa clues, and a pivot under the board."""

import re
from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.layers import Body
from tapa_engine.formats.number_layers import read_hex, write_hex
from tapa_engine.formats.tapa_notation import TapaNotation


class PivotNotation(TapaNotation):
    def blank(self, genre: str, rows: int, cols: int) -> Puzzle:
        if cols < 2:
            raise PuzzleError("A board with a pivot needs at least two columns.")
        return Puzzle(genre, rows, cols, pivot=cols)

    def decoded(self, blank: Puzzle, body: Body) -> Puzzle:
        return super().decoded(_with_pivot(blank, read_hex(body.take(), body)), body)

    def to_link(self, puzzle: Puzzle) -> str:
        return write_hex(puzzle.pivot) + super().to_link(puzzle)

    def read_notes(self, puzzle: Puzzle, text: str) -> Puzzle:
        stated = re.search(r"(?im)^\W{0,9}pivot\W{1,9}([0-9]{1,3})([.,]50?|[.,]0)?\W*?$", text)
        if not stated:
            raise PuzzleError(
                "The pivot is missing: add a line such as “pivot 4” (after column 4) "
                "or “pivot 3.5” (under the middle of column 4)."
            )
        return _with_pivot(puzzle, 2 * int(stated[1]) + ("5" in (stated[2] or "")))

    def write_notes(self, puzzle: Puzzle) -> list[str]:
        return [f"pivot {puzzle.pivot / 2:g}"]


def _with_pivot(puzzle: Puzzle, pivot: int) -> Puzzle:
    if pivot not in puzzle.pivot_places:
        raise PuzzleError(
            f"The pivot at {pivot / 2:g} is not under an inner line or column: "
            f"it may lie from 1 to {puzzle.cols - 1}."
        )
    return replace(puzzle, pivot=pivot)
