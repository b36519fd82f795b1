"""A cell of one colour needs two neighbours of that colour, unless it is a marked end."""

from collections.abc import Iterator
from itertools import combinations

from tapa_engine.board.directions import at_least
from tapa_engine.board.grid import Bitboard, bits, union
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.protocol import Deduction
from tapa_engine.rules.technique import Technique, by_cases

NO_DEAD_END = Technique("connectivity.no-dead-end", EASY, order=46)
DEAD_END = Technique("connectivity.dead-end", EASY, order=47)
WAYS_THROUGH = by_cases("connectivity.ways-through")


class NoDeadEnds(ListsCases):
    """What follows when only the `ends` may have fewer than two neighbours of their colour."""

    techniques = (NO_DEAD_END, DEAD_END)
    case_techniques = (WAYS_THROUGH,)

    def __init__(self, puzzle: Puzzle, ends: Bitboard, shaded: bool) -> None:
        super().__init__(puzzle)
        self.ends, self.shaded = ends, shaded

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        members, blocked = (on, off) if self.shaded else (off, on)
        possible = grid.cells & ~blocked
        _, two, three, _ = at_least(grid, possible)
        stranded = possible & ~self.ends & ~two
        pinched = members & ~self.ends & two & ~three & grid.beside(possible & ~members)
        if not (stranded or pinched):
            return []
        found = []
        for bit in bits(stranded):
            technique = NO_DEAD_END if bit & members else DEAD_END
            basis = bit | (grid.beside(bit) & blocked)
            found.append(self.in_colour(technique, other=bit & ~members, basis=basis, cells=bit))
        for bit in bits(pinched):
            sides = grid.beside(bit) & possible & ~members
            basis = bit | (grid.beside(bit) & blocked)
            found.append(self.in_colour(NO_DEAD_END, same=sides, basis=basis, cells=bit))
        return found

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        grid, members = self.grid, (on if self.shaded else off) & self.grid.cells
        _, has_two, _, _ = at_least(grid, members)
        for bit in bits(members & ~self.ends & ~has_two):
            sides = grid.beside(bit)
            needed = 2 - (sides & members).bit_count()
            picks = map(union, combinations(bits(sides & ~(on | off)), needed))
            ways = [(cells, 0) if self.shaded else (0, cells) for cells in picks]
            if 1 < len(ways) <= most:
                yield Subject(WAYS_THROUGH, ways, basis=bit | sides, cells=bit)
