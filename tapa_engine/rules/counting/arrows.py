"""A number with an arrow counts the shaded cells from there to the edge."""

from functools import lru_cache

from tapa_engine.board.directions import ahead
from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.rules.counting.counts import Quota
from tapa_engine.wording import cell_name


@lru_cache(maxsize=4096)
def arrow_quota(grid: Grid, cell: Cell, clue: Clue) -> Quota:
    number, direction = int(clue[0] or 0), str(clue[1])
    subject = f"the {number} pointing {direction} at {cell_name(cell)}"
    return Quota(ahead(grid, cell, direction), number, subject, grid.bit(*cell))


def arrow_quotas(puzzle: Puzzle) -> list[Quota]:
    return [arrow_quota(puzzle.grid, cell, clue) for cell, clue in puzzle.clues if None not in clue]
