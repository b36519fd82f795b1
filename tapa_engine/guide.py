"""What a genre offers a learner."""

from collections.abc import Mapping
from types import MappingProxyType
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
    tips: tuple[str, ...] = ()
    ideas: Mapping[str, str] = MappingProxyType({})
    """Without `lessons`, they are taken from the example, and these introduce its techniques."""
