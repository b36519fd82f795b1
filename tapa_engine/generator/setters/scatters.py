"""Growing a random scatter: shaded cells that do not touch and do not cut the rest apart."""

from tapa_engine.board.grid import Bitboard, Grid
from tapa_engine.generator.setters.clues import ClueSetter
from tapa_engine.random_stream import RandomStream


def grow_scatter(grid: Grid, shaded: Bitboard, allowed: Bitboard, stream: RandomStream) -> Bitboard:
    """Shade allowed cells until no more can be."""
    while cell := stream.bit(allowed := allowed & ~shaded & ~grid.beside(shaded)):
        white = grid.cells ^ shaded ^ cell
        if grid.flood(white & -white, white) == white:
            shaded |= cell
        allowed ^= cell
    return shaded


class ScatterSetter(ClueSetter):
    shade_percent = 27

    def first_guess(self, allowed: Bitboard) -> Bitboard:
        return grow_scatter(self.grid, 0, allowed, self.stream)
