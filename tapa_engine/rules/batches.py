"""Batches find, among many clues, the few that a change concerns."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from tapa_engine.board.grid import Bitboard, union

Item = TypeVar("Item", bound=tuple[Any, ...])

BATCH = 12


class Batches(Generic[Item]):
    """Items in groups, so that a whole group which a change misses can be skipped.

    An item is a tuple that starts with its scope. They should come in reading order.
    """

    def __init__(self, items: Sequence[Item]) -> None:
        self.items = items
        self._batches: Batches[tuple[int, Sequence[Item]]] | None = None
        if len(items) > 2 * BATCH:
            batches = (items[start : start + BATCH] for start in range(0, len(items), BATCH))
            self._batches = Batches([(union(item[0] for item in b), b) for b in batches])

    def touching(self, changed: Bitboard) -> Sequence[Item]:
        """The items whose scope has changed."""
        if changed < 0:  # EVERYTHING, which an empty scope is part of too.
            return self.items
        if self._batches is None:
            return [item for item in self.items if item[0] & changed]
        batches = self._batches.touching(changed)
        return [item for _, batch in batches for item in batch if item[0] & changed]
