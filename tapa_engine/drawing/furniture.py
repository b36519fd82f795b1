"""What is drawn over and round the cells before any mark: borders, and clues outside cells."""

from collections.abc import Mapping

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Place
from tapa_engine.board.rooms import Walls
from tapa_engine.explain.faults import totals
from tapa_engine.genre import Problem
from tapa_engine.notation.glyphs import CELL, at_cell, text
from tapa_engine.notation.notation import ORNAMENT_HEIGHT
from tapa_engine.rules.feedback import Total

OVERHANG = {Place.POINT: (0.3, 0.3), Place.MARGIN: (0.9, 0.0)}
"""How far clues stand out, in cells, before the board's first row and column and after its last."""
TOTALS_OVERHANG = 0.8


def margins(problem: Problem) -> dict[str, float]:
    """The room that the page leaves round a board, in cells."""
    notation = problem.genre.notation
    before, after = OVERHANG.get(notation.place, (0, 0))
    return {
        "before": before,
        "after": TOTALS_OVERHANG if totals(problem.model, 0) else after,
        "below": ORNAMENT_HEIGHT / CELL if notation.ornament(problem.puzzle) else 0,
    }


def borders(grid: Grid, walls: Walls) -> str:
    """Some walls, as the data of an SVG path."""
    east, south = map(grid.cells_of, walls)
    upright = (f"M{(col + 1) * CELL} {row * CELL}v{CELL}" for row, col in east)
    level = (f"M{col * CELL} {(row + 1) * CELL}h{CELL}" for row, col in south)
    return "".join([*upright, *level])


def drawn_totals(counts: Mapping[Cell, Total]) -> str:
    return "".join(at_cell(at, text(str(count), 18, 18, 19)) for at, count in counts.items())


def drawn_at(cell: Cell, place: Place) -> tuple[float, float]:
    """The top left corner of a clue's glyph, in cells."""
    return (cell[0] + 0.5, cell[1] + 0.5) if place is Place.POINT else cell
