"""Finds the table in text that someone typed, pasted or exported from a spreadsheet."""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from tapa_engine.board.grid import check_size
from tapa_engine.errors import PuzzleError, quoted
from tapa_engine.rules.wording import counted

Row = list[str]

_DELIMITERS = ("\t", ";", "|", ",", " ")
_LINES_SAMPLED = 120
_SIZE = re.compile(r"(?:size\W{0,3})?([0-9]{1,9}) ?(?:[x×*, ]|by) ?([0-9]{1,9})", re.IGNORECASE)


class Table(NamedTuple):
    rows: list[Row]
    size: tuple[int, int] | None
    """The rows and columns that the text states, if it does."""

    def fitted(self) -> list[Row]:
        """The rows as a rectangle, less a spreadsheet's empty margins."""
        rows = self.rows
        if self.size:
            height, width = self.size
            while len(rows) > height and not any(rows[-1]):
                rows = rows[:-1]
            while len(rows) > height and not any(rows[0]):
                rows = rows[1:]
            rows = [row[:width] if not any(row[width:]) else row for row in rows]
        else:
            height = len(rows)
            width = Counter(map(len, rows)).most_common(1)[0][0]
        check_size(height, width)
        for number, row in enumerate(rows[:height], 1):
            if len(row) != width:
                raise PuzzleError(f"Row {number} has {counted(len(row), 'cell')}, not {width}.")
        if len(rows) != height:
            raise PuzzleError(
                f"The grid has {counted(len(rows), 'row')}, but its size line says {height}."
            )
        return rows


def find_table(lines: list[str], is_token: Callable[[str], bool]) -> Table:
    """`is_token` tells a cell's text from a word."""
    spaced = lines
    lines = [line for line in lines if "\t" in line or not _is_decoration(line)]
    sample = lines[:_LINES_SAMPLED]
    delimiter = max(_DELIMITERS, key=lambda tried: _cells_found(sample, tried, is_token))
    rows = [row for line in lines if (row := _split(line, delimiter))]
    size, rows = _take_size(rows, is_token)
    in_grid = [_is_grid_row(row, is_token) for row in rows]
    if not any(in_grid):
        if size:
            raise PuzzleError(f"The grid has 0 rows, but its size line says {size[0]}.")
        raise PuzzleError(
            "There is no puzzle in the text: it holds no link, file or grid of clues."
        )
    start, end = in_grid.index(True), len(rows) - in_grid[::-1].index(True)
    filled = [number for number, row in enumerate(rows) if in_grid[number] and any(row)]
    if filled:  # Empty rows beyond a title or a footer are not the board's.
        start = max([start, *(n + 1 for n in range(filled[0]) if not in_grid[n])])
        end = min([end, *(n for n in range(filled[-1], end) if not in_grid[n])])
    if size and len(rows) == size[0]:
        start, end = 0, len(rows)
    grid = rows[start:end]
    if not size:
        _refuse_two_grids(spaced, lambda line: _is_grid_row(_split(line, delimiter), is_token))
    if any(cell in ("-", ".") for row in grid for cell in row) and _is_spelt_out(grid):
        grid = _without_margins(grid)
    elif not size and ((start and not any(grid[0])) or (end < len(rows) and not any(grid[-1]))):
        words = max(rows[start - 1 if start else end], key=len)
        raise PuzzleError(
            f"An empty row lies next to {quoted(words)}, and may or may not belong to the board. "
            "Put the size, as ROWS COLS, on a line above the grid."
        )
    return Table(grid, size)


def _refuse_two_grids(lines: list[str], is_row: Callable[[str], bool]) -> None:
    shape = "".join("_" if not line.strip(" ") else "r" if is_row(line) else "t" for line in lines)
    if gap := re.search(r"rr_+rr", shape):
        raise PuzzleError(
            f"Line {gap.start() + 3} is empty, so the text may hold two grids. "
            "Give one, or put its size, as ROWS COLS, on a line above it."
        )


def _is_decoration(line: str) -> bool:
    """An empty line, a code fence, a Markdown table's rule, or a spreadsheet's note on itself."""
    line = line.strip()
    return (
        not line or line.startswith(("```", "sep=")) or ("---" in line and not line.strip("|:-+ "))
    )


def _split(line: str, delimiter: str) -> Row:
    if delimiter == " ":
        joined = re.sub(r"(?<=[0-9?]), (?=[0-9?])", ",", line)
        return [cell.strip("\"'`") for cell in joined.split()]
    if delimiter == "|":
        line = line.strip().removeprefix("|").removesuffix("|")
    cells = [""]
    for position, piece in enumerate(line.split('"')):
        first, *rest = [piece] if position % 2 else piece.split(delimiter)
        cells[-1] += first
        cells += rest
    # Spreadsheets guard text with = or an apostrophe, and may write a whole number as 3.0.
    return [" ".join(cell.split()).lstrip("=").strip("'`").removesuffix(".0") for cell in cells]


def _cells_found(lines: list[str], delimiter: str, is_token: Callable[[str], bool]) -> int:
    """How well a delimiter works: the cells that it finds in lines that look like rows."""
    rows = (_split(line[:2000], delimiter) for line in lines)
    return sum(sum(map(is_token, row)) for row in rows if _is_grid_row(row, is_token))


def _is_grid_row(row: Row, is_token: Callable[[str], bool]) -> bool:
    """A row with a slip in it still counts, so that it is reported and not skipped as a title."""
    filled = [cell for cell in row if cell]
    slips = [cell for cell in filled if not is_token(cell)]
    short_slips = len(row) > max(1, len(slips)) and all(len(cell) < 3 for cell in slips)
    return len(slips) * 2 < len(filled) or short_slips


def _take_size(
    rows: list[Row], is_token: Callable[[str], bool]
) -> tuple[tuple[int, int] | None, list[Row]]:
    for position, row in enumerate(rows):
        # In a sheet a size starts its row. Two numbers with empty cells round them are clues.
        if stated := _SIZE.fullmatch(" ".join(cell or "_" for cell in row).rstrip("_ ")):
            height, width = int(stated[1]), int(stated[2])
            rest = rows[position + 1 :]
            if not _could_be_clues(row, rest, is_token) or _has_size(rest, height, width):
                return (height, width), rest
        if len(row) > 1 and any(row) and all(map(is_token, row)):
            break
    return None, rows


def _could_be_clues(row: Row, rest: list[Row], is_token: Callable[[str], bool]) -> bool:
    return bool(rest) and len(row) == len(rest[0]) and all(map(is_token, row))


def _has_size(rows: list[Row], height: int, width: int) -> bool:
    """Whether all that is written in the rows lies within that size, and the rows fill it."""
    filled = len(rows) >= height > 0 and len(rows[0]) >= width
    beyond = [*rows[height:], *(row[width:] for row in rows)]
    return filled and not any(map(any, beyond))


def _is_spelt_out(rows: list[Row]) -> bool:
    """Whether empty cells are written as signs, so that what is left empty is only margin."""
    return all(all(row) for row in _without_margins(rows))


def _without_margins(rows: list[Row]) -> list[Row]:
    rows = [row for row in rows if any(row)]
    spans = [[place for place, cell in enumerate(row) if cell] for row in rows]
    left = min(span[0] for span in spans)
    return [row[left : span[-1] + 1] for row, span in zip(rows, spans, strict=True)]
