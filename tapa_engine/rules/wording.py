"""Phrases that the sentences of all rules share."""

from collections.abc import Sequence

from tapa_engine.board.grid import Cell, Grid

MOST_NAMED = 8


def cell_name(cell: Cell) -> str:
    return f"R{cell[0] + 1}C{cell[1] + 1}"


def point_name(point: Cell) -> str:
    """A grid point, by a cell that it is a corner of.

    >>> point_name((-1, 2))
    'at the top right of R1C3'
    """
    row, col = point
    corner = f"{'top' if row < 0 else 'bottom'} {'left' if col < 0 else 'right'}"
    return f"at the {corner} of {cell_name((max(row, 0), max(col, 0)))}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """
    >>> listed(["a", "b", "c"])
    'a, b and c'
    """
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def names(grid: Grid, mask: int) -> str:
    named = [cell_name(cell) for cell in grid.cells_of(mask)]
    if len(named) > MOST_NAMED:
        named[MOST_NAMED // 2 :] = [f"{len(named) - MOST_NAMED // 2} more cells"]
    return listed(named)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def colour_name(shaded: bool) -> str:
    return "shaded" if shaded else "white"


def outcome(grid: Grid, on: int, off: int) -> str:
    """What a step decides: "R1C1 and R1C2 are shaded, and R2C1 is white"."""
    return ", and ".join(
        f"{names(grid, mask)} {'is' if mask.bit_count() == 1 else 'are'} {colour_name(shaded)}"
        for mask, shaded in ((on, True), (off, False))
        if mask
    )


def uncapitalised(text: str) -> str:
    """For a sentence that goes on from another. A cell's name keeps its R."""
    return text if text[1:2].isdigit() else text[:1].lower() + text[1:]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
