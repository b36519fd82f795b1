"""A player's marks, as a field of a link and as the end of grid text."""

import re
from string import ascii_lowercase

from tapa_engine.board.grid import Bit, bits
from tapa_engine.board.puzzle import Marks
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.answers import read_marks, write_marks
from tapa_engine.genre import Problem
from tapa_engine.words.say import Say

_DIGITS = "0" + ascii_lowercase
"""Each stands for three places, which are blank, on or off."""
_HEADING = re.compile(r"(?im)^[^\w\n]{0,9}marks[^\w\n]*$")


def marks_field(problem: Problem, marks: Marks) -> str:
    states = [1 if marks.on & bit else 2 if marks.off & bit else 0 for bit in _places(problem)]
    threes = zip(states[::3], [*states[1::3], 0], [*states[2::3], 0], strict=False)
    return "&marks=" + "".join(_DIGITS[a + 3 * b + 9 * c] for a, b, c in threes)


def read_marks_field(problem: Problem, text: str) -> Marks:
    places, masks = _places(problem), [0, 0, 0]
    if len(text) != (len(places) + 2) // 3 or text.lower().strip(_DIGITS):
        raise PuzzleError(Say("formats.marks-damaged"))
    for number, bit in enumerate(places):
        masks[_DIGITS.index(text[number // 3].lower()) // 3 ** (number % 3) % 3] |= bit
    return Marks(masks[1], masks[2])


def marks_section(problem: Problem, marks: Marks) -> str:
    return "\n".join(["marks", *write_marks(problem, marks), ""]) if any(marks) else ""


def without_marks_section(text: str) -> tuple[str, str]:
    before, *after = _HEADING.split(text, maxsplit=1)
    return before, "".join(after)


def read_marks_section(problem: Problem, text: str) -> Marks:
    """Its rows may be spaced out or quoted, as the grid above them may, and words may follow."""
    rows = [re.sub(r'[\s,;|">]', "", line).replace("-", ".") for line in text.splitlines()]
    rows = list(filter(None, rows))[: problem.grid.rows]
    return read_marks(problem, rows) if rows else Marks()


def _places(problem: Problem) -> list[Bit]:
    model = problem.model
    return list(bits((model.variables & ~model.given.known) | problem.marking.notes))
