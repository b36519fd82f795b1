"""A cell of one colour needs two neighbours of that colour, unless it is a marked end."""

from collections.abc import Iterator
from itertools import combinations

from tapa_engine.board.directions import at_least
from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.protocol import Deducer, Deduction, Subject
from tapa_engine.rules.technique import Technique, by_cases

NO_DEAD_END = Technique(
    "No dead end",
    EASY,
    46,
    "A cell that may not be a dead end, and has two free sides, uses both.",
    "The {same} cell at {cells} has no circle, so it needs two {same} neighbours, and has no side "
    "to spare: {result}.",
    "{cells} is a dead end without a circle.",
)
DEAD_END = Technique(
    "Dead end",
    EASY,
    47,
    "A cell with only one free side would be a dead end, which needs a circle.",
    "If {it} were {same}, it would be a dead end, which only a circle may be. So {result}.",
)


WAYS_THROUGH = by_cases(
    "Ways through",
    "A {same} cell without a circle needs a way in and a way out. Drop those that break a rule, "
    "and see what the rest agree on.",
    "The {same} cell at {cells} has no circle, so it needs two {same} neighbours, which it can "
    "have in {count}",
)


class NoDeadEnds(Deducer):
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
        found = []
        for bit in bits(possible & ~self.ends & ~two):
            technique, basis = (
                NO_DEAD_END if bit & members else DEAD_END,
                bit | grid.beside(bit) & blocked,
            )
            found.append(self.in_colour(0, bit & ~members, technique, basis, 0, bit))
        for bit in bits(members & ~self.ends & two & ~three & grid.beside(possible & ~members)):
            sides, basis = grid.beside(bit) & possible & ~members, bit | grid.beside(bit) & blocked
            found.append(self.in_colour(sides, 0, NO_DEAD_END, basis, 0, bit))
        return found

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        grid, members = self.grid, (on if self.shaded else off) & self.grid.cells
        for bit in bits(members & ~self.ends & ~at_least(grid, members)[1]):
            sides = grid.beside(bit)
            needed = 2 - (sides & members).bit_count()
            picks = map(sum, combinations(bits(sides & ~(on | off)), needed))
            ways = [(cells, 0) if self.shaded else (0, cells) for cells in picks]
            if 1 < len(ways) <= most:
                yield Subject(WAYS_THROUGH, ways, bit | sides, 0, bit)
