"""Where the ban on dead ends meets the bans on 2×2 squares."""

from functools import lru_cache
from itertools import combinations

from tapa_engine.board.directions import at_least
from tapa_engine.board.grid import Bit, Bitboard, Grid, bits
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.regions.pools import pool_makers
from tapa_engine.rules.technique import Technique

NO_ROOM_TO_TURN = Technique("nurimisaki.no-room-to-turn", MEDIUM, order=5)
ONLY_WAY_THROUGH = Technique("nurimisaki.way-through-the-square", MEDIUM, order=6)


class Turns(Deducer):
    techniques = (NO_ROOM_TO_TURN, ONLY_WAY_THROUGH)
    pace = Pace.NEVER
    can_refute = False

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, deductions = self.grid, []
        free, blank = grid.cells & ~on, grid.cells & ~(on | off)
        _, two, three, four = at_least(grid, free)
        near = grid.cells if changed < 0 else grid.within(changed & grid.cells, 3)
        for cell in bits(blank & two & ~four & near):
            sides, ring, view = _surroundings(grid, cell)
            if off & ring and _has_no_room(grid, cell, sides & free, off & view):
                basis = (sides & on) | (grid.around(sides & free) & off)
                deductions.append(self.decides(NO_ROOM_TO_TURN, shade=cell, basis=basis))
            if cell & three or not on & ring & ~sides:
                continue
            for door in bits(sides & blank):
                if pool_makers(grid, on | door) & cell:
                    deductions.append(
                        self.decides(ONLY_WAY_THROUGH, clear=door, basis=ring & on, cells=cell)
                    )
        return deductions


@lru_cache(maxsize=1024)
def _surroundings(grid: Grid, cell: Bit) -> tuple[Bitboard, Bitboard, Bitboard]:
    """The cells beside it, those round it, and those round the first."""
    sides = grid.beside(cell)
    return sides, grid.around(cell), grid.around(sides)


@lru_cache(maxsize=8192)
def _has_no_room(grid: Grid, cell: Bit, sides: Bitboard, white: Bitboard) -> bool:
    """Whether each way through a cell makes a white square."""
    ways = (cell | first | second for first, second in combinations(bits(sides), 2))
    return all(pool_makers(grid, white | way) & way for way in ways)
