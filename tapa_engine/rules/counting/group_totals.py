"""A number is the total size of the groups of one colour that touch it. Clues are in no group."""

from collections.abc import Iterator
from functools import lru_cache

from tapa_engine.board.directions import neighbours
from tapa_engine.board.grid import Bitboard, Grid, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.connectivity.connected import pieces
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.highlights import MOST_BLAMED
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import cell_name, colour_field, counted

TOTAL_REACHED = Technique("counting.total-reached", EASY, order=20)
ALL_WITHIN_REACH = Technique("counting.all-within-reach", EASY, order=25)
ONE_WAY_TO_GROW = Technique("counting.one-way-to-grow", EASY, order=30)
TOO_MANY = Technique("counting.too-many", EASY, order=35)


@lru_cache(maxsize=4096)
def _range(grid: Grid, clue: int, number: int) -> int:
    return grid.within(clue, number + 1)


def total_at(grid: Grid, clue: int, filled: Bitboard) -> int:
    return grid.flood(grid.beside(clue) & filled, filled).bit_count()


class GroupTotals(Rule, GivesFeedback):
    techniques = (TOTAL_REACHED, ALL_WITHIN_REACH, ONE_WAY_TO_GROW, TOO_MANY)
    name = "clue"
    about_clues = True

    def __init__(self, puzzle: Puzzle, shaded: bool = True) -> None:
        super().__init__(puzzle)
        grid = self.grid
        self.shaded = shaded
        self.free = grid.cells & ~puzzle.clue_cells
        numbers = ((grid.bit(*cell), number) for cell, number in puzzle.numbers.items())
        self.clues = Batches([(_range(grid, clue, n), clue, n) for clue, n in numbers])

    def check(self, board: FullBoard) -> Iterator[Breach]:
        clues = dict(self.puzzle.clues)
        counted_cells = {
            at
            for at in self.grid.all_cells()
            if (at in board.shaded) == self.shaded and at not in clues
        }
        groups = list(pieces(counted_cells))
        group_at = {cell: index for index, group in enumerate(groups) for cell in group}
        for cell, number in self.puzzle.numbers.items():
            touching = sorted({group_at[at] for at in neighbours(cell) if at in group_at})
            if (total := sum(len(groups[index]) for index in touching)) != number:
                found = counted(total, f"{colour_field(self.shaded)} cell")
                cells = (at for index in touching if total <= MOST_BLAMED for at in groups[index])
                yield Breach(
                    self.name, f"The {number} at {cell_name(cell)} has {found}.", (cell, *cells)
                )

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        filled, blocked = (on, off) if self.shaded else (off, on)
        filled &= self.free
        possible = self.free & ~blocked
        return [
            found
            for _, clue, number in self.clues.touching(changed)
            for found in self._at(clue, number, filled, possible)
        ]

    def _at(self, clue: int, number: int, filled: Bitboard, possible: Bitboard) -> list[Deduction]:
        grid = self.grid
        has = grid.flood(clue, filled) ^ clue
        size, shore = has.bit_count(), grid.beside(has | clue) & ~has
        exits = shore & possible
        if size >= number:
            if exits or size > number:
                return [
                    self.in_colour(
                        TOTAL_REACHED, other=exits * (size == number), basis=has, clues=clue
                    )
                ]
            return []
        reach, front = has | exits, exits
        while front and reach.bit_count() <= number:
            reach |= (front := grid.beside(front) & possible & ~reach)
        if (room := reach.bit_count()) <= number:
            fill, fence = (
                reach & ~filled if room == number else 0,
                grid.beside(reach | clue) & ~reach,
            )
            return [
                self.in_colour(ALL_WITHIN_REACH, same=fill, basis=fence, clues=clue, number=room)
            ]
        if not exits & exits - 1:
            return [self.in_colour(ONE_WAY_TO_GROW, same=exits, basis=shore, clues=clue)]
        found = []
        for bit in bits(exits & grid.beside(filled ^ has)):
            joined = has | grid.flood(bit, filled)
            if (total := joined.bit_count()) > number:
                found.append(
                    self.in_colour(TOO_MANY, other=bit, basis=joined, clues=clue, number=total)
                )
        return found

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        """Cells that are left blank count as white."""
        drawn, blank = self.free & (on if self.shaded else ~on), self.free & ~(on | off)
        met = 0
        for scope, clue, number in self.clues.items:
            is_closed = number or not self.grid.beside(clue) & blank
            met |= clue if is_closed and total_at(self.grid, clue, drawn & scope) == number else 0
        return Progress(met)
