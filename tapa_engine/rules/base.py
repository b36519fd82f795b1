"""What every rule offers: a plain check of a finished board, and deductions from a partial one."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import Difficulty

EVERYTHING = -1
"""As `changed`: look at the whole board."""


class Violation(NamedTuple):
    """One way in which a board breaks one rule."""

    rule: str
    message: str
    cells: tuple[Cell, ...]


class Technique(NamedTuple):
    """A named kind of step. Within a grade, hints prefer the lower `order`."""

    name: str
    order: int


class Progress(NamedTuple):
    """Sets of clues. One shows as met only when no rule has it pending or broken."""

    met: int = 0
    pending: int = 0


Finding = tuple[int, int, "Deducer", Any]
"""The undecided variables that must be on, those that must be off, who says so, and where.

The last item is the deducer's own note to itself. A finding that decides nothing is a *breach*:
the marks already break the rule. It is a bare tuple because the hot loops make millions.
"""


class Deducer(ABC):
    """A source of findings. Only `deduce` is hot; the rest is asked on demand, with the same marks.

    Easy deducers look at one clue or spot, medium ones at two, hard ones at the whole board.
    """

    difficulty = Difficulty.EASY
    goes_without_saying = False
    """Whether players see its findings without marking them, so that hints pass over them."""
    is_slow = False
    """Whether the search should leave it until the other easy and medium ones have no more."""
    in_search = True
    """False where it costs the search more than it saves."""

    @abstractmethod
    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        """Every step that the marks allow, though those far from `changed` may be left out."""

    @abstractmethod
    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        """Marks that are enough to force the `wanted` part of a finding, or to cause a breach."""

    @abstractmethod
    def technique(self, finding: Finding, on: int, off: int) -> Technique: ...

    @abstractmethod
    def sentence(self, finding: Finding, on: int, off: int) -> str:
        """Why the finding holds, or what the breach is, in terms of these very cells."""

    def focus(self, finding: Finding) -> int:
        """The clues that a finding is about."""
        return 0

    def culprits(self, breach: Finding, on: int, off: int) -> int:
        """The cells to point at when Check reports a breach."""
        return self.reason(breach, on, off, 0)


class Rule(Deducer):
    """One line of a genre's rules.

    `check` and `deduce` are written independently, so that each tests the other: on a full board,
    `deduce` reports a breach exactly when `check` reports a violation.
    """

    name: str
    given = Marks()
    """What the rule fixes before the first move."""
    check_is_a_search = False
    """If so, `check` is run only on a board that the other rules accept."""
    about_clues = False
    """Whether it is what the clues or rooms ask for, as against a rule of the whole board."""
    layers = 0
    """Variables that it adds to the answer, beyond one for each cell."""
    helpers = 0
    """Variables for the search alone. They never make two answers differ."""

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        """A rule has this or, if it is about more than shading, `check_layers`."""
        raise NotImplementedError

    def check_layers(self, layers: Sequence[set[Cell]]) -> Iterator[Violation]:
        return self.check(layers[0])

    def statement(self, variable: int, on: bool) -> str:
        """What it means for one of its `layers` variables to be on, or off."""
        raise NotImplementedError

    def impossible_givens(self) -> Iterator[Violation]:
        """Clues that no board could meet where they stand, whatever the other clues are.

        One with no cells is about the board as a whole, and its message is a full sentence.
        """
        return iter(())

    def deducers(self) -> Sequence[Deducer]:
        """The rule itself, and any further techniques that it brings at other grades."""
        return (self,)

    def search_aids(self) -> Sequence[Deducer]:
        """Deducers for the search alone, over its `helpers`."""
        return ()

    def breaches(self, on: int, off: int) -> Iterator[Finding]:
        """Where the marks break this rule for all to see. Check and red clues both come from here.

        Medium deducers are left out: what they find takes reasoning, and is for hints.
        """
        for deducer in self.deducers():
            if deducer.difficulty is not Difficulty.MEDIUM:
                yield from contradictions(deducer, on, off)

    def complaint(self, breach: Finding, on: int, off: int) -> str:
        """What Check says of one of its breaches."""
        return breach[2].sentence(breach, on, off)

    def progress(self, on: int, off: int) -> Progress:
        """For colouring the clues during play."""
        return Progress()

    def tally(self, on: int) -> str:
        """A running count that saves the player from counting, if the rule has one."""
        return ""


def contradictions(deducer: Deducer, on: int, off: int) -> Iterator[Finding]:
    # A rule may pass on the breaches of its helpers, which are asked themselves.
    found = deducer.deduce(on, off, EVERYTHING)
    return (f for f in found if not f[0] | f[1] and type(f[2]) is type(deducer))
