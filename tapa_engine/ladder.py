"""A genre's ladder: the kinds of step, in the order in which hints turn to them.

Hints, grades, lessons, the editor and the generator all walk this one list.
"""

from enum import Enum, auto
from typing import NamedTuple

from tapa_engine.difficulty import EASY, EXPERT, HARD, MEDIUM, Difficulty


class Method(Enum):
    """How a step is looked for."""

    DIRECT = auto()
    """Ask the deducers of the rung's grade."""
    CASES = auto()
    """List the candidates of a clue, room or group, and drop those that break a rule at once."""
    SHORTEST_TRY = auto()
    """Suppose one mark, and see one easy step from it break a rule."""
    TRY = auto()
    """Suppose one mark, and follow it until a rule breaks."""
    TREE = auto()
    """Follow both marks of a cell, or make tries within a try."""


class Rung(NamedTuple):
    method: Method
    grade: Difficulty
    cost: int
    """What a step costs a person, as a place on a scale that all ladders share."""
    follows: tuple[Difficulty, ...] = ()
    """For a try: the grades of the direct steps that its chain may use."""
    only_as_the_hardest: bool = False
    """Whether it is passed over in a puzzle that needs a harder grade anyway."""


Ladder = tuple[Rung, ...]

EASY_STEP = Rung(Method.DIRECT, EASY, cost=1)
MEDIUM_STEP = Rung(Method.DIRECT, MEDIUM, cost=2)
MEDIUM_CASES = Rung(Method.CASES, MEDIUM, cost=3)
HARD_STEP = Rung(Method.DIRECT, HARD, cost=5)
HARD_CASES = Rung(Method.CASES, HARD, cost=6)
SHORTEST_TRY = Rung(Method.SHORTEST_TRY, MEDIUM, cost=7)
CAREFUL_TRY = Rung(Method.TRY, HARD, cost=8, follows=(EASY, MEDIUM, HARD))
EXPERT_CASES = Rung(Method.CASES, EXPERT, cost=9)
LONG_TRY = Rung(Method.TRY, EXPERT, cost=10, follows=(EASY, MEDIUM, HARD))
TREE = Rung(Method.TREE, EXPERT, cost=11)

USUAL_LADDER: Ladder = (
    EASY_STEP,
    MEDIUM_STEP,
    MEDIUM_CASES,
    # Any direct step is clearer than a try, but must not make a medium puzzle a hard one.
    SHORTEST_TRY._replace(cost=4, only_as_the_hardest=True),
    HARD_STEP,
    HARD_CASES,
    SHORTEST_TRY,
    CAREFUL_TRY,
    EXPERT_CASES,
    LONG_TRY,
    TREE,
)


def rungs_of(ladder: Ladder, method: Method) -> list[Rung]:
    return [rung for rung in ladder if rung.method is method]


def lower_of(first: Rung, second: Rung) -> Rung:
    return first if first.cost <= second.cost else second
