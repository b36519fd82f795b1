"""Ways to list candidates that several rules share."""

from collections.abc import Iterable, Sequence
from itertools import combinations, islice
from math import comb

from tapa_engine.board.grid import Bitboard, bits, several
from tapa_engine.difficulty import HARD
from tapa_engine.rules.protocol import Deducer, Deduction, Pace, Pattern
from tapa_engine.rules.technique import Technique, untaught

FEW_CASES = 5
"""A subject that takes effort to see is listed only when more cases than this are asked for."""


def one_of(cells: Bitboard, shaded: bool) -> list[Pattern]:
    """The ways for at least one of the cells to have a colour."""
    return [(bit, 0) if shaded else (0, bit) for bit in bits(cells)]


def exactly(count: int, cells: Bitboard, most: int) -> list[Pattern]:
    """The ways to shade just so many of the cells, or none if there are more than `most`."""
    if count < 0 or comb(cells.bit_count(), count) > most:
        return []
    # The bits are distinct, so `sum` is their union, and is faster.
    return [(on, cells ^ on) for on in map(sum, combinations(bits(cells), count))]


def at_most(most: int, candidates: Iterable[Pattern]) -> list[Pattern]:
    """The candidates, or none if there are too many."""
    listed = list(islice(candidates, most + 1))
    return listed if len(listed) <= most else []


def is_a_try(candidates: Sequence[Pattern], blank: Bitboard) -> bool:
    """Whether the candidates are no more than the two marks of one cell."""
    if len(candidates) != 2:
        return False
    (on, off), (other_on, other_off) = ((on & blank, off & blank) for on, off in candidates)
    return on == other_off and off == other_on and not several(on | off)


class Lister(Deducer):
    """A deducer that lists subjects for reasoning by cases, and has no steps of its own."""

    techniques: tuple[Technique, ...] = (untaught("placements.listing", grade=HARD),)
    pace = Pace.NEVER
    can_refute = False

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        return []
