"""A puzzle in the form that is asked for by name."""

from collections.abc import Callable

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.errors import PuzzleError, quoted
from tapa_engine.formats.grid_text import write_grid_text
from tapa_engine.formats.links import write_link
from tapa_engine.formats.pzprv3 import write_pzprv3
from tapa_engine.rules.wording import listed

WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "link": write_link,
    "text": write_grid_text,
    "pzprv3": write_pzprv3,
}


def write(puzzle: Puzzle, form: str) -> str:
    if form not in WRITERS:
        raise PuzzleError(f"{quoted(form)} is not a format: choose {listed(list(WRITERS), 'or')}.")
    return WRITERS[form](puzzle)
