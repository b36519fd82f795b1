"""A number is the total size of the groups of one colour that touch it. Clues are in no group."""

from collections.abc import Iterator
from functools import lru_cache

from tapa_engine.board.directions import neighbours
from tapa_engine.board.grid import Cell, Grid, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Finding, Progress, Rule, Violation
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.connected import pieces
from tapa_engine.rules.wording import cell_name, colour_name, counted

TOTAL_REACHED = Argument(
    "Total reached",
    20,
    "{clue} has all of its {detail} cells, so {result}.",
    "{clue} has too many {detail} cells.",
)
ALL_WITHIN_REACH = Argument(
    "All within reach",
    25,
    "{clue} can reach only {size} and has none to spare, so {result}.",
    "{clue} cannot reach enough {detail} cells.",
)
ONE_WAY_TO_GROW = Argument(
    "One way to grow", 30, "{clue} needs more {detail} cells and has one way to them, so {result}."
)
TOO_MANY = Argument("Too many", 35, "If {it} were {detail}, {clue} would have {size}. So {result}.")


@lru_cache(maxsize=4096)
def _range(grid: Grid, clue: int, number: int) -> int:
    return grid.within(clue, number + 1)


def total_at(grid: Grid, clue: int, filled: int) -> int:
    return grid.flood(grid.beside(clue) & filled, filled).bit_count()


class GroupTotals(Arguing, Rule):
    name = "clue"
    about_clues = True

    def __init__(self, puzzle: Puzzle, shaded: bool = True) -> None:
        super().__init__(puzzle)
        grid = self.grid
        self.shaded, self.colour = shaded, colour_name(shaded)
        self.free = grid.cells & ~puzzle.clue_cells
        numbers = ((grid.bit(*cell), number) for cell, number in puzzle.numbers.items())
        self.clues = Batches([(_range(grid, clue, n), clue, n) for clue, n in numbers])

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        clues = dict(self.puzzle.clues)
        counted_cells = {
            at for at in self.grid.all_cells() if (at in shaded) == self.shaded and at not in clues
        }
        group_of = {cell: group for group in pieces(counted_cells) for cell in group}
        for cell, number in self.puzzle.numbers.items():
            groups = sorted({group_of[at] for at in neighbours(cell) if at in group_of})
            cells = [at for group in groups for at in group]
            if len(cells) != number:
                found = counted(len(cells), f"{self.colour} cell")
                yield Violation(
                    self.name, f"The {number} at {cell_name(cell)} has {found}.", (cell, *cells)
                )

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        filled, blocked = (on, off) if self.shaded else (off, on)
        filled &= self.free
        possible = self.free & ~blocked
        return [
            (fill, block, self, note) if self.shaded else (block, fill, self, note)
            for _, clue, number in self.clues.touching(changed)
            for fill, block, note in self._at(clue, number, filled, possible)
        ]

    def _at(
        self, clue: int, number: int, filled: int, possible: int
    ) -> list[tuple[int, int, Note]]:
        grid, colour = self.grid, self.colour
        has = grid.flood(clue, filled) ^ clue
        size, shore = has.bit_count(), grid.beside(has | clue) & ~has
        exits = shore & possible
        if size >= number:
            note = Note(TOTAL_REACHED, has, clue, 0, 0, colour)
            return [(0, exits * (size == number), note)] if exits or size > number else []
        reach, front = has | exits, exits
        while front and reach.bit_count() <= number:
            reach |= (front := grid.beside(front) & possible & ~reach)
        if (room := reach.bit_count()) <= number:
            note = Note(ALL_WITHIN_REACH, grid.beside(reach | clue) & ~reach, clue, 0, room, colour)
            return [(reach & ~filled if room == number else 0, 0, note)]
        if not exits & exits - 1:
            return [(exits, 0, Note(ONE_WAY_TO_GROW, shore, clue, 0, 0, colour))]
        found = []
        for bit in bits(exits & grid.beside(filled ^ has)):
            joined = has | grid.flood(bit, filled)
            if (total := joined.bit_count()) > number:
                found.append((0, bit, Note(TOO_MANY, joined, clue, 0, total, colour)))
        return found

    def progress(self, on: int, off: int) -> Progress:
        """Cells that are left blank count as white."""
        drawn, blank = self.free & (on if self.shaded else ~on), self.free & ~(on | off)
        met = 0
        for scope, clue, number in self.clues.items:
            is_closed = number or not self.grid.beside(clue) & blank
            met |= clue if is_closed and total_at(self.grid, clue, drawn & scope) == number else 0
        return Progress(met)
