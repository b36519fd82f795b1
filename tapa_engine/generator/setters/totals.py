"""A setter for numbers that add up the groups beside them."""

from collections.abc import Iterable

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.board.symmetry import SYMMETRIC
from tapa_engine.generator.setters.clues import Clues, ClueSetter
from tapa_engine.genre import Draft
from tapa_engine.rules.counting.group_totals import total_at


class TotalSetter(ClueSetter):
    symmetries = SYMMETRIC
    counts_shaded = True
    least_total = 0
    largest_total = 10
    hidden_percent = 0
    """The chance that a new clue shows no number. Twice that is the most that may."""
    zero_percent = 10

    def clues(self, board: Puzzle, answer: Bitboard, layout: Bitboard, old: Clues) -> Clues | None:
        grid = self.grid
        filled = answer if self.counts_shaded else grid.cells & ~answer & ~layout
        clues: dict[Cell, Clue] = {}
        for cell in grid.cells_of(layout):
            if (total := total_at(grid, grid.bit(*cell), filled)) < self.least_total:
                return None
            odds = self.hidden_percent * (1 + 3 * self.sharpening)
            hidden = old[cell] == (None,) if cell in old else self.stream.percent(odds)
            clues[cell] = (None if hidden else total,)
        return clues

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        yield from super().shortfalls(draft)
        numbers, count = draft.puzzle.numbers.values(), len(draft.puzzle.clues)
        yield max(numbers, default=0) - self.largest_total
        yield count - len(numbers) - count * self.hidden_percent // 50
