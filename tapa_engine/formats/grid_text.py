"""Grid text: the genre, the size, and a line of tokens for each row."""

import re
from functools import cache

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.errors import PuzzleError, quoted
from tapa_engine.formats.tables import find_table
from tapa_engine.genre import DEFAULT_GENRE, find_genre, genre_id
from tapa_engine.genres import NOT_YET

EMPTY = ("-", ".", "", "_", "·")
_HEADER_LINES = 10


def read_grid_text(text: str, genre_name: str | None) -> Puzzle:
    lines = _unwrapped(text).split("\n")
    named = _named_genre(lines)
    genre = find_genre(named or genre_name or DEFAULT_GENRE)
    read_clue = cache(genre.notation.read_clue)
    table = find_table(lines, lambda token: token in EMPTY or read_clue(token) is not None)
    rows = table.fitted()
    clues = {}
    for row, tokens in enumerate(rows):
        for col, token in enumerate(tokens):
            if token in EMPTY:
                continue
            if (clue := read_clue(token)) is None:
                raise PuzzleError(
                    f"At row {row + 1}, column {col + 1}, {quoted(token)} is not a "
                    f"{genre.name} clue. Write - for an empty cell."
                )
            clues[row, col] = clue
    puzzle = genre.notation.with_clues(genre.blank(len(rows), len(rows[0])), clues)
    return genre.notation.read_notes(puzzle, text)


def write_grid_text(puzzle: Puzzle) -> str:
    notation = find_genre(puzzle.genre).notation
    tokens = {cell: notation.write_clue(clue) for cell, clue in puzzle.clues}
    rows = (
        " ".join(tokens.get((row, col), "-") for col in range(puzzle.cols))
        for row in range(puzzle.rows)
    )
    return "\n".join(
        [puzzle.genre, f"{puzzle.rows} {puzzle.cols}", *rows, *notation.write_notes(puzzle), ""]
    )


def _unwrapped(text: str) -> str:
    """Less the marks of a quoted reply, brackets round the whole, and a final full stop."""
    text = re.sub(r"(?m)^(> ?){1,5}", "", text)
    bare = text.strip()
    if bare[:1] + bare[-1:] in ("()", "[]", "{}", "<>", "«»"):
        text = bare = bare[1:-1]
    return text.rstrip()[:-1] if re.fullmatch(r"[0-9?-]\.", bare[-2:]) else text


def _named_genre(lines: list[str]) -> str | None:
    for line in [line for line in lines if line.strip()][:_HEADER_LINES]:
        name = line[:200].rpartition(":")[2].strip(" \t,;").lower()
        if genre_id(name) or name in NOT_YET:
            return name
    return None
