"""A compact drawing of a board, which a link carries so that it shows before Python has started.

It is a JSON list: the rows, the columns, the margins, how far clues are shifted, each distinct
clue as its parts, the number of the clue at each place from row and column -1, a digit of flags
for each cell, and the rooms whose cells take a mark together.
"""

import base64
import json
import zlib

from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.drawing.furniture import drawn_at, margins
from tapa_engine.genre import Problem
from tapa_engine.notation.glyphs import Circle, Part, Path, clue_parts

LONGEST = 1500
"""In characters. Chat programs cut a message at about 2,000."""


def board_field(problem: Problem) -> str:
    """What a link adds. A board that is too large for it waits for Python."""
    packed = base64.urlsafe_b64encode(zlib.compress(link_drawing(problem).encode(), 9, wbits=-15))
    return "&board=" + packed.decode().rstrip("=") if len(packed) <= LONGEST else ""


def link_drawing(problem: Problem) -> str:
    puzzle, grid, notation = problem.puzzle, problem.grid, problem.genre.notation
    drawn = {at: clue_parts(clue, notation.place, notation.frame) for at, clue in puzzle.clues}
    numbers = {glyph: number for number, glyph in enumerate(dict.fromkeys(drawn.values()), 1)}
    places = ((row, col) for row in range(-1, grid.rows) for col in range(-1, grid.cols))
    flagged = *puzzle.walls, grid.cells ^ problem.marking.playable
    flags = (
        sum(1 << flag for flag, cells in enumerate(flagged) if cells & grid.bit(*at))
        for at in grid.all_cells()
    )
    drawing = [
        *(grid.rows, grid.cols, [*margins(problem).values()], drawn_at((0, 0), notation.place)[0]),
        [[_part(part) for part in glyph] for glyph in numbers],
        [numbers[drawn[at]] if at in drawn else 0 for at in places],
        "".join(map(str, flags)),
        [cell_numbers(problem, room) for room in tied_rooms(problem) if room & (room - 1)],
    ]
    return json.dumps(drawing, separators=(",", ":"))


def cell_numbers(problem: Problem, cells: Bitboard) -> list[int]:
    return [row * problem.grid.cols + col for row, col in problem.grid.cells_of(cells)]


def tied_rooms(problem: Problem) -> list[Bitboard]:
    """The rooms whose cells take a mark together."""
    return [room for room in problem.puzzle.rooms if problem.marking.tied_to(lowest(room)) == room]


def _part(part: Part) -> list[object]:
    if isinstance(part, Circle):
        return ["c", part.radius]
    return ["p" if isinstance(part, Path) else "t", *part]
