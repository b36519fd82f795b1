"""The four grades."""

from collections.abc import Iterable
from enum import StrEnum

from tapa_engine.words.say import Say, Text, any_of


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def rank(self) -> int:
        """The place on the ladder, from 0. The values are strings and would sort by spelling."""
        return _RANKS[self]


_RANKS = {difficulty: rank for rank, difficulty in enumerate(Difficulty)}


EASY, MEDIUM, HARD, EXPERT = Difficulty


def grade_name(grade: str) -> Text:
    """A grade in words. A stored record may hold none, or one that this release lacks."""
    return Say(f"words.{grade}") if grade in _RANKS else grade


def graded(kind: Text, grade: str | None) -> Text:
    """A kind of puzzle with its grade, if it has one: "8×8 easy"."""
    return Say("words.graded", kind=kind, grade=grade_name(grade)) if grade else kind


def any_grade(grades: Iterable[str]) -> Text:
    return any_of(map(grade_name, grades))


def stars(rating: float) -> int:
    """A rating of effort as one to five stars."""
    return min(5, max(1, round(rating)))
