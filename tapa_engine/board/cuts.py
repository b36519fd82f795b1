"""The cells whose loss would split a region, found for the whole board at once.

The board is flat, so a cell is a cut exactly when one diagonal chain of blocked cells (the edge of
the board counts as one) meets it on two separate sides: blocking it would close a loop.
"""

from collections.abc import Iterator
from functools import lru_cache

from tapa_engine.board.grid import Bitboard, Grid, bits


def cut_cells(grid: Grid, region: Bitboard, among: Bitboard) -> Iterator[tuple[int, list[int]]]:
    """Each cut of a connected region that lies in `among`, with one neighbour from each arm."""
    stride = grid.stride
    blocked = (grid.cells | grid.padding) ^ region
    open_north, open_east = region << stride, region >> 1
    open_south, open_west = region >> stride, region << 1

    def arm_ends(chain: int) -> tuple[int, int, int, int]:
        """For each direction, the cells whose neighbour there has `chain` next, going clockwise."""
        above, below = chain << stride, chain >> stride
        return (
            open_north & ((above | chain) >> 1),
            open_east & (below | (below >> 1)),
            open_south & ((below | chain) << 1),
            open_west & (above | (above << 1)),
        )

    ends = arm_ends(blocked)
    pinched = _in_two_or_more(*ends) & among
    cuts = 0
    starts = grid.padding if pinched else 0
    unvisited = blocked & _touching_another(blocked, stride)
    while starts:
        chain = _diagonal_flood(starts, unvisited, stride)
        unvisited &= ~chain
        cuts |= _in_two_or_more(*arm_ends(chain)) & pinched
        starts = grid.around(pinched ^ cuts) & unvisited
        starts &= -starts

    for cut in bits(cuts):
        neighbours = (cut >> stride, cut << 1, cut << stride, cut >> 1)
        yield cut, [arm for arm, end in zip(neighbours, ends, strict=True) if end & cut]


@lru_cache(maxsize=2048)
def apart_from_the_first(grid: Grid, region: Bitboard) -> Bitboard:
    """All of a region but the piece that has its first cell."""
    return region ^ grid.flood(region & -region, region)


def fence(grid: Grid, start: int, beyond: int, blocked: Bitboard) -> Bitboard:
    """Just those blocked cells that keep `start` from whichever of `beyond` it cannot reach."""
    side = grid.flood(start, grid.cells & ~blocked)
    shore = grid.beside(side) & blocked
    others = beyond & ~side
    return shore & grid.beside(grid.flood(others & -others, grid.cells & ~shore))


def _in_two_or_more(a: int, b: int, c: int, d: int) -> int:
    return (a & b) | (c & d) | ((a | b) & (c | d))


def _touching_another(mask: Bitboard, stride: int) -> int:
    sides = (mask << 1) | (mask >> 1)
    wide = sides | mask
    return sides | (wide << stride) | (wide >> stride)


def _diagonal_flood(seed: Bitboard, within: Bitboard, stride: int) -> int:
    reached = front = seed
    rest = within & ~seed
    while front:
        front |= (front << 1) | (front >> 1)
        front = (front | (front << stride) | (front >> stride)) & rest
        rest ^= front
        reached |= front
    return reached
