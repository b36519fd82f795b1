"""How a player has fared with a technique."""

from collections.abc import Iterable
from typing import NamedTuple


class Tally(NamedTuple):
    unaided: int = 0
    """How often the player found it."""
    hinted: int = 0
    """How often a hint had to show it."""

    @classmethod
    def of(cls, tallies: Iterable["Tally"]) -> "Tally":
        """The sum of some tallies."""
        return cls(*map(sum, zip(*tallies, strict=True)))

    @property
    def weakness(self) -> float:
        """The share that was hinted, tempered so that one miss does not outweigh a habit."""
        return self.hinted / (self.unaided + self.hinted + 2)
