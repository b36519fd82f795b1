"""Groups of equal numbers that decide something by their shape alone."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import combinations, pairwise

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, Grid, union
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Place, Say

CORNER_TRIPLE = Technique("hitori.corner-triple", MEDIUM, order=1)
CORNER_PAIR = Technique("hitori.corner-pair", MEDIUM, order=2)
PARALLEL_PAIRS = Technique("hitori.parallel-pairs", MEDIUM, order=3)


@lru_cache(maxsize=4096)
def twins_name(grid: Grid, pair: Bitboard, number: int) -> Place:
    """Two equal numbers as a noun: "the 3s at R1C1 and R1C4", or "the ringed 3s"."""
    return Place("hitori.equal-numbers", pair, number=number, at=naming.names(grid, pair))


class StockPatterns(Deducer):
    """The patterns that a solver learns by heart. They are found once, and need no marks."""

    techniques = (CORNER_TRIPLE, CORNER_PAIR, PARALLEL_PAIRS)
    pace = Pace.NEVER
    can_refute = False

    @cached_property
    def patterns(self) -> list[Deduction]:
        return [*self._corners(), *self._parallel_pairs()]

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        blank = ~(on | off)
        return [found.only(blank) for found in self.patterns if found.decided & blank]

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.technique is CORNER_PAIR:
            twins = twins_name(self.grid, found.clues, found.number)
            return found.said(twins=twins, corner=naming.names(self.grid, found.detail))
        return found.said()

    def _corners(self) -> Iterator[Deduction]:
        grid, number = self.grid, self.puzzle.numbers.get
        if min(grid.rows, grid.cols) < 2:
            return
        for row, next_row in ((0, 1), (grid.rows - 1, grid.rows - 2)):
            for col, next_col in ((0, 1), (grid.cols - 1, grid.cols - 2)):
                corner, sides = (row, col), ((row, next_col), (next_row, col))
                if (n := number(corner)) is not None and n == number(sides[0]) == number(sides[1]):
                    clues = grid.mask((corner, *sides))
                    yield self.decides(
                        CORNER_TRIPLE, shade=grid.bit(*corner), clues=clues, number=n
                    )
                for side, other_side in (sides, sides[::-1]):
                    for twin in (corner, (next_row, next_col)):
                        if (n := number(side)) is not None and n == number(twin):
                            white, clues = grid.bit(*other_side), grid.mask((side, twin))
                            yield self.decides(
                                CORNER_PAIR,
                                clear=white,
                                clues=clues,
                                number=n,
                                detail=grid.bit(*corner),
                            )

    def _parallel_pairs(self) -> Iterator[Deduction]:
        grid, number, lines = self.grid, self.puzzle.numbers.get, self.grid.lines()
        for both in (*pairwise(lines[: grid.rows]), *pairwise(lines[grid.rows :])):
            places: dict[tuple[int | None, int | None], list[Bitboard]] = {}
            for first, second in zip(*both, strict=True):
                key = number(first), number(second)
                places.setdefault(key, []).append(grid.mask((first, second)))
            for numbers, dominoes in places.items():
                if None in numbers:
                    continue
                for four in map(union, combinations(dominoes, 2)):
                    alike = zip(both, numbers, strict=True)
                    repeats = grid.mask(at for line, n in alike for at in line if number(at) == n)
                    if rest := repeats ^ four:
                        yield self.decides(PARALLEL_PAIRS, shade=rest, clues=four)
