"""Answers as rows of text, one character a cell. The genre's marking chooses the characters."""

from collections.abc import Sequence

from tapa_engine.board.grid import Bitboard
from tapa_engine.errors import PuzzleError, quoted
from tapa_engine.marking.shading import Shading
from tapa_engine.wording import counted, listed


def write_answer(marking: Shading, answer: Bitboard) -> tuple[str, ...]:
    grid, signs = marking.grid, marking.to_signs(answer)
    rows = [["."] * grid.cols for _ in range(grid.rows)]
    for (row, col), sign in signs.items():
        rows[row][col] = sign
    return tuple(map("".join, rows))


def read_answer(marking: Shading, answer: Sequence[str]) -> Bitboard:
    grid = marking.grid
    rows = answer.split() if isinstance(answer, str) else answer
    if not isinstance(rows, Sequence) or not all(isinstance(row, str) for row in rows):
        raise PuzzleError("An answer is a sequence of strings, one for each row.")
    if len(rows) != grid.rows:
        raise PuzzleError(f"The answer has {counted(len(rows), 'row')}, not {grid.rows}.")
    signs = {}
    for row, line in enumerate(rows):
        if len(line) != grid.cols:
            raise PuzzleError(
                f"Row {row + 1} of the answer has {len(line)} cells, not {grid.cols}."
            )
        for col, character in enumerate(line):
            if character in marking.signs:
                signs[row, col] = character
            elif character != ".":
                raise PuzzleError(
                    f"Row {row + 1}, column {col + 1} of the answer is {quoted(character)}: "
                    f"write {listed(marking.signs, 'or')} for a marked cell and . for any other."
                )
    return marking.from_signs(signs)
