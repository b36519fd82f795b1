"""Ways to list candidates that several rules share."""

from collections.abc import Iterable, Sequence
from itertools import combinations, islice
from math import comb

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.difficulty import HARD
from tapa_engine.rules.protocol import Deducer, Deduction, Pace, Pattern
from tapa_engine.rules.technique import untaught

FEW_CASES = 5
"""A subject that takes effort to see is listed only when more cases than this are asked for."""


def one_of(cells: Bitboard, shaded: bool) -> list[Pattern]:
    """At least one of the cells has a colour."""
    return [(bit, 0) if shaded else (0, bit) for bit in bits(cells)]


def exactly(count: int, cells: Bitboard, most: int) -> list[Pattern]:
    """So many of the cells are shaded, and the rest white. Empty if that has too many ways."""
    if count < 0 or comb(cells.bit_count(), count) > most:
        return []
    return [(on, cells ^ on) for on in map(sum, combinations(bits(cells), count))]


def at_most(most: int, candidates: Iterable[Pattern]) -> list[Pattern]:
    """The candidates, or none if there are too many."""
    listed = list(islice(candidates, most + 1))
    return listed if len(listed) <= most else []


def is_a_try(candidates: Sequence[Pattern], blank: Bitboard) -> bool:
    """Whether the candidates are no more than the two marks of one cell."""
    if len(candidates) != 2:
        return False
    first, second = ((on & blank, off & blank) for on, off in candidates)
    return first == second[::-1] and sum(first).bit_count() < 2


class Lister(Deducer):
    """Has subjects, and no steps of its own."""

    techniques = (untaught("placements.listing", grade=HARD),)
    pace = Pace.NEVER

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        return []
