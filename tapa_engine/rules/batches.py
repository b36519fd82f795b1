"""Finding, among many clues, the few that a change concerns."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Any, Generic, TypeVar

from tapa_engine.board.grid import Bitboard

Item = TypeVar("Item", bound=tuple[Any, ...])

BATCH = 12


class Batches(Generic[Item]):
    """Each item starts with its scope. Items in reading order make batches that can be skipped."""

    def __init__(self, items: Sequence[Item]) -> None:
        self.items = items
        self._batches: Batches[tuple[int, Sequence[Item]]] | None = None
        if len(items) > 2 * BATCH:
            batches = (items[start : start + BATCH] for start in range(0, len(items), BATCH))
            self._batches = Batches([(reduce(or_, (item[0] for item in b)), b) for b in batches])

    def touching(self, changed: Bitboard) -> Sequence[Item]:
        if changed < 0:
            return self.items
        if self._batches is None:
            return [item for item in self.items if item[0] & changed]
        batches = self._batches.touching(changed)
        return [item for _, batch in batches for item in batch if item[0] & changed]
