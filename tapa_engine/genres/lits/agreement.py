"""What all the ways to fill a room have in common."""

from functools import lru_cache
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Grid
from tapa_engine.board.rooms import Walls
from tapa_engine.difficulty import EASY
from tapa_engine.genres.lits.fillings import Filling, fillings
from tapa_engine.rules.regions.pools import pool_makers
from tapa_engine.rules.technique import Technique

EVERY_PLACEMENT = Technique("lits.every-placement", EASY, order=20, counts_ways=True)
NO_POOL = Technique("lits.placements-without-a-pool", EASY, order=42, counts_ways=True)


class Agreement(NamedTuple):
    """What the fillings that a technique leaves have in common."""

    shade: Bitboard
    clear: Bitboard
    technique: Technique
    ways: int


@lru_cache(maxsize=8192)
def narrowed(
    grid: Grid, room: Bitboard, free: Bitboard, on: Bitboard, count: int, loose: Walls
) -> tuple[list[Filling], Agreement | None]:
    """The fillings that make no pool with the shading in and round a room, and what they decide."""
    left = fillings(grid, free, room & on, count, loose)
    if left is None:
        return [], None
    if found := agreed(left, room, free, on, EVERY_PLACEMENT):
        return left, found
    if not on:
        return left, None
    left = [way for way in left if not pool_makers(grid, on | way[0]) & way[0]]
    return left, agreed(left, room, free, on, NO_POOL)


def agreed(
    left: list[Filling], room: Bitboard, free: Bitboard, on: Bitboard, technique: Technique
) -> Agreement | None:
    """What some fillings decide, if anything. With no filling left, that is a contradiction."""
    always, ever = (room, 0) if left else (0, room)
    for cells, _ in left:
        always &= cells
        ever |= cells
    shade, clear = always & ~on, free & ~ever
    if left and not shade | clear:
        return None
    return Agreement(shade, clear, technique, len(left))
