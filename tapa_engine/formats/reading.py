"""The one door through which text becomes a puzzle."""

import unicodedata
from typing import NamedTuple

from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.errors import PuzzleError, place_name
from tapa_engine.formats.grid_text import read_grid_text
from tapa_engine.formats.links import find_link
from tapa_engine.formats.pzprv3 import find_pzprv3
from tapa_engine.genre import find_genre
from tapa_engine.rules.base import Violation

MAX_TEXT = 1_000_000


class Reading(NamedTuple):
    puzzle: Puzzle
    marks: Marks
    """Only a pzprv3 file carries any."""


def read(text: str, genre: str | None = None) -> Reading:
    if len(text) > MAX_TEXT:
        raise PuzzleError("The text is too long: the limit is 1 MB.")
    text = _plain(text)
    puzzle, marks = find_pzprv3(text) or (find_link(text) or read_grid_text(text, genre), Marks())
    for rule in find_genre(puzzle.genre).rules(puzzle):
        for violation in rule.impossible_givens():
            raise PuzzleError(refusal(violation))
    return Reading(puzzle, marks)


def refusal(impossible: Violation) -> str:
    _, message, cells = impossible
    return f"At {place_name(cells[0])}, {message}." if cells else message


def decode(data: bytes, limit: int = MAX_TEXT) -> str:
    """The text of a file, in whichever encoding an editor or a spreadsheet saved it."""
    if len(data) > limit:
        raise PuzzleError(f"The file is too large: the limit is {limit // 1_000_000} MB.")
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _plain(text: str) -> str:
    """One kind of line end, space and dash, and nothing invisible."""
    if not text.isascii():
        # An ellipsis would become three dots, which in a link are three clues.
        text = unicodedata.normalize("NFKC", text.replace("…", " "))
        text = text.translate({ord(odd): _plain_character(odd) for odd in set(text)})
    return "\n".join(text.replace("\x1a", "").splitlines())


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Pd" or character in "\N{MINUS SIGN}\N{KATAKANA-HIRAGANA PROLONGED SOUND MARK}":
        return "-"
    if character in "“”„":
        return '"'
    return {"Zs": " ", "Cf": ""}.get(category, character)
