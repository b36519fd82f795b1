"""Groups of equal numbers that decide something by their shape alone."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, pairwise

from tapa_engine.board.grid import Bitboard
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.protocol import Deducer, Deduction
from tapa_engine.rules.technique import Technique

CORNER_TRIPLE = Technique(
    "Corner triple",
    MEDIUM,
    1,
    "A corner with the same number as both its neighbours is shaded.",
    "The corner and both its neighbours are {n}s. A white corner would shade both, and be shut in. "
    "So {result}.",
)
CORNER_PAIR = Technique(
    "Corner pair",
    MEDIUM,
    2,
    "Two equal numbers that touch in a corner's 2×2 leave the corner's other neighbour white.",
    "One of the {n}s at {at} is shaded. Shading {it} too would touch it or shut in the corner, so "
    "{result}.",
)
PARALLEL_PAIRS = Technique(
    "Parallel pairs",
    MEDIUM,
    3,
    "Where two pairs of equal numbers lie side by side, each has one shaded cell and one white. "
    "Their other repeats in those lines are shaded.",
    "The pairs at {at} lie side by side, so each keeps one number white. In the rest of their "
    "lines, {result}.",
)


class StockPatterns(Deducer):
    techniques = (CORNER_TRIPLE, CORNER_PAIR, PARALLEL_PAIRS)
    in_search = False

    @cached_property
    def patterns(self) -> list[Deduction]:
        return [*self._corners(), *self._parallel_pairs()]

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        blank = ~(on | off)
        return [found.only(blank) for found in self.patterns if found.decided & blank]

    def _corners(self) -> Iterator[Deduction]:
        grid, number = self.grid, self.puzzle.numbers.get
        if min(grid.rows, grid.cols) < 2:
            return
        for row, next_row in ((0, 1), (grid.rows - 1, grid.rows - 2)):
            for col, next_col in ((0, 1), (grid.cols - 1, grid.cols - 2)):
                corner, sides = (row, col), ((row, next_col), (next_row, col))
                if (n := number(corner)) is not None and n == number(sides[0]) == number(sides[1]):
                    clues = grid.mask((corner, *sides))
                    yield Deduction(grid.bit(*corner), 0, self, CORNER_TRIPLE, 0, clues, 0, n)
                for side, other_side in (sides, sides[::-1]):
                    for twin in (corner, (next_row, next_col)):
                        if (n := number(side)) is not None and n == number(twin):
                            white, clues = grid.bit(*other_side), grid.mask((side, twin))
                            yield Deduction(0, white, self, CORNER_PAIR, 0, clues, 0, n)

    def _parallel_pairs(self) -> Iterator[Deduction]:
        grid, number, lines = self.grid, self.puzzle.numbers.get, self.grid.lines()
        for both in (*pairwise(lines[: grid.rows]), *pairwise(lines[grid.rows :])):
            places: dict[tuple[int | None, int | None], list[Bitboard]] = {}
            for first, second in zip(*both, strict=True):
                key = number(first), number(second)
                places.setdefault(key, []).append(grid.mask((first, second)))
            for numbers, dominoes in places.items():
                for four in map(sum, combinations(dominoes, 2)) if None not in numbers else ():
                    alike = zip(both, numbers, strict=True)
                    repeats = grid.mask(at for line, n in alike for at in line if number(at) == n)
                    if rest := repeats ^ four:
                        yield Deduction(rest, 0, self, PARALLEL_PAIRS, 0, four)
