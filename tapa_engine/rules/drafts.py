"""For a rule that has something to say of givens: those still to come, or those that cannot be."""

from abc import abstractmethod
from collections.abc import Iterator

from tapa_engine.rules.protocol import Breach, Deducer, Rule


class InDrafts(Deducer):
    """A rule that an unfinished draft need not meet in full."""

    needs_every_clue = False
    """Whether a further clue could mend what breaks it."""
    needs_every_room = False
    """Whether it means nothing in the part of a draft that has not been cut into rooms yet."""

    def in_a_draft(self) -> Rule | None:
        """As much of it as stays true whatever clues are added."""
        return self if isinstance(self, Rule) and not self.needs_every_clue else None


class LimitsGivens(Deducer):
    @abstractmethod
    def impossible_givens(self) -> Iterator[Breach]:
        """Clues that no board could meet where they stand, whatever the other clues are.

        The first cell of each is the place that the reader is told of. One with no cells is about
        the board as a whole.
        """
