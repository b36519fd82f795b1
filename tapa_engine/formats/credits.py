"""A puzzle's title and author, which follow the clues in a link to this site."""

import re
import unicodedata
from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.formats.links import holds_link, link_query, percent_decoded
from tapa_engine.genre import Problem
from tapa_engine.registry import Registry

LONGEST = 100
_NOT_CHARACTERS = re.compile("[\ufffe\uffff]")
"""XML cannot hold them."""
_FIELD = re.compile(r"&(?:amp;)?(title|author)=((?:[^&#\s<>\"')\]]|'(?=\w))*)")


def credited(problem: Problem, title: str = "", author: str = "") -> Problem:
    if (title, author) == (problem.puzzle.title, problem.puzzle.author):
        return problem
    return Problem(problem.genre, replace(problem.puzzle, title=tidy(title), author=tidy(author)))


def tidy(text: str) -> str:
    """One line that any file can hold."""
    kept = (" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in text[:1000])
    return " ".join(_NOT_CHARACTERS.sub("", "".join(kept)).split())[:LONGEST].strip()


def shared_query(problem: Problem) -> str:
    return link_query(problem) + credits_in_a_link(problem.puzzle)


def credits_in_a_link(puzzle: Puzzle) -> str:
    fields = ""
    for name, text in (("title", puzzle.title), ("author", puzzle.author)):
        if text:
            from urllib.parse import quote  # Start-up would pay.

            # A chat program would take a final dot for the sentence's.
            fields += f"&{name}=" + quote(tidy(text), safe="").replace(".", "%2E")
    return fields


def without_credits(text: str, genres: Registry) -> tuple[str, dict[str, str]]:
    """The credits are those of the first link, which is the one that opens."""
    words = text.split() if _FIELD.search(text) else ()
    link = next((word for word in words if holds_link(_FIELD.sub("", word), genres)), "")
    found = {name: value.rstrip(".,;!?") for name, value in _FIELD.findall(link)}
    fields = {name: percent_decoded(value.replace("+", " ")) for name, value in found.items()}
    return _FIELD.sub("", text), fields
