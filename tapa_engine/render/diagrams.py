"""Small pictures of one part of a board, one for each way that it could go."""

from collections.abc import Sequence

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.steps import Case
from tapa_engine.genre import Problem
from tapa_engine.render.svg import board_svg


def case_diagrams(
    problem: Problem, marks: Marks, about: Bitboard, cases: Sequence[Case]
) -> list[str]:
    """All show the same part, which holds `about` and whatever any of them marks."""
    grid = problem.grid
    for case in cases:
        about |= case.marks.on | case.marks.off & grid.cells
    rows, cols = zip(*grid.cells_of(grid.flattened(about) or grid.cells), strict=True)
    window = (min(rows), min(cols)), (max(rows), max(cols))
    return [board_svg(problem, marks.joined(case.marks), window=window) for case in cases]
