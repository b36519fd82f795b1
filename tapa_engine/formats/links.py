"""Links in the shape that puzz.link uses: `?ID/WIDTH/HEIGHT/BODY`."""

import re

from tapa_engine.board.grid import MAX_SIDE
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.variants import as_named
from tapa_engine.genre import Genre, Problem
from tapa_engine.notation.notation import PUZZ_LINK
from tapa_engine.registry import Registry
from tapa_engine.words.say import Say, quoted

_KUDAMONO = re.compile(r"pedros\.works/|kudamono")
_NUMBER_ONLY = re.compile(r"puzzle-[a-z-]+\.com/|puzsq\.|logicpuzzle\.app/|logic-masters\.de/")

_ID = r"(?P<id>[a-z][a-z0-9-]{0,30})(?:_edit|_play)?"
_AFTER_QUESTION_MARK = re.compile(rf"\?(?:[\w.-]{{1,40}}=[^&\s?]{{0,200}}&(?:amp;)?){{0,9}}{_ID}/")
_BARE = re.compile(rf"(?<![a-z0-9/.-]){_ID}/(?=v:|(?:[a-z]{{1,9}}/)?[0-9])")
_SIZE = re.compile(r"(?P<extra>v:[^/]*/)?(?P<flags>[a-z]+/)?(?P<cols>[0-9]+)/(?P<rows>[0-9]+)/")
_BODY = re.compile(r"[^\s/&#]*")


def link_query(problem: Problem) -> str:
    """The part after the `?`. It never ends in punctuation that a chat program would drop."""
    puzzle = problem.puzzle
    body = problem.genre.notation.to_link(puzzle)
    ending = "" if body[-1:].isalnum() else "/"
    flag = "v:/" if puzzle.has_other_rules else ""
    return f"{puzzle.genre}/{flag}{puzzle.cols}/{puzzle.rows}/{body}{ending}"


def write_link(problem: Problem) -> str:
    """A puzz.link address where that site has the genre; otherwise one relative to this site."""
    site = PUZZ_LINK if problem.genre.notation.host else ""
    return f"{site}?{link_query(problem)}"


def find_link(text: str, genres: Registry, named: Genre | None = None) -> Problem | None:
    """The puzzle of the first link in the text, or None if nothing there looks like a link.

    A variant that the caller has `named` wins over a link to its base genre.
    """
    text = _searchable(text)
    if start := _start(text, genres) or (None if "\n" in text else _BARE.match(text)):
        return read_query(genres.find(start["id"]), text, start.end(), named)
    if not re.match(r"\W*(https?://|www\.|\?[a-z])\S*$", text):
        return None
    if _KUDAMONO.search(text):
        raise PuzzleError(Say("formats.kudamono"))
    if _NUMBER_ONLY.search(text):
        raise PuzzleError(Say("formats.number-only"))
    raise PuzzleError(Say("formats.not-a-puzzle-link", given=quoted(text)))


def holds_link(text: str, genres: Registry) -> bool:
    """Whether a text has a link to a puzzle, even one that would not open."""
    return _start(_searchable(text), genres) is not None


def _searchable(text: str) -> str:
    text = text.replace("…", " ").strip().lower()
    for _ in range(2):  # A link inside a redirect is encoded twice.
        if re.search(r"[a-z]%(25)?2f(v|[0-9a-z]+%(25)?2f)", text[:4000]):
            text = percent_decoded(text).lower()
    return text


def _start(text: str, genres: Registry) -> re.Match[str] | None:
    bare = (found for found in _BARE.finditer(text) if genres.id_of(found["id"]))
    return _AFTER_QUESTION_MARK.search(text) or next(bare, None)


def unredirected(text: str) -> str:
    """Mail and chat programs wrap a link in an address of their own, and encode its parameters."""
    return percent_decoded(text) if re.search(r"(?i)%26p%3d", text) else text


def percent_decoded(text: str) -> str:
    from urllib.parse import unquote  # Few texts need it, and start-up would pay.

    return unquote(text)


def read_query(genre: Genre, text: str, position: int = 0, named: Genre | None = None) -> Problem:
    """Read the part of a link that follows the genre."""
    size = _SIZE.match(text, position)
    if not size:
        raise PuzzleError(Say("formats.link-has-no-size"))
    refuse_flags(genre, size["flags"] or "")
    if max(len(size["rows"]), len(size["cols"])) > 9:
        raise PuzzleError(Say("formats.board-too-large", most=MAX_SIDE))
    blank = genre.blank(int(size["rows"]), int(size["cols"]))
    body, dots = _body(text, size.end())
    try:
        puzzle = _decoded(genre, blank, body)
    except PuzzleError:
        if not dots:
            raise
        puzzle = _decoded(genre, blank, body + dots)
    return as_named(Problem(genre, puzzle), named, has_extra_rules=bool(size["extra"]))


def refuse_flags(genre: Genre, flags: str) -> None:
    for flag, meaning in genre.notation.refused_flags.items():
        if flag in flags:
            raise PuzzleError(
                Say("formats.refused-flag", flag=flag, meaning=meaning, genre=genre.title)
            )


def _decoded(genre: Genre, blank: Puzzle, body: str) -> Puzzle:
    puzzle = genre.notation.from_link(blank, body)
    if "..." in body and genre.notation.to_link(puzzle) != body:
        raise PuzzleError(Say("formats.link-elided"))
    return puzzle


def _body(text: str, position: int) -> tuple[str, str]:
    """The body, and any final dots that may be clues. In a sentence they could be its own."""
    found = _BODY.match(text, position)
    assert found
    if text.startswith("/", found.end()):
        return found[0], ""
    bare = found[0].rstrip(".,;:!?)]}>\"'`”’»*_|")
    ending, stands_alone = found[0][len(bare) :], len(text.split(maxsplit=1)) == 1
    return bare, ending if stands_alone and not ending.strip(".") else ""
