"""Draws a board in a look, and notes where each glyph went."""

from collections.abc import Iterator, Mapping, Set
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Marks, clue_text
from tapa_engine.genre import Problem
from tapa_pictures.glyphs import DOT, OTHER
from tools.pictures.looks import CELL, Colour, Look, font_of

BORDER = CELL // 2
_GREEN = 170, 255, 170
_ARRANGEMENTS: dict[int, list[tuple[tuple[float, float], ...]]] = {
    2: [((-1, -1), (1, 1)), ((-1, 0), (1, 0)), ((-0.9, -0.7), (0.9, 0.7))],
    3: [
        ((-1.1, -1), (1.1, -1), (0, 1)),
        ((0, -1), (-1.1, 1), (1.1, 1)),
        ((-1.3, -0.7), (0, 0.9), (1.3, -0.7)),
        ((-1.3, 0), (0, 0), (1.3, 0)),
    ],
    4: [((-1, -1), (1, -1), (-1, 1), (1, 1)), ((0, -1.2), (-1.4, 0), (1.4, 0), (0, 1.2))],
}
"""Where a Tapa clue's entries stand, in steps from the middle."""


class Contents(NamedTuple):
    rows: int
    cols: int
    clues: Mapping[Cell, list[str]]
    circles: Set[Cell]
    shaded: Set[Cell]
    dotted: Set[Cell]
    walls: Set[tuple[Cell, Cell]]


class Placed(NamedTuple):
    """A glyph, with its middle as shares of its cell."""

    cell: Cell
    sign: str
    across: float
    down: float


def contents_of(problem: Problem, marks: Marks) -> Contents:
    grid, puzzle, is_framed = (
        problem.grid,
        problem.puzzle,
        bool(problem.genre.notation.read_clue("o")),
    )
    clues = {at: clue_text(clue).split() for at, clue in puzzle.clues}
    pairs = map(grid.cells_of, puzzle.walls.pairs(grid))
    return Contents(
        grid.rows,
        grid.cols,
        {at: entries for at, entries in clues.items() if not is_framed or entries[0].isdigit()},
        set(clues) if is_framed else set(),
        set(grid.cells_of(marks.on)),
        set(grid.cells_of(marks.off)) - set(clues),
        {(first, second) for first, second in pairs},
    )


def drawn(contents: Contents, look: Look, chance: Random) -> tuple[Image.Image, list[Placed]]:
    size = contents.cols * CELL + 2 * BORDER, contents.rows * CELL + 2 * BORDER
    image = Image.new("RGB", size, look.paper)
    pen, placed = ImageDraw.Draw(image), list[Placed]()
    _fill_cells(pen, contents, look)
    _draw_lines(image, contents, look)
    for cell in contents.circles:
        x, y = _point(cell, 0.5, 0.5)
        width = 1 + look.wall_width // 3
        pen.circle((x - 0.5, y - 0.5), look.radius * CELL, look.circle_paper, look.ink, width)
    for cell in contents.dotted if look.dot != "green" else ():
        _draw_dot(pen, cell, look)
        placed.append(Placed(cell, DOT, 0.5, 0.5))
    for cell, entries in contents.clues.items():
        colour = look.text_on_shade if cell in contents.shaded else look.text
        for text, size_, across, down in _laid_out(entries, contents, cell, look, chance):
            placed += _write(pen, cell, text, (look.font, size_), (across, down), colour)
    return image, placed


def _point(cell: Cell, across: float, down: float) -> tuple[float, float]:
    return BORDER + (cell[1] + across) * CELL, BORDER + (cell[0] + down) * CELL


def _fill_cells(pen: ImageDraw.ImageDraw, contents: Contents, look: Look) -> None:
    fills = dict.fromkeys(contents.clues, look.clue_paper)
    if look.dot == "green" and sum(look.paper) > 700:
        fills |= dict.fromkeys(contents.dotted, _GREEN)
    for cell, colour in (fills | dict.fromkeys(contents.shaded, look.shade)).items():
        x, y = _point(cell, 0, 0)
        pen.rectangle((x, y, x + CELL - 1, y + CELL - 1), colour)


def _draw_lines(image: Image.Image, contents: Contents, look: Look) -> None:
    def line(start: Cell, end: Cell, width: int, colour: Colour) -> None:
        (left, top), (right, bottom), before = _point(start, 0, 0), _point(end, 0, 0), width // 2
        after = width - before - 1
        pen.rectangle((left - before, top - before, right + after, bottom + after), colour)

    rows, cols = contents.rows, contents.cols
    pen, bare = ImageDraw.Draw(image), image.copy()
    for row in range(1, rows):
        line((row, 0), (row, cols), look.line_width, look.line)
    for col in range(1, cols):
        line((0, col), (rows, col), look.line_width, look.line)
    for gap in range(BORDER + 5, max(bare.size), 8) if look.is_dashed else ():
        for box in ((gap, 0, gap + 2, bare.height), (0, gap, bare.width, gap + 2)):
            image.paste(bare.crop(box), box)
    for first, second in contents.walls:
        end = (second[0] + 1, second[1]) if first[0] == second[0] else (second[0], second[1] + 1)
        for cell in {first, second} & contents.shaded if look.outlines_dark_walls else ():
            inset = (look.wall_width / 2 + 1) * (-1 if cell == first else 1)
            shift = (inset, 0) if first[0] == second[0] else (0, inset)
            ends = [
                (x + shift[0], y + shift[1]) for x, y in (_point(at, 0, 0) for at in (second, end))
            ]
            pen.line(ends, look.text_on_shade, 2)
        line(second, end, look.wall_width, look.ink)
    for start, end in (((0, 0), (0, cols)), ((rows, 0), (rows, cols))):
        line(start, end, look.wall_width, look.ink)
    for start, end in (((0, 0), (rows, 0)), ((0, cols), (rows, cols))):
        line(start, end, look.wall_width, look.ink)


def _draw_dot(pen: ImageDraw.ImageDraw, cell: Cell, look: Look) -> None:
    (x, y), reach = _point(cell, 0.5, 0.5), look.text_size**2 * CELL
    if look.dot == "dot":
        pen.circle((x, y), 1 + reach / 6, look.mark)
    elif look.dot == "square":
        pen.rectangle((x - reach / 6, y - reach / 6, x + reach / 6, y + reach / 6), look.mark)
    else:
        arm = 2 + reach * (look.radius - 0.3) * 3
        for slope in (-arm, arm):
            pen.line((x - arm, y - slope, x + arm, y + slope), look.mark, 1 + look.line_width)


def _laid_out(
    entries: list[str], contents: Contents, cell: Cell, look: Look, chance: Random
) -> Iterator[tuple[str, int, float, float]]:
    """Each entry with the size of its font, and its middle."""
    size = look.text_size * CELL
    if len(entries) > 1:
        step, arrangement = chance.uniform(0.16, 0.22), chance.choice(_ARRANGEMENTS[len(entries)])
        size = CELL * step * chance.uniform(1.8, 2.6 if len(entries) == 2 else 2.2)
        for text, (across, down) in zip(entries, arrangement, strict=True):
            yield text, round(size), 0.5 + across * step, 0.5 + down * step
    elif contents.walls and look.has_corner_numbers and cell not in contents.circles:
        yield entries[0], round(max(22, size * 0.6)), 0.16 + 0.1 * len(entries[0]), 0.28
    else:
        most = (
            CELL
            * (0.7 if cell in contents.circles else 0.85)
            * (1, 0.85, 0.55)[len(entries[0]) - 1]
        )
        yield entries[0], round(min(size, most)), 0.5, 0.5 + chance.uniform(-0.04, 0.04)


def _write(
    pen: ImageDraw.ImageDraw,
    cell: Cell,
    text: str,
    face: tuple[str, int],
    middle: tuple[float, float],
    colour: Colour,
) -> Iterator[Placed]:
    font = font_of(*face)
    _, top, _, bottom = font.getbbox("0", anchor="ls")
    (x, y), width = _point(cell, *middle), font.getlength(text)
    x, baseline = x - width / 2, y - (top + bottom) / 2
    for sign in text:
        pen.text((x, baseline), sign, colour, font, anchor="ls")
        advance = font.getlength(sign)
        across = (x + advance / 2 - _point(cell, 0, 0)[0]) / CELL
        yield Placed(cell, sign if sign in "0123456789?" else OTHER, across, middle[1])
        x += advance
