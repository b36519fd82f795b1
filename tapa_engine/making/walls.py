"""Growing a random wall."""

from tapa_engine.board.grid import Grid
from tapa_engine.chance import Chance
from tapa_engine.making.clue_setter import ClueSetter
from tapa_engine.rules.pool import pool_makers


def grow_wall(grid: Grid, wall: int, allowed: int, size: int, chance: Chance) -> int:
    """Add random cells to a wall, without making a pool, until it has `size` cells or is stuck."""
    wall = wall or chance.bit(allowed)
    for _ in range(size - wall.bit_count()):
        wall |= chance.bit(grid.beside(wall) & allowed & ~wall & ~pool_makers(grid, wall))
    return wall


def is_wall(grid: Grid, cells: int) -> bool:
    """Whether the cells are connected and have no pool."""
    if not cells or pool_makers(grid, cells) & cells:
        return False
    return grid.flood(cells & -cells, cells) == cells


class WallSetter(ClueSetter):
    shade_percent = 58

    def first_guess(self, allowed: int) -> int:
        return grow_wall(self.grid, 0, allowed, self.share(self.shade_percent), self.chance)
