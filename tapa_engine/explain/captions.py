"""A step's sentence for someone who sees its picture, with the coordinates that it can spare."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Grid
from tapa_engine.wording import capitalised

_NAME = r"R\d+C\d+"
_LIST = rf"{_NAME}(?:, {_NAME})*(?: and (?:{_NAME}|\d+ more cells))?"
_BOTH_COLOURS = re.compile(rf"{_LIST} (?:is|are) ([\w ]+), and {_LIST} (?:is|are) ([\w ]+)\.$")
_SPAN = rf" from {_NAME} to {_NAME}"
_ENDS = re.compile(rf"(?<!lies)(?<!lying){_SPAN}(?:(?:,| and){_SPAN})*")
_CORNER = re.compile(r" at the (top|bottom) (left|right) of R(\d+)C(\d+)")
_ROOM = re.compile(rf"\broom at ({_NAME})")
_ROOMS = re.compile(rf"\brooms at ({_NAME} and {_NAME})")
_AGAIN = re.compile(r"(the marked (cell|room)(s?)\b.* [Ss]o )the marked \2\3 (?!are [\w ]+ or)")
_PLACED = re.compile(rf"( at |(?<=\d) to |from |between |(?:left|right) of )?({_LIST})")
_TWINS = re.compile(
    r"\b([Tt]he) ((?:tinted )?[a-z]+|[\d?]+(?: [\d?]+)*)((?: pointing \w+| \(.*?\))?)"
    r" and the \2\3(?= (?!at |pointing )[a-z])"
)
_CLUES_AT = re.compile(r"\b(clues) at the (tinted|outlined) cells")


class Shown(NamedTuple):
    """What the picture points out, by the words for it."""

    marked: Bitboard = 0
    ringed: Bitboard = 0
    tinted: Bitboard = 0
    outlined: Bitboard = 0
    rooms: Sequence[Bitboard] = ()


def caption(grid: Grid, text: str, shown: Shown) -> str:
    """
    >>> from tapa_engine.board.grid import grid_of
    >>> grid = grid_of(1, 3)
    >>> shown = Shown(marked=grid.bit(0, 2), ringed=grid.bit(0, 0))
    >>> caption(grid, "The 1 at R1C1 is met, so R1C3 is white.", shown)
    'The 1 is met, so the marked cell is white.'
    """

    def within(cells: Bitboard, words: str) -> bool:
        places = re.findall(r"R(\d+)C(\d+)", words)
        return not grid.mask((int(row) - 1, int(col) - 1) for row, col in places) & ~cells

    def pointing(match: re.Match[str]) -> str:
        place, words = match[1] or "", match[2]
        is_one = bool(re.fullmatch(_NAME, words))
        if place == " at " and is_one and within(shown.ringed, words):
            return ""
        if not place and marked == {words}:
            if is_one and shown.marked.bit_count() > 1 and shown.marked in shown.rooms:
                return "the marked room"
            return f"the marked cell{'' if is_one else 's'}"
        for name in () if is_one or place.strip() not in ("", "at") else ("tinted", "outlined"):
            is_part = name == "tinted" and _count(words) < shown.tinted.bit_count()
            if within(getattr(shown, name), words) and not is_part and (not place or "," in words):
                return f"{place}the {name} cells"
        return match[0]

    def corner(match: re.Match[str]) -> str:
        row, col = int(match[3]) - (match[1] == "top"), int(match[4]) - (match[2] == "left")
        return "" if shown.ringed & grid.bit(row - 1, col - 1) else match[0]

    tinted_rooms = sum(room for room in shown.rooms if not room & ~shown.tinted)
    text = _ROOM.sub(lambda room: "tinted room" if within(tinted_rooms, room[1]) else room[0], text)
    text = _ROOMS.sub(lambda two: "tinted rooms" if within(tinted_rooms, two[1]) else two[0], text)
    text = _CORNER.sub(corner, text)
    text = _ENDS.sub(
        lambda ends: ends[0] * (not within(shown.tinted or shown.outlined, ends[0])), text
    )
    marked: set[str] = set()
    if (both := _BOTH_COLOURS.search(text)) and within(shown.marked, both[0]):
        text = f"{text[: both.start()]}the marked cells are {both[1]} or {both[2]}, as shown."
    else:  # Two different lists of marked cells could not be told apart, so only one is taken.
        lists = [
            words for at, words in _PLACED.findall(text) if not at and within(shown.marked, words)
        ]
        marked = set(lists[-1:])
    text = _TWINS.sub(_both, _CLUES_AT.sub(r"\2 \1", _PLACED.sub(pointing, text)))
    return capitalised(_AGAIN.sub(lambda m: f"{m[1]}{'they' if m[3] else 'it'} ", text))


def _count(words: str) -> int:
    return len(re.findall(_NAME, words)) + sum(map(int, re.findall(r"(\d+) more", words)))


def _both(twins: re.Match[str]) -> str:
    """Without their places, two things may have one name."""
    article, noun, rest = twins.groups()
    is_long_clue = " " in noun and not noun[-1].isalpha()
    return f"{article} two {noun}{' clues' if is_long_clue else 's'}{rest}"
