"""Small pieces of English."""

from collections.abc import Sequence
from datetime import date

from tapa_engine.board.directions import STEPS
from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Puzzle, clue_text
from tapa_engine.words.reader import written

MOST_NAMED = 8


def cell_name(cell: Cell) -> str:
    return f"R{cell[0] + 1}C{cell[1] + 1}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """
    >>> listed(["a", "b", "c"])
    'a, b and c'
    """
    items = [written(item) for item in items]
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def names(grid: Grid, mask: Bitboard) -> str:
    named = [cell_name(cell) for cell in grid.cells_of(mask)]
    if len(named) > MOST_NAMED:
        named[MOST_NAMED // 2 :] = [f"{len(named) - MOST_NAMED // 2} more cells"]
    return listed(named)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def colour_field(shaded: bool) -> str:
    """For a template, or the message of a violation."""
    return "{shaded}" if shaded else "{white}"


def clue_name(puzzle: Puzzle, clues: Bitboard) -> str:
    clue = clues.bit_count() == 1 and dict(puzzle.clues).get(puzzle.grid.cell(clues))
    if clue and len(clue) == 2 and clue[1] in STEPS:
        clue = clue[0], "pointing", clue[1]
    return f"the {clue_text(clue) if clue else 'clue'} at {names(puzzle.grid, clues)}"


def ways(number: int) -> str:
    """To stand between "can be done in" and what follows from that."""
    if number == 1:
        return "only one way, so"
    return f"{number} ways, and in {'both' if number == 2 else 'all of them'}"


def uncapitalised(text: str) -> str:
    """For a sentence that goes on from another. A cell's name keeps its R."""
    return text if text[1:2].isdigit() else text[:1].lower() + text[1:]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def stopped(name: str) -> str:
    """
    >>> stopped("Bridge"), stopped("Whose island?")
    ('Bridge.', 'Whose island?')
    """
    return name if name.endswith("?") else f"{name}."


def spoken_date(day: str, today: date) -> str:
    """Like 25 Dec, with the year if it is not this one."""
    try:
        when = date.fromisoformat(day)
    except ValueError:
        return day
    return f"{when.day} {when:%b}" + ("" if when.year == today.year else f" {when.year}")
