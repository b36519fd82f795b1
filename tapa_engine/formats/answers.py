"""Answers as rows of text: `#` for a shaded cell and `.` for any other."""

from collections.abc import Sequence

from tapa_engine.board.grid import Grid
from tapa_engine.errors import PuzzleError, quoted
from tapa_engine.rules.wording import counted


def write_answer(grid: Grid, answer: int) -> tuple[str, ...]:
    digits = f"{answer:0{grid.layer_size}b}"[::-1].replace("1", "#").replace("0", ".")
    starts = (grid.index(row, 0) for row in range(grid.rows))
    return tuple(digits[start : start + grid.cols] for start in starts)


def read_answer(grid: Grid, answer: Sequence[str]) -> int:
    rows = answer.split() if isinstance(answer, str) else answer
    if not isinstance(rows, Sequence) or not all(isinstance(row, str) for row in rows):
        raise PuzzleError("An answer is a sequence of strings, one for each row.")
    if len(rows) != grid.rows:
        raise PuzzleError(f"The answer has {counted(len(rows), 'row')}, not {grid.rows}.")
    shaded = []
    for row, line in enumerate(rows):
        if len(line) != grid.cols:
            raise PuzzleError(
                f"Row {row + 1} of the answer has {len(line)} cells, not {grid.cols}."
            )
        for col, character in enumerate(line):
            if character == "#":
                shaded.append((row, col))
            elif character != ".":
                raise PuzzleError(
                    f"Row {row + 1}, column {col + 1} of the answer is {quoted(character)}: "
                    "write # for a shaded cell and . for any other."
                )
    return grid.mask(shaded)
