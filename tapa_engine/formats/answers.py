"""Answers as rows of text, one character a cell. The genre's marking chooses the characters."""

from collections.abc import Mapping, Sequence

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Marks
from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Problem
from tapa_engine.marking.shading import Shading
from tapa_engine.words.say import Say, any_of, quoted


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
        raise PuzzleError(Say("formats.answer-not-strings"))
    if len(rows) != grid.rows:
        raise PuzzleError(
            Say("formats.answer-height", rows=Say("words.rows", count=len(rows)), height=grid.rows)
        )
    signs = {}
    for row, line in enumerate(rows):
        if len(line) != grid.cols:
            raise PuzzleError(
                Say(
                    "formats.answer-width",
                    row=row + 1,
                    cells=Say("words.cells", count=len(line)),
                    width=grid.cols,
                )
            )
        for col, character in enumerate(line):
            if character in marking.signs:
                signs[row, col] = character
            elif character != ".":
                raise PuzzleError(
                    Say(
                        "formats.answer-sign",
                        row=row + 1,
                        column=col + 1,
                        given=quoted(character),
                        signs=any_of(marking.signs),
                    )
                )
    return marking.from_signs(signs)


def marks_from_signs(problem: Problem, signs: Mapping[Cell, str]) -> Marks:
    """A board in progress has the signs of an answer, `x` for a dot and `?` for a note."""
    grid, marking = problem.grid, problem.marking
    entered = marking.from_signs({at: s for at, s in signs.items() if s not in ".x?"})
    noted, dots = (grid.mask(at for at, s in signs.items() if s == sign) for sign in "?x")
    given = problem.model.given
    return Marks((entered | noted) & ~given.on, dots & ~given.off)


def signs_of_marks(problem: Problem, marks: Marks) -> dict[Cell, str]:
    grid, marking = problem.grid, problem.marking
    signs = dict.fromkeys(grid.cells_of(marks.off & marking.playable), "x")
    signs |= dict.fromkeys(grid.cells_of(marks.on & marking.playable), "?")
    return signs | marking.to_signs(marks.on & problem.model.variables)
