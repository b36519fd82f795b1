"""A set of puzzles as text, and as the end of a link. docs/formats.md describes both."""

import base64
import json
import re
import zlib

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.credits import LONGEST_RULES, tidy
from tapa_engine.formats.json_text import parse_json
from tapa_engine.play.books import Book, Entry
from tapa_engine.words.say import Say

MOST_IN_A_SET = 100
LONGEST_TEXT = 2_000_000
_VERSION = 1


def write_set(title: str, entries: tuple[Entry, ...], *, is_contest: bool = False) -> str:
    puzzles = [(each.query, each.title, each.author, each.rules, each.grade) for each in entries]
    return json.dumps([_VERSION, title, is_contest, puzzles], separators=(",", ":"))


def read_set(text: str, id: str = "") -> Book:
    try:
        record = parse_json(text)
    except ValueError:
        record = None
    match record:
        case [1, str(title), bool(is_contest), list(puzzles)] if len(puzzles) <= MOST_IN_A_SET:
            return Book(id, tidy(title), tuple(map(_entry, puzzles)), is_contest)
        case [int(version), *_] if version > _VERSION:
            raise PuzzleError(Say("play.set-is-newer"))
    raise PuzzleError(Say("play.set-damaged"))


def _entry(fields: object) -> Entry:
    match fields:
        case [str(query), str(title), str(author), str(rules), str(grade)]:
            return Entry(query, tidy(title), tidy(author), rules[:LONGEST_RULES], tidy(grade))
    raise PuzzleError(Say("play.set-damaged"))


def packed(text: str) -> str:
    """What follows the `#` of a link. A fragment never reaches the host, so it may be long."""
    return "set=" + base64.b64encode(zlib.compress(text.encode(), 9), b"-_").decode().rstrip("=")


def set_field(text: str) -> str:
    """That part of a set's link, wherever the text holds one."""
    found = re.search(r"(?:^|#)(set=[\w-]*)", text, re.ASCII)
    return found[1] if found else ""


def set_in(text: str) -> Book | None:
    field = set_field(text)
    return read_set(_unpacked(field)) if field else None


def _unpacked(field: str) -> str:
    inflater = zlib.decompressobj()
    try:
        data = base64.b64decode(field.removeprefix("set=") + "==", b"-_")
        text = inflater.decompress(data, LONGEST_TEXT).decode()
    except (ValueError, zlib.error):
        raise PuzzleError(Say("play.set-damaged")) from None
    if not inflater.eof:
        raise PuzzleError(Say("play.set-damaged"))
    return text
