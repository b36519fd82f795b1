"""A number with an arrow counts the shaded cells from there to the edge."""

from functools import lru_cache

from tapa_engine.board import naming
from tapa_engine.board.directions import ahead
from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.rules.counting.counts import Quota


@lru_cache(maxsize=4096)
def arrow_quota(grid: Grid, cell: Cell, clue: Clue) -> Quota:
    """The count that one arrow asks for."""
    number, direction = int(clue[0] or 0), str(clue[1])
    name = naming.placed_clue(grid, cell, clue)
    return Quota(ahead(grid, cell, direction), number, name, grid.bit(*cell))


def arrow_quotas(puzzle: Puzzle) -> list[Quota]:
    """The count of each arrow that shows a number."""
    return [arrow_quota(puzzle.grid, cell, clue) for cell, clue in puzzle.clues if None not in clue]
