"""Answers as rows of text, one character a cell. The genre's marking chooses the characters."""

from collections.abc import Mapping, Sequence

from tapa_engine.board.grid import Bitboard, Cell, Grid, lowest
from tapa_engine.board.puzzle import Marks
from tapa_engine.errors import PuzzleError, place_name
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
    return marking.from_signs(_signs_in(answer, marking.grid, marking.signs, "answer"))


def read_marks(problem: Problem, rows: Sequence[str]) -> Marks:
    """A board in progress. A `?` is a note where the genre has notes, and otherwise a clue."""
    marking = problem.marking
    signs = _signs_in(rows, problem.grid, marking.signs + "x?", "marks")
    if marking.look != "note":
        signs = {cell: sign for cell, sign in signs.items() if sign != "?"}
    marks, given = marks_from_signs(problem, signs), problem.model.given
    if clashes := (marks.on & given.off) | (marks.off & given.on):
        place = place_name(problem.grid.cell(lowest(clashes)))
        raise PuzzleError(Say("formats.mark-on-a-given", place=place))
    return marks


def _signs_in(text: Sequence[str], grid: Grid, allowed: str, kind: str) -> dict[Cell, str]:
    rows, what = text.split() if isinstance(text, str) else text, Say(f"formats.the.{kind}")
    if not isinstance(rows, Sequence) or not all(isinstance(row, str) for row in rows):
        raise PuzzleError(Say("formats.rows-not-strings", what=what))
    if len(rows) != grid.rows:
        found = Say("words.rows", count=len(rows))
        raise PuzzleError(Say("formats.rows-height", what=what, rows=found, height=grid.rows))
    signs = {}
    for row, line in enumerate(rows):
        if len(line) != grid.cols:
            found = Say("words.cells", count=len(line))
            raise PuzzleError(
                Say("formats.rows-width", what=what, row=row + 1, cells=found, width=grid.cols)
            )
        for col, sign in enumerate(line):
            if sign in allowed:
                signs[row, col] = sign
            elif sign != ".":
                place, choices = place_name((row, col)), any_of(allowed)
                raise PuzzleError(
                    Say(
                        "formats.rows-sign",
                        what=what,
                        place=place,
                        given=quoted(sign),
                        signs=choices,
                    )
                )
    return signs


def marks_from_signs(problem: Problem, signs: Mapping[Cell, str]) -> Marks:
    """A board in progress has the signs of an answer, `x` for a dot and `?` for a note."""
    grid, marking = problem.grid, problem.marking
    entered = marking.from_signs({at: s for at, s in signs.items() if s not in ".x?"})
    noted, dots = (grid.mask(at for at, s in signs.items() if s == sign) for sign in "?x")
    given = problem.model.given
    return Marks((entered | noted) & ~given.on, dots & ~given.off)


def write_marks(problem: Problem, marks: Marks) -> tuple[str, ...]:
    grid, signs = problem.grid, signs_of_marks(problem, marks)
    return tuple("".join(signs.get(cell, ".") for cell in row) for row in grid.lines()[: grid.rows])


def signs_of_marks(problem: Problem, marks: Marks) -> dict[Cell, str]:
    grid, marking = problem.grid, problem.marking
    signs = dict.fromkeys(grid.cells_of(marks.off & marking.playable), "x")
    signs |= dict.fromkeys(grid.cells_of(marks.on & marking.playable), "?")
    return signs | marking.to_signs(marks.on & problem.model.variables)
