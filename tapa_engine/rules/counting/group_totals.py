"""A number is the total size of the groups of one colour that touch it. Clues are in no group."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tapa_engine.board import naming
from tapa_engine.board.directions import neighbours
from tapa_engine.board.grid import Bit, Bitboard, Grid, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.connectivity.connected import pieces
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.highlights import MOST_BLAMED
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

TOTAL_REACHED = Technique("counting.total-reached", EASY, order=20)
ALL_WITHIN_REACH = Technique("counting.all-within-reach", EASY, order=25)
ONE_WAY_TO_GROW = Technique("counting.one-way-to-grow", EASY, order=30)
TOO_MANY = Technique("counting.too-many", EASY, order=35)


@lru_cache(maxsize=4096)
def _scope(grid: Grid, clue: Bit, number: int) -> Bitboard:
    """The cells whose marks can matter to a number."""
    return grid.within(clue, number + 1)


def total_at(grid: Grid, clue: Bit, filled: Bitboard) -> int:
    """The total size of the groups of `filled` cells that touch a clue."""
    return grid.flood(grid.beside(clue) & filled, filled).bit_count()


class GroupTotals(Rule, GivesFeedback):
    """The rule that each number has its total. A *filled* cell has the colour that is counted."""

    techniques = (TOTAL_REACHED, ALL_WITHIN_REACH, ONE_WAY_TO_GROW, TOO_MANY)
    name = "clue"
    about_clues = True

    def __init__(self, puzzle: Puzzle, shaded: bool = True) -> None:
        super().__init__(puzzle)
        grid = self.grid
        self.shaded = shaded
        self.free = grid.cells & ~puzzle.clue_cells
        numbers = ((grid.bit(*cell), number) for cell, number in puzzle.numbers.items())
        self.clues = Batches([(_scope(grid, clue, n), clue, n) for clue, n in numbers])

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
                clue = naming.placed_clue(self.grid, cell, (number,))
                sentence = Say("counting.wrong-total", clue=clue, count=total)
                blamed = [cell]
                if total <= MOST_BLAMED:
                    blamed += (at for index in touching for at in groups[index])
                yield Breach(self.name, sentence, tuple(blamed))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        filled, blocked = (on, off) if self.shaded else (off, on)
        filled &= self.free
        possible = self.free & ~blocked
        stride, deductions = self.grid.stride, []
        for _, clue, number in self.concerned(possible, changed):
            # `grid.flood` and `grid.beside`, written out since most clues need nothing more.
            held = front = clue
            while front:
                shore = (held << 1) | (held >> 1) | (held << stride) | (held >> stride)
                held |= (front := shore & filled & ~held)
            exits = shore & possible & ~held
            if exits or held.bit_count() != number + 1:
                deductions += self._at(clue, number, held ^ clue, exits, filled, possible)
        return deductions

    def concerned(self, possible: Bitboard, changed: Bitboard) -> Sequence[tuple[int, Bit, int]]:
        """The numbers that are near a change, and not walled off from it."""
        near = self.clues.touching(changed)
        if changed < 0:
            return near
        grid = self.grid
        seeds = changed | (grid.beside(changed) & possible)
        shore = grid.beside(grid.flood(seeds & possible, possible) | changed) | changed
        return [each for each in near if each[1] & shore]

    def _at(
        self,
        clue: Bit,
        number: int,
        groups: Bitboard,
        exits: Bitboard,
        filled: Bitboard,
        possible: Bitboard,
    ) -> list[Deduction]:
        grid, size = self.grid, groups.bit_count()
        if size > number:
            return [self.contradiction(TOTAL_REACHED, basis=groups, clues=clue)]
        if size == number:
            return [self.in_colour(TOTAL_REACHED, other=exits, basis=groups, clues=clue)]
        reach, front = groups | exits, exits
        while front and reach.bit_count() <= number:
            front = grid.beside(front) & possible & ~reach
            reach |= front
        if (room := reach.bit_count()) <= number:
            fill = reach & ~filled if room == number else 0
            fence = grid.beside(reach | clue) & ~reach
            return [
                self.in_colour(ALL_WITHIN_REACH, same=fill, basis=fence, clues=clue, number=room)
            ]
        if exits.bit_count() <= 1:
            border = grid.beside(groups | clue) & ~groups
            return [self.in_colour(ONE_WAY_TO_GROW, same=exits, basis=border, clues=clue)]
        found = []
        for bit in bits(exits & grid.beside(filled ^ groups)):
            joined = groups | grid.flood(bit, filled)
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
            if is_closed and total_at(self.grid, clue, drawn & scope) == number:
                met |= clue
        return Progress(met)
