"""What is drawn over and round the cells before any mark: borders, and clues outside cells."""

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Place
from tapa_engine.board.rooms import Walls
from tapa_engine.notation.glyphs import CELL

OVERHANG = {Place.POINT: (0.3, 0.3), Place.MARGIN: (0.9, 0.0)}
"""How far clues stand out, in cells, before the board's first row and column and after its last."""


def borders(grid: Grid, walls: Walls) -> str:
    """As a path."""
    east, south = map(grid.cells_of, walls)
    upright = (f"M{(col + 1) * CELL} {row * CELL}v{CELL}" for row, col in east)
    level = (f"M{col * CELL} {(row + 1) * CELL}h{CELL}" for row, col in south)
    return "".join([*upright, *level])


def drawn_at(cell: Cell, place: Place) -> tuple[float, float]:
    """The top left corner of a clue's glyph, in cells."""
    return (cell[0] + 0.5, cell[1] + 0.5) if place is Place.POINT else cell
