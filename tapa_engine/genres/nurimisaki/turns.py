"""Where the ban on dead ends meets the bans on 2×2 squares."""

from itertools import combinations

from tapa_engine.board.directions import at_least
from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.protocol import Deducer, Deduction
from tapa_engine.rules.regions.pools import pool_makers
from tapa_engine.rules.technique import Technique

NO_ROOM_TO_TURN = Technique(
    "No room to turn",
    MEDIUM,
    5,
    "A white cell needs a way in and a way out. If each pair of its free sides would make a white "
    "2×2, as in a corner across from a white cell, it is shaded.",
    "If {it} were white it would need two white neighbours, and any two would make a white 2×2. So "
    "{result}.",
)
ONLY_WAY_THROUGH = Technique(
    "Way through the square",
    MEDIUM,
    6,
    "Shading one cell may leave the next a dead end, which is shaded too. If the two would fill a "
    "2×2 square, the first is white.",
    "Shading {it} would leave {cells} a dead end, to be shaded too, and that makes a 2×2 pool. So "
    "{result}.",
)


class Turns(Deducer):
    techniques = (NO_ROOM_TO_TURN, ONLY_WAY_THROUGH)
    in_search = False

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, deductions = self.grid, []
        free, blank = grid.cells & ~on, grid.cells & ~(on | off)
        _, two, three, four = at_least(grid, free)
        near = grid.cells if changed < 0 else grid.within(changed & grid.cells, 3)
        for cell in bits(blank & two & ~four & near):
            sides = grid.beside(cell)
            ways = [cell | first | second for first, second in combinations(bits(sides & free), 2)]
            if all(pool_makers(grid, off | way) & way for way in ways):
                basis = sides & on | grid.around(sum(bits(sides & free))) & off
                deductions.append(Deduction(cell, 0, self, NO_ROOM_TO_TURN, basis))
            for door in () if cell & three else bits(sides & blank):
                if pool_makers(grid, on | door) & cell:
                    basis = grid.around(cell) & on
                    deductions.append(Deduction(0, door, self, ONLY_WAY_THROUGH, basis, 0, cell))
        return deductions
