"""Growing a random scatter: shaded cells that do not touch and do not cut the rest apart."""

from tapa_engine.board.grid import Grid
from tapa_engine.chance import Chance
from tapa_engine.making.clue_setter import ClueSetter


def grow_scatter(grid: Grid, shaded: int, allowed: int, chance: Chance) -> int:
    """Shade allowed cells until no more can be."""
    while cell := chance.bit(allowed := allowed & ~shaded & ~grid.beside(shaded)):
        white = grid.cells ^ shaded ^ cell
        if grid.flood(white & -white, white) == white:
            shaded |= cell
        allowed ^= cell
    return shaded


class ScatterSetter(ClueSetter):
    shade_percent = 27

    def first_guess(self, allowed: int) -> int:
        return grow_scatter(self.grid, 0, allowed, self.chance)
