"""The one door through which text becomes a puzzle."""

import re
import unicodedata
from typing import NamedTuple

from tapa_engine.board.grid import MAX_SIDE
from tapa_engine.board.puzzle import Marks
from tapa_engine.errors import PuzzleError, place_name
from tapa_engine.formats.credits import credited, with_rules_text, without_credits
from tapa_engine.formats.links import find_link, holds_link, unredirected
from tapa_engine.genre import Genre, Problem
from tapa_engine.registry import Registry
from tapa_engine.rules.drafts import LimitsGivens
from tapa_engine.rules.voice import Voice
from tapa_engine.words.say import Say, Text

MAX_TEXT = 1_000_000
MOST_LINES = 2000
_BARE_QUERY = re.compile(r"\??[a-z][a-z0-9-]*/[0-9]+/[0-9]+/[!-~]*")
_ONE_LINE_PUZZLE = re.compile(r"(?i)pzprv3[.0-9]{0,4}(/|%2f)|^[a-z][a-z0-9-]*/[0-9]+/[0-9]+/")
"""A pzprv3 file, or a bare link whose genre may be unknown and is then to be refused."""


class UnnamedGridError(PuzzleError):
    """Text that names no genre does not fit the one that was assumed. It may fit another."""


class Reading(NamedTuple):
    problem: Problem
    marks: Marks = Marks()
    is_genre_assumed: bool = False
    """Whether it is a grid whose rule set neither its text nor the caller has named."""
    is_size_assumed: bool = False
    """Whether it is a table with no size line, whose empty fields may be stray separators."""


def read(
    text: str, genres: Registry, named: str | None = None, *, assumed: str | None = None
) -> Reading:
    """As `read_any`, but a puzzle that is meant for other rules is refused."""
    reading = read_any(text, genres, named, assumed=assumed)
    if reading.problem.puzzle.has_other_rules:
        other_answer = Say("formats.penpa-other-rules", genre=reading.problem.genre.title)
        raise PuzzleError(other_answer if is_penpa(text) else Say("formats.extra-rules"))
    return reading


def read_any(
    text: str, genres: Registry, named: str | None = None, *, assumed: str | None = None
) -> Reading:
    """Read a puzzle in any of the formats.

    `named` is the rule set that the caller gives: that of a Penpa+ link, of a grid that names
    none, or the variant that a link to its base genre stands for. `assumed` is only a guess, for
    a grid that names none.
    """
    if len(text) > MAX_TEXT:
        raise PuzzleError(Say("formats.text-too-long"))
    if '"kind":"tapa backup"' in text[:100]:
        raise PuzzleError(Say("formats.a-backup"))
    if is_penpa(text):
        from tapa_engine.formats.penpa.reading import read_penpa  # Start-up would pay.

        return _possible(Reading(*read_penpa(text, genres, named)))
    if re.match(r"(?i)\W*(https?://)?(www\.)?(tinyurl\.com|bit\.ly|git\.io)/\S*\s*$", text):
        raise PuzzleError(Say("formats.shortened-link"))
    text, fields = without_credits(text, genres)
    variant = genres.find(named) if named else None
    if _BARE_QUERY.fullmatch(text) and (problem := find_link(text, genres, variant)):
        return _with_fields(problem, fields)
    return _read_any_text(_plain(text), fields, genres, variant, assumed)


def _read_any_text(
    text: str, fields: dict[str, str], genres: Registry, variant: Genre | None, assumed: str | None
) -> Reading:
    # Start-up would pay for these. It reads only the queries of addresses and saved games.
    from tapa_engine.formats.grid_text import genre_of, read_grid
    from tapa_engine.formats.other_programs import from_janko, from_singles
    from tapa_engine.formats.positions import read_marks_section, without_marks_section
    from tapa_engine.formats.pzprv3 import find_pzprv3

    named = variant.id if variant else None
    if (grid_text := from_janko(text, genres)) is None:
        if file := find_pzprv3(text, genres, variant):
            return _possible(Reading(*file))
        if problem := find_link(from_singles(text) or text, genres, variant):
            return _with_fields(problem, fields)
    # In a grid an ellipsis is three dots that an editor has run together.
    text = (grid_text or text).replace("…", "...")
    if text.count("\n") > MOST_LINES:
        raise PuzzleError(Say("formats.too-many-lines", most=MAX_SIDE))
    text, section = without_marks_section(text)
    genre, is_named = genre_of(text, genres, named or assumed)
    try:
        puzzle, is_size_assumed = read_grid(text, genre)
        problem, is_genre_assumed = Problem(genre, puzzle), not (is_named or named)
        reading = _possible(Reading(problem, Marks(), is_genre_assumed, is_size_assumed))
        return reading._replace(marks=read_marks_section(problem, section))
    except PuzzleError as error:
        raise (error if is_named else UnnamedGridError(error.said)) from None


def is_penpa(text: str) -> bool:
    """Other hosts run the same program, so its links are known by their parameters."""
    if re.match(r"\W*pzprv3", text):  # Its notes may cite a Penpa+ link.
        return False
    text = unredirected(text)
    has_mode = re.search(r"(^\W?|[#?&])(amp;)?m=(solve|edit)\b", text) or "penpa" in text[:200]
    return bool(has_mode and re.search(r"[#?&](amp;)?p=(?!https?[:%])", text))


def link_lines(text: str, genres: Registry) -> list[tuple[int, str]]:
    """The lines that hold a link to a puzzle, each with its number."""
    if re.match(r"\W*pzprv3\S*\s*\n", text[:20].replace("/", " ")):
        return []  # It is one file, whatever links its notes cite.
    return [
        (number, line)
        for number, line in enumerate(text.splitlines(), 1)
        if len(line) > len("lits/1/1")
        and (is_penpa(line) or holds_link(line, genres) or _ONE_LINE_PUZZLE.search(line))
    ]


def _with_fields(problem: Problem, fields: dict[str, str]) -> Reading:
    title, author, rules = (fields.get(name, "") for name in ("title", "author", "rules"))
    reading = _possible(Reading(with_rules_text(credited(problem, title, author), rules)))
    if "marks" not in fields:
        return reading
    from tapa_engine.formats.positions import read_marks_field  # Start-up would pay.

    return reading._replace(marks=read_marks_field(problem, fields["marks"]))


def _possible(reading: Reading) -> Reading:
    if not reading.problem.puzzle.has_other_rules and (fault := impossibility(reading.problem)):
        raise PuzzleError(fault)
    return reading


def impossibility(problem: Problem) -> Text:
    """Why some given cannot stand where it does, if one cannot."""
    for rule in problem.genre.rules(problem.puzzle):
        if isinstance(rule, LimitsGivens) and (breach := next(rule.impossible_givens(), None)):
            fault = Voice(problem.puzzle).about(breach.sentence)
            if not breach.cells:
                return fault
            return Say("formats.at", place=place_name(breach.cells[0]), fault=fault)
    return ""


def is_about_a_place(fault: Text) -> bool:
    """Whether an impossibility is that of one given, as against one of the whole board."""
    return isinstance(fault, Say) and fault.id == "formats.at"


def _plain(text: str) -> str:
    """One kind of line end, space and dash, and nothing invisible."""
    if not text.isascii():
        # An ellipsis would become three dots, which in a link are three clues.
        text = "…".join(unicodedata.normalize("NFKC", piece) for piece in text.split("…"))
        text = text.translate({ord(odd): _plain_character(odd) for odd in set(text)})
    text = "\n".join(text.replace("\x1a", "").splitlines())
    return re.sub(r"\n(?: *+\n){9,}", "\n\n", text)


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Pd" or character in "\N{MINUS SIGN}\N{KATAKANA-HIRAGANA PROLONGED SOUND MARK}":
        return "-"
    if character in "“”„":
        return '"'
    return {"Zs": " ", "Cf": ""}.get(category, character)
