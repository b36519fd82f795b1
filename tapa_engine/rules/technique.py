"""A kind of step. It is declared once, beside the rule that finds it."""

from typing import NamedTuple

from tapa_engine.difficulty import EASY, MEDIUM, Difficulty
from tapa_engine.words.say import Say, Text

_ORDER_OF_CASES = 80


class Technique(NamedTuple):
    """Its catalogue has these entries, whose fields `Voice` lists.

    `ID` is its name, and `ID.idea` what its lesson teaches. `ID.step` says why a step holds, and
    `ID.broken` what a contradiction is. `ID.cases` says what the candidates of a subject are.
    """

    id: str
    grade: Difficulty
    order: int
    """Within a grade, hints prefer the lower."""
    counts_ways: bool = False
    """Whether a step's `number` is the ways that a clue or room can go, which hints then draw."""
    is_taught: bool = True

    @property
    def key(self) -> str:
        """The id less its catalogue. Techniques with one key share a lesson."""
        return self.id.partition(".")[2]

    @property
    def name(self) -> Say:
        return Say(self.id)

    def entry(self, kind: str, /, **parts: Text) -> Say:
        return Say(f"{self.id}.{kind}", **parts)

    def graded(self, grade: Difficulty) -> "Technique":
        return self._replace(grade=grade)


def untaught(id: str, grade: Difficulty = EASY) -> Technique:
    """A way to break a rule, or a step that goes without saying. It has no lesson."""
    return Technique(id, grade, order=0, is_taught=False)


def by_cases(id: str) -> Technique:
    """A technique for a `Subject`. How hard a step of it is depends on the cases that it has."""
    return Technique(id, MEDIUM, _ORDER_OF_CASES)
