"""A step's sentence for someone who sees its picture, with the coordinates that it can spare."""

import re

from tapa_engine.board.grid import Bitboard, Grid
from tapa_engine.wording import capitalised

_NAME = r"R\d+C\d+"
_LIST = rf"{_NAME}(?:, {_NAME})*(?: and (?:{_NAME}|\d+ more cells))?"
_BOTH_COLOURS = re.compile(rf"{_LIST} (?:is|are) ([\w ]+), and {_LIST} (?:is|are) ([\w ]+)\.$")
_ENDS = re.compile(rf" from {_NAME} to {_NAME}")
_AGAIN = re.compile(r"(the marked cell(s?)\b.* [Ss]o )the marked cell\2 (?!are [\w ]+ or)")
_PLACED = re.compile(rf"( at | to |from |between )?({_LIST})")


def caption(grid: Grid, text: str, marked: Bitboard, tinted: Bitboard, ringed: Bitboard) -> str:
    """
    >>> from tapa_engine.board.grid import grid_of
    >>> grid = grid_of(1, 3)
    >>> caption(grid, "The 1 at R1C1 is met, so R1C3 is white.", grid.bit(0, 2), 0, grid.bit(0, 0))
    'The 1 is met, so the marked cell is white.'
    """

    def cells_in(words: str) -> Bitboard:
        return grid.mask((int(r) - 1, int(c) - 1) for r, c in re.findall(r"R(\d+)C(\d+)", words))

    def within(cells: Bitboard, words: str) -> bool:
        return bool(cells_in(words)) and not cells_in(words) & ~cells

    def pointing(match: re.Match[str]) -> str:
        place, words = match[1] or "", match[2]
        named = cells_in(words)
        is_one = bool(re.fullmatch(_NAME, words))
        if place == " at " and is_one and named & ringed:
            return ""
        if place in ("", " at ", " to ") and within(marked, words) and len(lists) == 1:
            return f"{place}the marked cell{'' if is_one else 's'}"
        if not is_one and within(tinted & ~marked, words) and named.bit_count() > 2:
            return f"{place}the tinted cells"
        return match[0]

    text = _ENDS.sub(lambda ends: "" if within(tinted, ends[0]) else ends[0], text)
    if (both := _BOTH_COLOURS.search(text)) and within(marked, both[0]):
        text = f"{text[: both.start()]}the marked cells are {both[1]} or {both[2]}, as shown."
    # Two different lists of marked cells could not be told apart.
    lists = {words for _, words in _PLACED.findall(text) if within(marked & ~ringed, words)} or {""}
    text = _PLACED.sub(pointing, text)
    return capitalised(_AGAIN.sub(lambda m: f"{m[1]}{'they' if m[2] else 'it'} ", text))
