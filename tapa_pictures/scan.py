"""All that a picture shows, before any rule set is chosen."""

from typing import NamedTuple

import numpy as np

from tapa_engine.board.grid import Cell
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.transcripts import Backdrop
from tapa_engine.words.say import Say
from tapa_pictures.arrays import Flags, Pixels, grey_of
from tapa_pictures.board import cut_out
from tapa_pictures.glyphs import Writing, writings
from tapa_pictures.lattice import find_lattice, lattice_near
from tapa_pictures.shading import tones_of
from tapa_pictures.walls import wall_chances

Side = tuple[Cell, str]
"""A cell, and `right` or `down`."""
Corners = list[tuple[float, float]]


class Scan(NamedTuple):
    rows: int
    cols: int
    writings: dict[Cell, Writing]
    walls: dict[Side, float]
    """The chance of each."""
    shaded: list[Cell]
    tinted: list[Cell]
    green: list[Cell]
    corners: Corners
    backdrop: Backdrop


def scan_of(picture: Pixels, corners: Corners | None = None) -> Scan:
    """`corners` is where the player says that the grid is."""
    grey = grey_of(picture)
    lattice = lattice_near(grey, np.array(corners, float)) if corners else find_lattice(grey)
    if lattice is None:
        raise PuzzleError(Say("pictures.no-grid"))
    board = cut_out(picture, lattice)
    tones, inside = tones_of(board), board.inside.astype(np.uint8)
    walls = {
        ((row, col), side): float(chance)
        for side, chances in zip(("right", "down"), wall_chances(tones), strict=True)
        for (row, col), chance in np.ndenumerate(chances)
    }
    rgba = np.pad(inside, ((0, 0), (0, 0), (0, 1)), constant_values=255)
    return Scan(
        *(board.rows, board.cols, writings(board), walls),
        *(_cells(tones.shaded), _cells(tones.tinted), _cells(tones.is_green)),
        [(x, y) for x, y in lattice.corners.tolist()],
        Backdrop(rgba.shape[1], rgba.shape[0], rgba.tobytes()),
    )


def _cells(flags: Flags) -> list[Cell]:
    return [(row, col) for row, col in np.argwhere(flags).tolist()]
