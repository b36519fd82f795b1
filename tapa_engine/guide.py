"""What a genre says of itself, and offers a learner."""

from typing import NamedTuple


class Guide(NamedTuple):
    summary: str
    rules: tuple[str, ...]
    heading: str
    """Where it stands in the gallery."""
    example: str
    """A small puzzle to show solved beside the rules, as the part of its link after the genre."""
    tips: tuple[str, ...] = ()
    lessons: str = ""
    """For each technique: its name and a colon, a puzzle, and marks from which it applies.

    The marks are rows parted by `/`, with the signs of an answer, and `x` for a dot.
    `tools/find_lessons.py` writes them.
    """
