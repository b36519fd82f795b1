"""Small pictures of one part of a board, one for each way that it could go."""

from collections.abc import Sequence

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.drawing.svg import board_svg
from tapa_engine.explain.arguments import Way
from tapa_engine.genre import Problem


def case_diagrams(
    problem: Problem, marks: Marks, about: Bitboard, ways: Sequence[Way]
) -> list[str]:
    """A diagram for each way, all of the part that holds `about` and whatever any way marks."""
    grid = problem.grid
    for way in ways:
        about |= way.marks.on | (way.marks.off & grid.cells)
    rows, cols = zip(*grid.cells_of(grid.flattened(about) or grid.cells), strict=True)
    window = (min(rows), min(cols)), (max(rows), max(cols))
    return [
        board_svg(problem, marks.joined(way.marks), window=window, is_labelled=False)
        for way in ways
    ]
