"""The codecs of puzz.link that hold numbers and arrows."""

from tapa_engine.board.directions import STEPS
from tapa_engine.board.puzzle import Clue, clue_text
from tapa_engine.errors import PuzzleError
from tapa_engine.notation.codecs import BASE36, HIDDEN, Body, FoldedCodec, GapCodec
from tapa_engine.words.say import Say

_LONG_HEX = {
    "-": (2, 0),
    "+": (3, 0),
    "=": (3, 4096),
    "@": (3, 8192),
    "%": (3, 8192),
    "*": (4, 12240),
    "$": (5, 77776),
}
"""For each prefix: the digits that follow, and what is added to them."""

_HEX_LIMITS = ((256, "-"), (4096, "+"), (8192, "="), (12240, "@"), (77776, "*"), (1126352, "$"))


def read_hex(first: str, body: Body) -> int:
    if first not in _LONG_HEX:
        return body.number(first, 16)
    length, offset = _LONG_HEX[first]
    return body.number(body.take(length), 16) + offset


def write_hex(number: int) -> str:
    if number < 16:
        return f"{number:x}"
    prefix = next(prefix for limit, prefix in _HEX_LIMITS if number < limit)
    length, offset = _LONG_HEX[prefix]
    return f"{prefix}{number - offset:0{length}x}"


def _number(clue: Clue) -> int:
    if not isinstance(clue[0], int):
        raise PuzzleError(Say("notation.beyond-a-link", clue=clue_text(clue)))
    return clue[0]


def _read_base36(first: str, body: Body) -> Clue:
    return (body.number(body.take(2) if first == "-" else first, 36),)


def _write_base36(clue: Clue) -> str:
    high, low = divmod(_number(clue), 36)
    return f"-{BASE36[high]}{BASE36[low]}" if high else BASE36[low]


_POINTING = ("nowhere", *STEPS)


def _read_arrow(first: str, body: Body) -> Clue:
    if first == "-":
        direction = _POINTING[body.number(body.take(), 5)]
        return body.number(body.take(3), 16), direction
    is_long, way = divmod(body.number(first, 10), 5)
    digits = body.take(2 if is_long else 1)
    return None if digits == "." else body.number(digits, 16), _POINTING[way]


def _write_arrow(clue: Clue) -> str:
    way = _POINTING.index(str(clue[1]))
    if clue[0] is None:
        return f"{way}."
    number = _number(clue)
    if number > 255:
        return f"-{way}{number:03x}"
    return f"{way + 5 if number > 15 else way}{number:x}"


HEX = GapCodec(
    BASE36[16:], lambda first, body: (read_hex(first, body),), lambda clue: write_hex(_number(clue))
).spelling({".": HIDDEN})
DIGIT = GapCodec(
    BASE36[10:], lambda first, body: (body.number(first, 10),), lambda clue: str(_number(clue))
).spelling({".": HIDDEN})
EVERY_CELL = GapCodec(".", _read_base36, _write_base36).spelling({"@": HIDDEN, "%": HIDDEN})
ARROW = GapCodec(BASE36[10:], _read_arrow, _write_arrow)
SMALL = FoldedCodec(tuple((number,) for number in range(5)))
