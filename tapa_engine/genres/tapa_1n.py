"""Tapa 1-n."""

from dataclasses import replace

from tapa_engine.board.grid import bits
from tapa_engine.genres.tapa_variant import variant
from tapa_engine.making.deriving_setter import DerivingSetter
from tapa_engine.rules.distinct_totals import DistinctTotals
from tapa_engine.rules.pool import pool_makers

SHUFFLES = 600


class Setter(DerivingSetter):
    """Every answer with totals 1 to n is a staircase with its rows and columns shuffled."""

    clue_percent = (20, 16, 12)

    def first_answer(self, layout: int) -> int:
        grid = self.grid
        answer = grid.mask((row, col) for row, col in grid.all_cells() if col <= row)
        for _ in range(SHUFFLES):
            swapped = self._swapped(answer, self.chance.bit(grid.cells))
            if self._faults(swapped) <= self._faults(answer):
                answer = swapped
                if self.is_valid(answer):
                    break
        return answer

    def varied_answer(self, answer: int, spot: int) -> int:
        for _ in range(8):
            if self.is_valid(swapped := self._swapped(answer, spot)):
                return swapped
        return 0

    def layout_for(self, answer: int, preferred: int) -> int:
        white, layout = self.grid.cells ^ answer, 0
        spare = white & ~preferred
        for bit in [*bits(preferred), *(self.chance.bit(spare) for _ in range(6))]:
            if (pair := self.pair(bit)) & white == pair:
                layout |= pair
        while layout.bit_count() > self.most_clues:
            layout ^= self.pair(self.chance.bit(layout))
        return layout

    def _swapped(self, answer: int, spot: int) -> int:
        """Exchange the spot's row, or its column, with another."""
        grid = self.grid
        across = self.chance.percent(50)
        low, high = sorted((grid.cell(spot)[not across], self.chance.below(grid.rows)))
        line = grid.row(low) if across else grid.column(low)
        distance = (high - low) * (grid.stride if across else 1)
        differing = (answer ^ answer >> distance) & line
        return answer ^ differing ^ differing << distance

    def _faults(self, answer: int) -> int:
        pooled = pool_makers(self.grid, answer) & answer
        return pooled.bit_count() + len(list(self.grid.groups(answer)))


GENRE = replace(
    variant(
        "tapa-1n",
        "No two rows have the same number of shaded cells, and no two columns do.",
        lambda puzzle: [DistinctTotals(puzzle.grid)],
        Setter,
        summary="Every row has a different total, and every column.",
        example="6/6/1a8h32malhabn7hbnm",
        tip="Of any two rows, the fuller is shaded wherever the other is. So are columns.",
    ),
    square=True,
)
