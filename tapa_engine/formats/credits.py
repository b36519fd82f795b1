"""A puzzle's title and author, which follow the clues in a link to this site."""

import re
import unicodedata
from dataclasses import replace

from tapa_engine.formats.links import link_query, percent_decoded
from tapa_engine.genre import Problem

LONGEST = 100
_FIELD = re.compile(r"&(?:amp;)?(title|author)=([^&#\s<>\"')\]]*)")


def credited(problem: Problem, title: str = "", author: str = "") -> Problem:
    if (title, author) == (problem.puzzle.title, problem.puzzle.author):
        return problem
    return Problem(problem.genre, replace(problem.puzzle, title=tidy(title), author=tidy(author)))


def tidy(text: str) -> str:
    """One line that any file can hold."""
    kept = (" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in text[:1000])
    return " ".join("".join(kept).replace("\uffff", "").split())[:LONGEST].strip()


def shared_query(problem: Problem) -> str:
    query, puzzle = link_query(problem), problem.puzzle
    for name, text in (("title", puzzle.title), ("author", puzzle.author)):
        if text:
            from urllib.parse import quote  # Start-up would pay.

            # A chat program would take a final dot for the sentence's.
            query += f"&{name}=" + quote(tidy(text), safe="").replace(".", "%2E")
    return query


def without_credits(text: str) -> tuple[str, dict[str, str]]:
    found = {name: value.rstrip(".,;!?") for name, value in _FIELD.findall(text)}
    fields = {name: percent_decoded(value.replace("+", " ")) for name, value in found.items()}
    return _FIELD.sub("", text), fields
