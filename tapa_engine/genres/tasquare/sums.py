"""The sets of squares that can add up to a number."""

from collections.abc import Iterator
from functools import lru_cache
from math import isqrt

from tapa_engine.board.directions import STEPS, away
from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY, MEDIUM
from tapa_engine.rules.placements.patterns import Patterns, Site
from tapa_engine.rules.protocol import Pattern
from tapa_engine.rules.technique import Technique, by_cases

SQUARES_ROUND_A_CLUE = Technique("tasquare.squares-round-a-clue", EASY, order=10, counts_ways=True)
EACH_SET_OF_SQUARES = by_cases("tasquare.each-set-of-squares")

LARGER_SQUARES = SQUARES_ROUND_A_CLUE.graded(MEDIUM)
LARGEST_EASY = 5
LARGEST_LISTED = 64
LARGEST_SHARED = 20
"""Above this, a clue's squares are many enough to be worth listing round the other clues."""


def sums_round_clues(puzzle: Puzzle) -> Iterator[Patterns]:
    """One deducer for the small numbers, and one for the larger, whose steps are harder."""
    sites = [
        _sums(puzzle.grid, cell, total, puzzle.clue_cells if total > LARGEST_SHARED else 0)
        for cell, total in puzzle.numbers.items()
        if total <= LARGEST_LISTED
    ]
    for technique in (SQUARES_ROUND_A_CLUE, LARGER_SQUARES):
        own = [site for site in sites if site.technique is technique]
        yield Patterns(puzzle, own, technique, cases=EACH_SET_OF_SQUARES)


def squares_over(grid: Grid, cell: Cell, largest: int, avoid: Bitboard) -> Iterator[Bitboard]:
    """The squares of at most an area that cover a cell."""
    row, col = cell
    for side in range(1, isqrt(largest) + 1):
        for top in range(max(0, row - side + 1), min(row, grid.rows - side) + 1):
            for left in range(max(0, col - side + 1), min(col, grid.cols - side) + 1):
                square = grid.rectangle((top, left), (top + side - 1, left + side - 1))
                if not square & avoid:
                    yield square


def _sums(grid: Grid, cell: Cell, total: int, avoid: Bitboard) -> Site:
    """A number's patterns. Clear of the edges they are the same anywhere, so one list is moved."""
    margin = isqrt(total) + 1
    row, col = (
        margin if margin <= place < length - margin and not avoid else place
        for place, length in zip(cell, (grid.rows, grid.cols), strict=True)
    )
    site = _listed_sums(grid, (row, col), total, avoid)
    moved = grid.index(*cell) - grid.index(row, col)
    return site._replace(
        scope=site.scope << moved, shift=site.shift + moved, clue=site.clue << moved
    )


@lru_cache(maxsize=2048)
def _listed_sums(grid: Grid, cell: Cell, total: int, avoid: Bitboard) -> Site:
    patterns: list[Pattern] = [(0, 0)]
    sides = [side for way in STEPS if grid.contains(*(side := away(cell, way)))]
    for side in sides:
        squares = squares_over(grid, side, total, avoid | grid.bit(*cell))
        options = [(0, grid.bit(*side)), *((s, grid.beside(s) & ~s) for s in squares)]
        least = total if side == sides[-1] else 0
        patterns = [
            (on | square, off | shore)
            for on, off in patterns
            for square, shore in options
            if not (square & (on | off) or shore & on)
            and least <= (on | square).bit_count() <= total
        ]
    technique = SQUARES_ROUND_A_CLUE if total <= LARGEST_EASY else LARGER_SQUARES
    return Site.of(patterns, grid.bit(*cell), technique)
