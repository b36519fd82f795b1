"""The four grades."""

from enum import StrEnum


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
