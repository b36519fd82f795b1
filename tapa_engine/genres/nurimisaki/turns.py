"""Where the ban on dead ends meets the bans on 2×2 squares."""

from itertools import combinations

from tapa_engine.board.directions import at_least
from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.regions.pools import pool_makers
from tapa_engine.rules.technique import Technique

NO_ROOM_TO_TURN = Technique("nurimisaki.no-room-to-turn", MEDIUM, order=5)
ONLY_WAY_THROUGH = Technique("nurimisaki.way-through-the-square", MEDIUM, order=6)


class Turns(Deducer):
    techniques = (NO_ROOM_TO_TURN, ONLY_WAY_THROUGH)
    pace = Pace.NEVER

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, deductions = self.grid, []
        free, blank = grid.cells & ~on, grid.cells & ~(on | off)
        _, two, three, four = at_least(grid, free)
        near = grid.cells if changed < 0 else grid.within(changed & grid.cells, 3)
        for cell in bits(blank & two & ~four & near):
            sides = grid.beside(cell)
            ways = [cell | first | second for first, second in combinations(bits(sides & free), 2)]
            if all(pool_makers(grid, off | way) & way for way in ways):
                basis = (sides & on) | (grid.around(sides & free) & off)
                deductions.append(self.decides(NO_ROOM_TO_TURN, shade=cell, basis=basis))
            if cell & three:
                continue
            for door in bits(sides & blank):
                if pool_makers(grid, on | door) & cell:
                    basis = grid.around(cell) & on
                    deductions.append(
                        self.decides(ONLY_WAY_THROUGH, clear=door, basis=basis, cells=cell)
                    )
        return deductions
