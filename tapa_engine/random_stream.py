"""A random stream of our own, so that a seed means the same puzzle in every Python."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")

_WORD = (1 << 64) - 1


class RandomStream:
    """A 64-bit linear congruential generator (Knuth's constants), seeded by FNV-1a."""

    def __init__(self, seed: str) -> None:
        state = 0xCBF29CE484222325
        for byte in seed.encode(errors="backslashreplace"):
            state = (state ^ byte) * 0x100000001B3 & _WORD
            state ^= state >> 29
        self._state = state

    def below(self, limit: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) & _WORD
        return (self._state >> 32) * limit >> 32

    def percent(self, odds: int) -> bool:
        return self.below(100) < odds

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[tuple[int, Item]]) -> Item:
        roll = self.below(sum(weight for weight, _ in items))
        return next(item for weight, item in items if (roll := roll - weight) < 0)

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        order: list[Item] = []
        for item in items:
            order.insert(self.below(len(order) + 1), item)
        return order

    def bit(self, mask: int) -> int:
        """One of the set bits, or 0 if there are none."""
        for _ in range(self.below(mask.bit_count())):
            mask &= mask - 1
        return mask & -mask
