"""The grid cut out of a picture and straightened, with square cells of one size."""

from typing import NamedTuple

import numpy as np

from tapa_pictures.arrays import Floats, Pixels, grey_of, projected, sampled, shrunk, side_lengths
from tapa_pictures.lattice import Lattice

CELL = 40
MARGIN = 8
"""How far a line's profile reaches to each side of it, in pixels."""


class Board(NamedTuple):
    colours: Floats
    """With a margin all round."""
    rows: int
    cols: int

    @property
    def inside(self) -> Floats:
        return self.colours[MARGIN:-MARGIN, MARGIN:-MARGIN]

    @property
    def cells(self) -> Floats:
        """By row, column, pixel row, pixel column and colour."""
        return self.inside.reshape(self.rows, CELL, self.cols, CELL, 3).swapaxes(1, 2)


def cut_out(picture: Pixels, lattice: Lattice) -> Board:
    """Paper bends and corners are inexact, so the lines are found again and then put straight."""
    rows, cols = lattice.rows, lattice.cols
    factor = max(1, int(side_lengths(lattice.corners)[0] / cols // CELL))
    colours, corners = shrunk(picture, factor), (lattice.corners + 0.5) / factor - 0.5
    across, down = np.meshgrid(_pixel_middles(cols), _pixel_middles(rows))
    rough = sampled(grey_of(colours), *projected(corners, across, down))
    across, down = across + _drift(rough), down + _drift(rough.T).T
    return Board(sampled(colours, *projected(corners, across, down)), rows, cols)


def line_profiles(grey: Floats) -> Floats:
    """For each row and each upright line, the brightness across that side of the cell."""
    rows, cols = ((side - 2 * MARGIN) // CELL for side in grey.shape)
    by_row = grey[MARGIN:-MARGIN].reshape(rows, CELL, -1)
    middles = np.median(by_row[:, CELL // 5 : -CELL // 5 : 2], axis=1)
    return middles[:, np.arange(cols + 1)[:, None] * CELL + np.arange(2 * MARGIN)]


def _pixel_middles(cells: int) -> Floats:
    return (np.arange(-MARGIN, cells * CELL + MARGIN, dtype=np.float32) + 0.5) / (cells * CELL)


def _drift(rough: Floats) -> Floats:
    """How far to the right of their places the upright lines are, as a share of the width."""
    edges = np.abs(np.diff(line_profiles(rough)))
    edges = np.maximum(0, edges - 0.25 * edges.max(2, keepdims=True))
    strength = edges.sum(2)
    offsets = (edges @ np.arange(1.0 - MARGIN, MARGIN) / (strength + 1e-6)).ravel()
    rows, cols = edges.shape[0], edges.shape[1] - 1
    terms = _terms(*np.meshgrid(np.arange(cols + 1) / cols, (np.arange(rows) + 0.5) / rows))
    terms, seen = terms.reshape(len(offsets), -1), np.minimum(1, strength.ravel() / 15)
    weights = seen
    for _ in range(5):  # Each round trusts less what lay far from the last fit.
        fit = np.linalg.lstsq(terms * weights[:, None], offsets * weights)[0]
        weights = seen / (1 + np.square((offsets - terms @ fit) / 0.7))
    drift: Floats = (
        _terms(*np.meshgrid(_pixel_middles(cols), _pixel_middles(rows))) @ fit / (cols * CELL)
    )
    return drift


def _terms(x: Floats, y: Floats) -> Floats:
    return np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], -1)
