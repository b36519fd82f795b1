"""Finding, among many clues, the few that a change concerns."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

Item = TypeVar("Item", bound=tuple[Any, ...])

BATCH = 12


class Batches(Generic[Item]):
    """Each item starts with its scope. Items in reading order make batches that can be skipped."""

    def __init__(self, items: Sequence[Item]) -> None:
        self.items = items
        self._batches = []
        for start in range(0, len(items), BATCH) if len(items) > 2 * BATCH else ():
            batch, scope = items[start : start + BATCH], 0
            for item in batch:
                scope |= item[0]
            self._batches.append((scope, batch))

    def touching(self, changed: int) -> Sequence[Item]:
        if changed < 0:
            return self.items
        if not self._batches:
            return [item for item in self.items if item[0] & changed]
        return [
            item
            for scope, batch in self._batches
            if scope & changed
            for item in batch
            if item[0] & changed
        ]
