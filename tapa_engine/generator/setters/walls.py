"""Growing a random wall."""

from tapa_engine.board.grid import Bitboard, Grid
from tapa_engine.generator.setters.clues import ClueSetter
from tapa_engine.random_stream import RandomStream
from tapa_engine.rules.regions.pools import pool_makers


def grow_wall(
    grid: Grid, wall: Bitboard, allowed: Bitboard, size: int, stream: RandomStream
) -> Bitboard:
    """Add random cells to a wall, without making a pool, until it has `size` cells or is stuck."""
    wall = wall or stream.bit(allowed)
    for _ in range(size - wall.bit_count()):
        wall |= stream.bit(grid.beside(wall) & allowed & ~wall & ~pool_makers(grid, wall))
    return wall


def is_wall(grid: Grid, cells: Bitboard) -> bool:
    """Whether the cells are connected and have no pool."""
    if not cells or pool_makers(grid, cells) & cells:
        return False
    return grid.flood(cells & -cells, cells) == cells


class WallSetter(ClueSetter):
    shade_percent = 58

    def first_guess(self, allowed: Bitboard) -> Bitboard:
        return grow_wall(self.grid, 0, allowed, self.share(self.shade_percent), self.stream)
