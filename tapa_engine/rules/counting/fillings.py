"""The ways to shade some cells within a genre's limits on runs."""

from functools import lru_cache
from typing import NamedTuple

from tapa_engine.board.cuts import apart_from_the_first
from tapa_engine.board.grid import Bitboard, Grid, lowest
from tapa_engine.rules.counting.spacing import packing
from tapa_engine.rules.protocol import Pattern

LEAST_EFFORT = 100
EFFORT_PER_FILLING = 12
"""A listing gives up after the least effort, and this many more steps for each filling wanted."""


class Limits(NamedTuple):
    """The longest run of each colour, or 0 for any length.

    Where shaded cells may not touch, they may not cut the white cells apart either.
    """

    grid: Grid
    shaded_run: int
    white_run: int = 0

    def view(self, cells: Bitboard) -> Bitboard:
        """The cells whose marks the fillings take into account."""
        if self.shaded_run == 1:
            return self.grid.around(cells)
        view = cells
        for step in (1, self.grid.stride):
            line = cells
            for _ in range(max(self.shaded_run, self.white_run)):
                line |= ((line << step) | (line >> step)) & self.grid.cells
            view |= line
        return view

    def fillings(
        self, cells: Bitboard, counts: range, on: Bitboard, off: Bitboard, most: int
    ) -> list[Pattern] | None:
        """The shadings whose size is among `counts`, or None if there are too many to list."""
        view = self.view(cells)
        return _fillings(self, cells, counts, on & view, off & view, most)

    def capacity(self, cells: Bitboard, shaded: bool, on: Bitboard, off: Bitboard) -> int:
        """An upper bound on how many of the cells can have a colour."""
        run, other = (self.shaded_run, off) if shaded else (self.white_run, on)
        most, size = packing(self.grid, cells & ~other, run)[0], cells.bit_count()
        while most > 0:
            count = most if shaded else size - most
            if self.fillings(cells, range(count, count + 1), on, off, 0) != []:
                break
            most -= 1
        return most

    def settled(self, cells: Bitboard, on: Bitboard, off: Bitboard) -> Pattern | None:
        """The marks with what the limits force among the cells, or None if they break one."""
        grid = self.grid
        while True:
            white = off | (_overlong(grid, on, self.shaded_run) & cells)
            shaded = on | (_overlong(grid, white, self.white_run) & cells)
            if shaded & white:
                return None
            if shaded == on:
                break
            on, off = shaded, white
        if self.shaded_run == 1 and apart_from_the_first(grid, grid.cells & ~on):
            return None
        return on, white


def _overlong(grid: Grid, same: Bitboard, longest: int) -> Bitboard:
    """The cells that would be part of a run that is too long."""
    if not longest:
        return 0
    overlong = 0
    for step in (1, grid.stride):
        # Item n is the cells that have n of the colour just before them, or just after.
        before, after = [-1], [-1]
        for distance in range(step, step * longest + 1, step):
            before.append(before[-1] & (same << distance))
            after.append(after[-1] & (same >> distance))
        for behind, ahead in zip(before, reversed(after), strict=True):
            overlong |= behind & ahead
    return overlong


@lru_cache(maxsize=4096)
def _fillings(
    limits: Limits, cells: Bitboard, counts: range, on: Bitboard, off: Bitboard, most: int
) -> list[Pattern] | None:
    """A depth-first search, which tries each blank cell shaded and then white."""
    grid, shaded_run, white_run = limits
    fewest, greatest, size = counts.start, counts.stop - 1, cells.bit_count()
    found: list[Pattern] = []
    stack = [(on, off)]
    for _ in range(LEAST_EFFORT + EFFORT_PER_FILLING * most):
        if not stack:
            return found
        if not (marks := limits.settled(cells, *stack.pop())):
            continue
        on, off = marks
        blank, shaded = cells & ~(on | off), (cells & on).bit_count()
        if shaded > greatest or shaded + blank.bit_count() < fewest:
            continue
        if not blank:
            dots = grid.beside(on & cells) if shaded_run == 1 else 0
            found.append((on & cells, (off & cells) | dots))
            if len(found) > most:
                break
        elif shaded == greatest:
            stack.append((on, off | blank))
        elif packing(grid, cells & ~off, shaded_run)[0] >= fewest and not (
            white_run and size - packing(grid, cells & ~on, white_run)[0] > greatest
        ):
            cell = lowest(blank)
            stack += (on, off | cell), (on | cell, off)
    return None
