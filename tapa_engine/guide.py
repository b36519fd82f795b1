"""What a genre offers a learner."""

from typing import NamedTuple


class Lesson(NamedTuple):
    """A position where `technique` is the easiest step. In `marks`, # is shaded and x a dot."""

    technique: str
    idea: str
    puzzle: str
    marks: str = ""


class Guide(NamedTuple):
    example: str
    """A small puzzle to show solved beside the rules."""
    lessons: tuple[Lesson, ...] = ()
    """Without these, lessons are taken from the example."""
    tips: tuple[str, ...] = ()
