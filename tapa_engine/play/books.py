"""Books: puzzles to play in order. Each genre has some in a file, and a set is one too."""

from dataclasses import replace
from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from tapa_engine.formats.credits import credited, with_rules_text
from tapa_engine.formats.links import link_query
from tapa_engine.formats.reading import read_any
from tapa_engine.genre import Problem, style_name, title_of
from tapa_engine.registry import Registry
from tapa_engine.words.catalogues import PACKAGES
from tapa_engine.words.say import Say, Text

BOOKS = "books.txt"
FIRST, HARD_ONES, GIANTS = "first", "hard", "giants"
"""The name of any other book is its theme's, with hyphens."""


class Entry(NamedTuple):
    """One puzzle of a book."""

    query: str
    title: str = ""
    author: str = ""
    rules: str = ""
    """The setter's own words for them."""
    grade: str = ""
    rating: float = 0
    idea: str = ""
    """The key of a technique that no earlier puzzle of its book has needed."""

    @classmethod
    def of(cls, problem: Problem) -> "Entry":
        puzzle = problem.puzzle
        plain = Problem(problem.genre, replace(puzzle, as_written=()))
        return cls(link_query(plain), puzzle.title, puzzle.author, puzzle.rules)

    def problem(self, genres: Registry) -> Problem:
        problem = credited(read_any(self.query, genres).problem, self.title, self.author)
        return with_rules_text(problem, self.rules)


class Book(NamedTuple):
    id: str
    title: Text
    entries: tuple[Entry, ...]
    is_contest: bool = False


@cache
def books_of(genre: str) -> tuple[Book, ...]:
    """In the file, a book is its name on a line, and then a line for each puzzle."""
    text = (get_data(PACKAGES[genre], BOOKS) or b"").decode()
    return tuple(_book(genre, *part.splitlines()) for part in text.strip().split("\n\n"))


def _book(genre: str, name: str, *lines: str) -> Book:
    entries = []
    for line in lines:
        rating, grade, link, *idea = line.split(maxsplit=3)
        entries.append(Entry(f"{genre}/{link}", "", "", "", grade, float(rating), *idea))
    if name in (FIRST, HARD_ONES, GIANTS):
        return Book(
            f"{genre}.{name}", Say(f"play.book.{name}", genre=title_of(genre)), tuple(entries)
        )
    title = Say("play.book.themed", genre=title_of(genre), theme=style_name(name))
    return Book(f"{genre}.{name}", title, tuple(entries))
