"""A puzzle in the form that is asked for by name."""

from collections.abc import Callable

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.grid_text import write_grid_text
from tapa_engine.formats.links import write_link
from tapa_engine.formats.pzprv3 import write_pzprv3
from tapa_engine.genre import Problem
from tapa_engine.words.say import Say, any_of, quoted


def write_penpa(problem: Problem) -> str:
    from tapa_engine.formats.penpa import writing  # Start-up would pay.

    return writing.penpa_link(problem).address


WRITERS: dict[str, Callable[[Problem], str]] = {
    "link": write_link,
    "text": write_grid_text,
    "pzprv3": write_pzprv3,
    "penpa": write_penpa,
}


def write(problem: Problem, form: str) -> str:
    if form not in WRITERS:
        raise PuzzleError(
            Say("formats.unknown-format", given=quoted(form), choices=any_of(WRITERS))
        )
    return WRITERS[form](problem)
