"""The built-in books."""

import hashlib
from pathlib import Path

import pytest

import tapa_engine as te
from tapa_engine.explain.repertoire import repertoire
from tapa_engine.genres import BEST_KNOWN, GENRES
from tapa_engine.play.books import Entry, books_of

DIGESTS = dict(map(str.split, Path(__file__).with_name("books.sha").read_text().splitlines()))


@pytest.mark.parametrize("genre", GENRES.names)
def test_each_puzzle_has_one_answer_and_effort_rises(genre):
    assert len(books_of(genre)) >= (5 if genre in BEST_KNOWN else 1)
    for book in books_of(genre):
        ratings = [entry.rating for entry in book.entries]
        assert ratings == sorted(ratings)
        assert ratings[-1] - ratings[0] > 0.3
        assert len({entry.query for entry in book.entries}) == len(ratings)
        for entry in book.entries:
            problem = entry.problem(GENRES)
            assert Entry.of(problem).query == entry.query  # A win is found under this.
            assert te.solve(problem.puzzle).status == "unique"
            assert entry.idea in ["", *(each.technique.key for each in repertoire(problem))]


def test_a_book_never_changes_under_a_player():
    """A new book adds its line to books.sha."""
    books = te.books()
    texts = {book.id: " ".join(map(te.dump, book.puzzles)) for book in books}
    assert {
        id: hashlib.sha256(text.encode()).hexdigest()[:12] for id, text in texts.items()
    } == DIGESTS
    assert sum(len(book.puzzles) for book in books) >= 800


def test_a_themed_book_keeps_to_its_theme():
    (book,) = (each for each in te.books("tapa") if each.title == "Tapa: only question marks")
    assert not any(puzzle.numbers for puzzle in book.puzzles)
