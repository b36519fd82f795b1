"""The editor's draft of each genre."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.grid_text import read_grid_text, write_grid_text
from tapa_engine.genre import Genre, Problem
from tapa_engine.storage.records import Store, put_aside, read_record, replace_record

DRAFTS = "tapa:draft:"


def load_draft(store: Store, genre: Genre) -> tuple[Puzzle, Symmetry | None] | None:
    """One that cannot be read is put aside, so that it is not overwritten, and is an error."""
    if (text := store.get(DRAFTS + genre.id)) is None:
        return None
    try:
        record = read_record(text)
        symmetry = next((kind for kind in Symmetry if kind == record.get("symmetry")), None)
        return read_grid_text(str(record.get("puzzle")), genre), symmetry
    except PuzzleError:
        put_aside(store, DRAFTS + genre.id, text)
        raise


def save_draft(store: Store, problem: Problem, symmetry: Symmetry | None) -> None:
    # Grid text, because a draft may hold clues that a link cannot.
    text = write_grid_text(problem)
    replace_record(store, DRAFTS + problem.genre.id, puzzle=text, symmetry=symmetry)
