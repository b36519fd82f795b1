"""Small boards for the tests, and a brute force that knows only the checker."""

from itertools import combinations

from hypothesis import strategies as st

import tapa_engine as te
from tapa_engine.board.grid import bits, grid_of
from tapa_engine.board.puzzle import Marks
from tapa_engine.genre import find_genre
from tapa_engine.rules.ring import ring_clues

SMALL = "tapa/5/5/j3hagl2hafl1"
SMALL_ANSWER = ("####.", "#..##", "###..", "#....", "####.")
HARD = "tapa/6/6/j1haeo23oabh2j"


def marks_of(puzzle, picture):
    """`#` is shaded, `x` a dot, and spaces separate the rows."""
    grid = puzzle.grid
    signs = list(zip(grid.all_cells(), "".join(picture.split()), strict=True))
    return Marks(*(grid.mask(cell for cell, sign in signs if sign == kind) for kind in "#x"))


def every_answer(model):
    free = list(bits(model.variables & ~model.given.off))
    boards = (sum(picked) for n in range(len(free) + 1) for picked in combinations(free, n))
    return {board for board in boards if not model.violations(board)}


@st.composite
def tapas(draw, most_cells, most_side=6):
    """Clues read off a random shading, some hidden. Most have several answers; some have none."""
    rows = draw(st.integers(1, min(most_side, most_cells)))
    cols = draw(st.integers(1, min(most_side, most_cells // rows)))
    grid = grid_of(rows, cols)
    cells = list(grid.all_cells())
    clued = sorted(draw(st.sets(st.sampled_from(cells), max_size=1 + len(cells) // 4)))
    shaded = grid.mask(cell for cell in cells if cell not in clued and draw(st.integers(0, 4)) < 3)
    clues = {
        cell: tuple(None if entry and draw(st.integers(0, 5)) == 5 else entry for entry in clue)
        for cell, clue in ring_clues(grid, shaded, tuple(clued))
    }
    return find_genre("tapa").notation.with_clues(te.Puzzle("tapa", rows, cols), clues)
