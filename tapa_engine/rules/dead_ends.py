"""A cell of one colour needs two neighbours of that colour, unless it is a marked end."""

from tapa_engine.board.directions import at_least
from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Finding

NO_DEAD_END = Argument(
    "No dead end",
    46,
    "{cells} has no circle, so it needs two {detail} neighbours: {result}.",
    "{cells} is a dead end without a circle.",
)
DEAD_END = Argument("Dead end", 47, "If {it} were {detail}, it would be a dead end. So {result}.")


class NoDeadEnds(Arguing):
    def __init__(self, puzzle: Puzzle, ends: int, shaded: bool) -> None:
        super().__init__(puzzle)
        self.ends, self.shaded = ends, shaded

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid, colour = self.grid, "shaded" if self.shaded else "white"
        members, blocked = (on, off) if self.shaded else (off, on)
        possible = grid.cells & ~blocked
        _, two, three, _ = at_least(grid, possible)
        found = []
        for bit in bits(possible & ~self.ends & ~two):
            argument = NO_DEAD_END if bit & members else DEAD_END
            note = Note(argument, bit | grid.beside(bit) & blocked, 0, bit, 0, colour)
            found.append((0, bit & ~members, note))
        for bit in bits(members & ~self.ends & two & ~three & grid.beside(possible & ~members)):
            note = Note(NO_DEAD_END, bit | grid.beside(bit) & blocked, 0, bit, 0, colour)
            found.append((grid.beside(bit) & possible & ~members, 0, note))
        if self.shaded:
            return [(join, block, self, note) for join, block, note in found]
        return [(block, join, self, note) for join, block, note in found]
