"""A named kind of step. It is declared once, beside the rule that finds it."""

from typing import NamedTuple

from tapa_engine.difficulty import EASY, MEDIUM, Difficulty


class Technique(NamedTuple):
    """The texts are templates, and `Voice` lists their fields."""

    name: str
    grade: Difficulty
    order: int
    """Within a grade, hints prefer the lower."""
    idea: str
    """What its lesson teaches."""
    step: str = ""
    contradiction: str = ""

    def graded(self, grade: Difficulty) -> "Technique":
        return self._replace(grade=grade)

    def worded(self, step: str) -> "Technique":
        """The same technique, for a case that is better said another way."""
        return self._replace(step=step)


def untaught(
    name: str, contradiction: str = "", step: str = "", grade: Difficulty = EASY
) -> Technique:
    """What no hint names: a way to break a rule, or something that goes without saying."""
    return Technique(name, grade, 0, "", step, contradiction)


def by_cases(name: str, idea: str, listing: str) -> Technique:
    """For a `Subject`. How hard a step of it is depends on the cases that it has."""
    return Technique(name, MEDIUM, 80, idea, listing)
