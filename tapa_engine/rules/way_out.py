"""Connectivity as it is seen without looking across the board."""

from collections.abc import Sequence

from tapa_engine.board.grid import Grid, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Deducer, Finding
from tapa_engine.rules.connected import Connected

WAY_OUT = Argument(
    "Way out",
    60,
    "The {detail} at {first} has one way out to join the rest, so {result}.",
    "The {detail} at {first} is shut in, and cannot join the rest.",
)
ENCLOSED = Argument("Enclosed", 61, "The {detail} cannot get in to {it}, so {result}.")

LARGEST_POCKET = 4


class Joined(Connected):
    """For genres in which joining up is the everyday step, so that its local forms are easy."""

    def __init__(self, puzzle: Puzzle, shaded: bool = True) -> None:
        super().__init__(puzzle.grid, shaded)
        self.puzzle = puzzle

    def deducers(self) -> Sequence[Deducer]:
        return WayOut(self), self


class WayOut(Arguing):
    in_search = False

    def __init__(self, rule: Joined) -> None:
        super().__init__(rule.puzzle)
        self.shaded, self.noun = rule.shaded, rule.noun

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid: Grid = self.grid
        members, blocked = (on, off) if self.shaded else (off, on)
        members &= grid.cells
        passable = grid.cells & ~blocked
        found: list[tuple[int, int, Note]] = []
        near = grid.cells if changed < 0 else grid.around(changed & grid.cells)
        seeds = members & near
        while seeds:
            piece = grid.flood(seeds & -seeds, members)
            seeds &= ~piece
            shore = grid.beside(piece) & ~piece
            exits = shore & passable
            if piece != members and not exits & exits - 1:
                basis = shore | lowest(piece) | lowest(members ^ piece)
                found.append((exits, 0, Note(WAY_OUT, basis, 0, piece, 0, self.noun)))
        in_doubt = members and near & passable & ~members & ~grid.beside(members)
        for pocket in grid.groups(in_doubt and passable ^ grid.flood(members, passable)):
            if pocket.bit_count() <= LARGEST_POCKET:
                basis = grid.beside(pocket) | lowest(members)
                found.append((0, pocket, Note(ENCLOSED, basis, 0, 0, 0, self.noun)))
        if self.shaded:
            return [(join, block, self, note) for join, block, note in found]
        return [(block, join, self, note) for join, block, note in found]
