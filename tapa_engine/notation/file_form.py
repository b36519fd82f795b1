"""How a genre's pzprv3 file differs from the usual one."""

from collections.abc import Mapping
from typing import NamedTuple

ARROW_DIGITS = {"1": "n", "2": "s", "3": "w", "4": "e"}


class FileForm(NamedTuple):
    clues: Mapping[str, str] = {}
    """The file's tokens, with those of grid text, where they differ."""
    number_prefix: str = ""
    marks: Mapping[str, str] = {"#": "#", "+": "x"}
    """The file's tokens, with the signs of an answer, `x` for a dot and `?` for a note."""
    one_grid: bool = False
    """Whether clues and marks share a grid."""
    has_walls: bool = False
    """Whether it can list walls, and not just the room of each cell."""
    shades_the_rest: bool = False
    """Whether puzz.link shades the cells that are white here."""
    has_lines: bool = False
    """Whether its marks are lines from cell to cell."""
    clue_notes: str = ""
    """The last letters of a mark's token that note a clue, one for each tool."""


SHADED_AS_ONES = FileForm(marks={"1": "#", "+": "x"})
