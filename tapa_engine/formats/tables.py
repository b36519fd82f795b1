"""Finds the table in text that someone typed, pasted or exported from a spreadsheet."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from itertools import compress

from tapa_engine.board.grid import MAX_SIDE, check_size
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.titles import could_be_a_slip, is_prose, is_title, labels_a_number
from tapa_engine.words.say import Say, quoted

Row = list[str]

_DELIMITERS = ("\t", ";", "|", ",", " ")
_LINES_SAMPLED = 120
_TITLE_LINES = 3
_LABEL = re.compile(r"\W*(rooms|regions|areas|clues|numbers)\W*", re.IGNORECASE)
_SIZE = re.compile(r"(?:size\W{0,3})?([0-9]{1,9}) ?(?:[x×*, ]|by) ?([0-9]{1,9})", re.IGNORECASE)


Size = tuple[int, int]
Widths = Callable[[int, int], list[int]]
"""For a board's rows and columns, the number of cells in each line of its table."""


def find_table(
    lines: list[str], is_token: Callable[[str], bool], widths: Widths, *, full: bool = False
) -> tuple[Size, list[Row], bool]:
    """The board's size, its table, and whether the text states that size.

    `is_token` tells a cell's text from a word. In a `full` table every cell holds something, so an
    empty edge is a margin.
    """
    if exact := _as_we_write_it(lines, is_token, widths):
        return *exact, True
    size, rows = _find_rows(_spaced_out(lines, is_token), is_token, widths, full)
    if size:
        rows = _trimmed(rows, widths(*size))
    elif _is_numbered(rows):
        raise PuzzleError(Say("formats.numbered-edges"))
    is_stated, size = size is not None, size or _likely_size(rows, widths)
    wanted = widths(*size)
    for number, (row, width) in enumerate(zip(rows, wanted, strict=False), 1):
        if len(row) != width:
            raise PuzzleError(
                Say(
                    "formats.row-width",
                    row=number,
                    cells=Say("words.cells", count=len(row)),
                    width=width,
                )
            )
    if len(rows) != len(wanted):
        id = "formats.height" if len(wanted) == size[0] else "formats.height-with-more-lines"
        found = Say("words.rows", count=len(rows))
        raise PuzzleError(Say(id, rows=found, height=size[0], needed=len(wanted)))
    return size, rows, is_stated


def _as_we_write_it(
    lines: list[str], is_token: Callable[[str], bool], widths: Widths
) -> tuple[Size, list[Row]] | None:
    """A size line, after any that names the genre, and then just the rows that it promises."""
    rows = [line.split(" ") for line in lines]
    for start in (1, 2):
        if stated := re.fullmatch(r"([0-9]{1,3}) ([0-9]{1,3})", "".join(lines[start - 1 : start])):
            size = int(stated[1]), int(stated[2])
            wanted = widths(*size) if 0 < min(size) <= max(size) <= MAX_SIDE else [0]
            table, rest = rows[start : start + len(wanted)], lines[start + len(wanted) :]
            if (
                [len(row) for row in table] == wanted
                and all(cell and is_token(cell) for row in table for cell in row)
                and all(is_prose(line) for line in [*lines[: start - 1], *rest] if line)
            ):
                return size, table
    return None


def _spaced_out(lines: list[str], is_token: Callable[[str], bool]) -> list[str]:
    """Where the rows have one character a cell and nothing between, put spaces in."""
    bare = [line.strip(" ") for line in lines]
    unbroken = {line for line in bare if line and not re.search(r"[\s,;|]", line)}
    rows = [line for line in bare[: 3 * MAX_SIDE] if line in unbroken and all(map(is_token, line))]
    width, count = (Counter(map(len, rows)).most_common(1) or [(0, 0)])[0]
    others = [line for line in bare if line not in unbroken and not is_title(line)]
    if count < 2 or width < 2 or len(others) > 1 or "".join(others).endswith(" 1"):
        return lines
    if not any("-" in row for row in rows if row.strip("-")) and any("." in row for row in rows):
        bare = [line for line in bare if line.strip("-") or not line]  # They underline a title.
    return [
        " ".join(line)
        if line in unbroken and len(line) > width / 2 and (line in rows or not is_title(line))
        else line
        for line in bare
    ]


def _trimmed(rows: list[Row], wanted: list[int]) -> list[Row]:
    """The rows less a spreadsheet's empty margins, and any empty row between two grids."""
    while len(rows) > len(wanted) and not any(rows[-1]):
        rows = rows[:-1]
    while len(rows) > len(wanted) and not any(rows[0]):
        rows = rows[1:]
    if len(rows) == len(wanted) + 1 and not any(rows[middle := len(wanted) // 2]):
        rows = rows[:middle] + rows[middle + 1 :]
    widths = [*wanted, *[wanted[-1]] * len(rows)]
    return [row if any(row[n:]) else row[:n] for row, n in zip(rows, widths, strict=False)]


def _is_numbered(rows: list[Row]) -> bool:
    """Whether it has an empty corner, and from there counts its columns and its rows."""
    edges = rows[0], [row[0] for row in rows]
    return (
        all(
            len(edge) > 4 and edge[1:] in (_count(0, len(edge) - 1), _count(1, len(edge) - 1))
            for edge in edges
        )
        and not rows[0][0].isdigit()
    )


def _count(first: int, length: int) -> Row:
    return [str(first + step) for step in range(length)]


def _likely_size(rows: list[Row], widths: Widths) -> Size:
    lines, usual = len(rows), Counter(map(len, rows)).most_common(1)[0][0]
    heights = (lines, lines - 1, lines - 2, lines // 2)
    for size in ((height, width) for height in heights for width in (usual, usual - 1)):
        if 0 < min(size) <= max(size) <= MAX_SIDE:
            wanted = widths(*size)
            if len(wanted) == lines and wanted[-1] == usual:
                return size
    check_size(lines, usual)
    raise PuzzleError(Say("formats.fits-no-board", rows=Say("words.rows", count=lines)))


def _find_rows(
    lines: list[str], is_token: Callable[[str], bool], widths: Widths, full: bool
) -> tuple[Size | None, list[Row]]:
    spaced = lines
    lines = [line for line in lines if "\t" in line or not _is_decoration(line)]
    sample = lines[:_LINES_SAMPLED]
    delimiter = max(_DELIMITERS, key=lambda tried: _cells_found(sample, tried, is_token))
    rows = [row for line in lines if (row := _split(line, delimiter))]
    size, rows = _take_size(rows, is_token, widths)
    if size and len(rows) == len(widths(*size)):
        return size, _without_margins(rows) if _is_spelt_out(rows, full) else rows
    in_grid = [_is_grid_row(row, is_token) for row in rows]
    if not any(in_grid):
        if size:
            raise PuzzleError(
                Say("formats.height", rows=Say("words.rows", count=0), height=size[0])
            )
        raise PuzzleError(Say("formats.no-puzzle"))
    width = Counter(map(len, compress(rows, in_grid))).most_common(1)[0][0]
    in_grid = [
        is_row or (len(row) == width and not _is_caption(row, delimiter, is_token, size))
        for row, is_row in zip(rows, in_grid, strict=True)
    ]
    start, end = in_grid.index(True), len(rows) - in_grid[::-1].index(True)
    filled = [number for number, row in enumerate(rows) if in_grid[number] and any(row)]
    if filled:  # Empty rows beyond a title or a footer are not the board's.
        start = max([start, *(n + 1 for n in range(filled[0]) if not in_grid[n])])
        end = min([end, *(n for n in range(filled[-1], end) if not in_grid[n])])
    grid = rows[start:end]
    if not size and len(widths(3, 3)) <= 4:  # With rooms, a gap parts the two halves of one table.
        _refuse_two_grids(spaced, lambda line: _is_grid_row(_split(line, delimiter), is_token))
    if _is_spelt_out(grid, full):
        grid = _without_margins(grid)
    elif not size and ((start and not any(grid[0])) or (end < len(rows) and not any(grid[-1]))):
        words = max(rows[start - 1 if start else end], key=len)
        raise PuzzleError(Say("formats.doubtful-row", words=quoted(words)))
    return size, grid


def _refuse_two_grids(lines: list[str], is_row: Callable[[str], bool]) -> None:
    shape = "".join("_" if not line.strip(" ") else "r" if is_row(line) else "t" for line in lines)
    if gap := re.search(r"rr_+rr", shape):
        raise PuzzleError(Say("formats.two-grids", line=gap.start() + 3))


def _is_decoration(line: str) -> bool:
    """An empty line, a code fence, a Markdown rule, a grid's label, or a spreadsheet's note."""
    line = line.strip()
    return bool(_LABEL.fullmatch(line[:40])) or (
        not line or line.startswith(("```", "sep=")) or ("---" in line and not line.strip("|:-+ "))
    )


def _split(line: str, delimiter: str) -> Row:
    if len(line) > csv.field_size_limit():
        raise PuzzleError(Say("formats.line-too-long", most=MAX_SIDE))
    if delimiter == " ":
        joined = re.sub(r"(?<=[0-9?]), (?=[0-9?])", ",", line)
        return [cell.strip("\"'`") for cell in joined.split()]
    if delimiter == "|":
        line = line.strip().removeprefix("|").removesuffix("|")
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) or [""]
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


def _is_caption(
    row: Row, delimiter: str, is_token: Callable[[str], bool], size: Size | None
) -> bool:
    """A line with as many cells as the grid's rows is one of them, unless it is plainly words."""
    if delimiter == " ":
        return is_prose(" ".join(row))
    words = [cell for cell in row if cell]
    is_heading = len(words) == 1 and " " in words[0]
    if not size and any(map(is_token, words)) and not labels_a_number(words[0]):
        return False  # With nothing to say how many rows there are, its clue could be lost.
    return (
        is_prose(" ".join(words))
        and (is_heading or is_prose(row[0]))
        and not could_be_a_slip(words[0])
        and not any(map(is_token, filter(None, row[2:])))
    )


def _take_size(
    rows: list[Row], is_token: Callable[[str], bool], widths: Widths
) -> tuple[Size | None, list[Row]]:
    for position, row in enumerate(rows):
        # In a sheet a size starts its row. Two numbers with empty cells round them are clues.
        if stated := _SIZE.fullmatch(" ".join(cell or "_" for cell in row).rstrip("_ ")):
            height, width = int(stated[1]), int(stated[2])
            rest = rows[position + 1 :]
            if not _could_be_clues(row, rest, is_token) or _has_size(rest, height, width, widths):
                return (height, width), rest
        if (
            len(row) == 1
            and position < _TITLE_LINES
            and re.fullmatch(r"[2-9]|[1-9][0-9]{1,2}", row[0])
        ):
            side, rest = int(row[0]), rows[position + 1 :]
            if _has_size([row for row in rest if not is_prose(" ".join(row))], side, side, widths):
                return (side, side), rest
        if len(row) > 1 and any(row) and all(map(is_token, row)):
            break
    return None, rows


def _could_be_clues(row: Row, rest: list[Row], is_token: Callable[[str], bool]) -> bool:
    return bool(rest) and len(row) == len(rest[0]) and all(map(is_token, row))


def _has_size(rows: list[Row], height: int, width: int, widths: Widths) -> bool:
    """Whether all that is written in the rows lies within that size, and the rows fill it."""
    if not 0 < min(height, width) <= max(height, width) <= MAX_SIDE:
        return False
    height, width = len(widths(height, width)), max(widths(height, width))
    filled = len(rows) >= height and max(map(len, rows)) >= width
    beyond = [*rows[height:], *(row[width:] for row in rows)]
    return filled and not any(map(any, beyond))


def _is_spelt_out(rows: list[Row], full: bool) -> bool:
    """Whether every cell is written, if only as a sign, so that what is left empty is margin."""
    signs = any(cell in ("-", ".") or (full and cell) for row in rows for cell in row)
    if not (signs and all(all(row) for row in _without_margins(rows))):
        return False
    return not full or len({len(row) for row in _without_margins(rows)}) == 1


def _without_margins(rows: list[Row]) -> list[Row]:
    rows = [row for row in rows if any(row)]
    spans = [[place for place, cell in enumerate(row) if cell] for row in rows]
    left = min(span[0] for span in spans)
    return [row[left : span[-1] + 1] for row, span in zip(rows, spans, strict=True)]
