"""A Penpa+ link's packing, and the names of its parts."""

import base64
import re
import zlib

from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Genre
from tapa_engine.words.say import Say

SITE = "https://swaroopg92.github.io/penpa-edit/"
MOST_BYTES = 2_000_000
DAMAGED = Say("formats.penpa-damaged")

MAPS = ("surface", "number", "numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE")
OLD_MAPS = ("freeline", "freelineE")
LISTS = ("thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo")
HISTORIES = ("command_redo", "command_undo", "command_replay")
ARROWS = ("up", "left", "right", "down")
"""The directions, by the digit that follows a number."""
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
        raise PuzzleError(Say("formats.penpa-too-large"))
    if not inflater.eof:
        raise PuzzleError(DAMAGED)
    return data.decode(errors="replace")


def expanded(text: str) -> str:
    return re.sub(r"z(.)", lambda found: _CODES.get(found[1], found[0]), text)


def has_check(genre: Genre) -> bool:
    """Whether its answer is shading and no more."""
    return (genre.marking.look, genre.marking.signs) == ("wall", "#")
