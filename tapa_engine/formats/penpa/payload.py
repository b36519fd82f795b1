"""A Penpa+ link's packing, its header, and the numbering of its points."""

import base64
import re
import zlib
from typing import NamedTuple

from tapa_engine.board.grid import Cell
from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Genre

SITE = "https://swaroopg92.github.io/penpa-edit/"
MOST_BYTES = 2_000_000
DAMAGED = "The Penpa+ link is damaged or cut short."

CENTRE, CORNER, BOTTOM_SIDE, RIGHT_SIDE, SMALL = range(5)
"""The kinds of point. A cell's corner is its bottom right one."""
MAPS = ("surface", "number", "numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE")
OLD_MAPS = ("freeline", "freelineE")
LISTS = ("thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo")
HISTORIES = ("command_redo", "command_undo", "command_replay")
ARROWS = ("up", "left", "right", "down")
"""By the digit that follows a number."""
PIVOT = "▲"
ESCAPES = {"%2C": ",", "%2D": "\n", "%2E": "&", "%2F": "="}
"""In the rules. A title has only the first."""

_WORDS = (*MAPS, *OLD_MAPS, *LISTS, *HISTORIES, "__a", "qa", "pu_q", "pu_a", "grid")
_CODES = {
    **{code: f'"{word}"' for code, word in zip("SN1YLEWC4F2T3D0567RU8_9QAG", _WORDS, strict=True)},
    **{"M": '"edit_mode"', "B": '"board"', "P": '"special"', "O": "null", "Z": "z"},
}


def pack(text: str) -> str:
    deflater = zlib.compressobj(9, wbits=-15)
    return base64.b64encode(deflater.compress(text.encode()) + deflater.flush()).decode()


def unpack(packed: str) -> str:
    inflater = zlib.decompressobj(wbits=-15)
    try:
        data = inflater.decompress(base64.b64decode(packed.rstrip("=") + "=="), MOST_BYTES)
    except (ValueError, zlib.error):
        raise PuzzleError(DAMAGED) from None
    if len(data) == MOST_BYTES:
        raise PuzzleError("The Penpa+ link is too large: unpacked, the limit is 2 MB.")
    if not inflater.eof:
        raise PuzzleError(DAMAGED)
    return data.decode(errors="replace")


def expanded(text: str) -> str:
    return re.sub(r"z(.)", lambda found: _CODES.get(found[1], found[0]), text)


def has_check(genre: Genre) -> bool:
    """Whether its answer is shading and no more."""
    return (genre.marking.look, genre.marking.signs) == ("wall", "#")


def stated_rules(genre: Genre) -> str:
    """Our links have them, and are known by them."""
    return "\n".join((f"{genre.name}.", *genre.guide.rules))


class Canvas(NamedTuple):
    """The stated size, which includes margins, and where in it the board begins."""

    rows: int
    cols: int
    top: int = 0
    left: int = 0

    @property
    def area(self) -> int:
        return (self.rows + 4) * (self.cols + 4)

    def number(self, cell: Cell, kind: int = CENTRE) -> int:
        row, col = cell[0] + self.top + 2, cell[1] + self.left + 2
        return kind * self.area + row * (self.cols + 4) + col

    def point(self, index: int) -> tuple[Cell, int]:
        kind, rest = divmod(index, self.area)
        if kind >= SMALL:
            kind, rest = SMALL, index % (4 * self.area) // 4
        row, col = divmod(rest, self.cols + 4)
        return (row - self.top - 2, col - self.left - 2), kind
