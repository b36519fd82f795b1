"""For a deducer whose hints should point at something other than the usual cells."""

from tapa_engine.board.grid import Bitboard
from tapa_engine.rules.cases import Subject
from tapa_engine.rules.protocol import Deducer, Deduction

MOST_BLAMED = 400
"""A clue that counts more cells than this is blamed alone, since thousands may count the same."""
MOST_OUTLINED = 10
"""More outlines than this hide a cause, so a deducer may pick out the ones that tell."""


class Highlights(Deducer):
    """Each method's default is what any deducer gets."""

    def evidence(self, reason: Bitboard, on: Bitboard, off: Bitboard) -> Bitboard:
        """The cells in which a player can see a reason, for a hint to outline."""
        return reason & self.grid.cells

    def area(self, about: Deduction | Subject) -> Bitboard:
        """The room, line or group for a hint to tint."""
        return self.grid.flattened(about.cells)

    def near_misses(self, found: Deduction) -> Bitboard:
        """Where no clue reaches some cells, those that come closest, for a hint to ring."""
        return 0

    def culprits(self, found: Deduction, on: Bitboard, off: Bitboard) -> Bitboard:
        """The cells to point at when Check reports a contradiction."""
        return found.source.reason(found, on, off, 0)


class _Usual(Highlights):
    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        return []


def highlights_of(deducer: Deducer) -> Highlights:
    return deducer if isinstance(deducer, Highlights) else _Usual(deducer.puzzle)
