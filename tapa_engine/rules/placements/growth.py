"""The shapes into which an island or a group can grow."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Grid, several
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.placements import listing
from tapa_engine.rules.protocol import Pattern
from tapa_engine.rules.technique import Technique, untaught

Verdict = Callable[[Bitboard], tuple[bool, bool]]
"""Whether a shape will do as it is, and whether a larger one might."""

STEPS_FOR_EACH_SHAPE = 10
SPARE_STEPS = 120
"""A listing that takes longer is too much for a person as well, however few shapes it ends with."""


class Shapes(NamedTuple):
    found: list[Bitboard]
    basis: Bitboard
    """Every cell whose mark played a part."""


def shapes_from(
    grid: Grid,
    seeds: Iterable[Bitboard],
    filled: Bitboard,
    blank: Bitboard,
    verdict: Verdict,
    most: int,
) -> Shapes | None:
    """Each shape that holds one of the seeds, or None if there are too many.

    A shape takes blank cells, and with them every filled cell that it then touches.
    """
    stride, beside_filled = grid.stride, grid.beside(filled)
    found: list[Bitboard] = []
    stack, basis = [], 0
    for seed in seeds:
        blank &= ~seed
        stack.append((0, seed, blank))
    for _ in range(SPARE_STEPS + STEPS_FOR_EACH_SHAPE * most):
        if not stack:
            return Shapes(found, basis & grid.cells)
        shape, added, free = stack.pop()
        shape |= grid.flood(added, filled & ~shape) if added & beside_filled else added
        basis |= shape
        will_do, may_grow = verdict(shape)
        if will_do:
            found.append(shape)
            if len(found) > most:
                return None
        if may_grow:
            border = (shape << 1) | (shape >> 1) | (shape << stride) | (shape >> stride)
            basis |= border
            exits = border & free
            # Each exit leaves out those that are tried before it, so no shape comes twice.
            free ^= exits
            while exits:
                bit = exits & -exits  # `lowest`, inlined.
                exits ^= bit
                stack.append((shape, bit, free))
                free |= bit
    return None


def are_cases(candidates: list[Pattern], blank: Bitboard) -> bool:
    """Whether candidates say something new, and more than that one cell is shaded or white."""
    open_cells = 0
    for on, off in candidates:
        open_cells |= (on | off) & blank
    return several(open_cells) if len(candidates) > 1 else open_cells != 0


class Lister(listing.Lister):
    """A lister of medium grade, so that it may also refute the candidates of others."""

    techniques: tuple[Technique, ...] = (untaught("placements.listing", grade=MEDIUM),)
