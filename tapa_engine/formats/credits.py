"""A puzzle's title, author and rules text, which follow the clues in a link to this site."""

import re
import unicodedata
from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.formats.links import holds_link, link_query, percent_decoded
from tapa_engine.genre import Problem
from tapa_engine.registry import Registry

LONGEST, LONGEST_RULES = 100, 3000
_NOT_CHARACTERS = re.compile("[\ufffe\uffff]")
"""XML cannot hold them."""
_FIELD = re.compile(r"&(?:amp;)?(title|author|rules|marks|board)=((?:[^&#\s<>\"')\]]|'(?=\w))*)")


def credited(problem: Problem, title: str = "", author: str = "") -> Problem:
    if (title, author) == (problem.puzzle.title, problem.puzzle.author):
        return problem
    return Problem(problem.genre, replace(problem.puzzle, title=tidy(title), author=tidy(author)))


def with_rules_text(problem: Problem, rules: str) -> Problem:
    if rules == problem.puzzle.rules:
        return problem
    lines = (tidy(line, LONGEST_RULES) for line in rules[:LONGEST_RULES].splitlines())
    return Problem(problem.genre, replace(problem.puzzle, rules="\n".join(lines).strip()))


def tidy(text: str, longest: int = LONGEST) -> str:
    """One line that any file can hold."""
    kept = (
        " " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in text[: 10 * longest]
    )
    return " ".join(_NOT_CHARACTERS.sub("", "".join(kept)).split())[:longest].strip()


def shared_query(problem: Problem) -> str:
    puzzle = problem.puzzle
    rules = _field("rules", puzzle.rules) if puzzle.has_other_rules else ""
    return link_query(problem) + credits_in_a_link(puzzle) + rules


def credits_in_a_link(puzzle: Puzzle) -> str:
    return _field("title", tidy(puzzle.title)) + _field("author", tidy(puzzle.author))


def _field(name: str, text: str) -> str:
    if not text:
        return ""
    from urllib.parse import quote  # Start-up would pay.

    # A chat program would take a final dot for the sentence's.
    return f"&{name}=" + quote(text, safe="").replace(".", "%2E")


def without_credits(text: str, genres: Registry) -> tuple[str, dict[str, str]]:
    """The fields are those of the first link, which is the one that opens."""
    words = text.split() if _FIELD.search(text) else ()
    link = next((word for word in words if holds_link(_FIELD.sub("", word), genres)), "")
    found = {name: value.rstrip(".,;!?") for name, value in _FIELD.findall(link)}
    fields = {name: percent_decoded(value.replace("+", " ")) for name, value in found.items()}
    return _FIELD.sub("", text), fields
