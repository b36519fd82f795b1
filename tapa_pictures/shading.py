"""The colour of each cell, against the paper round it."""

from typing import NamedTuple

import numpy as np

from tapa_pictures.arrays import Flags, Floats, grey_of, spread
from tapa_pictures.board import MARGIN, Board, line_profiles

SHADED, TINTED = 0.3, 0.1
"""How far a cell's colour has gone from the paper's toward the ink's."""
GREEN = 25
"""How much green must exceed red and blue. puzz.link and Penpa+ use pale green for a dot."""


class Tones(NamedTuple):
    grey: Floats
    """The board with its margin, turned to dark on light if it was light on dark."""
    paper: Floats
    """For each cell, how bright it would be if it were blank."""
    depth: Floats
    """For each cell, from 0 for paper to 1 for black."""
    is_green: Flags

    @property
    def shaded(self) -> Flags:
        return (self.depth >= SHADED) & ~self.is_green

    @property
    def tinted(self) -> Flags:
        """Too pale to say whether they are shaded, dotted or only in shadow."""
        return (self.depth >= TINTED) & ~self.shaded & ~self.is_green


def backgrounds(board: Board) -> Floats:
    """For each cell, its commonest colour. Bold digits can cover more than half of it."""
    inner = board.cells[:, :, 4:-4:2, 4:-4:2].reshape(board.rows, board.cols, -1, 3)
    order = np.argsort(grey := grey_of(inner))
    ranked, quarter = np.take_along_axis(grey, order, 2), inner.shape[2] // 4
    densest = (ranked[..., quarter:] - ranked[..., :-quarter]).argmin(2)[..., None]
    chosen = np.take_along_axis(order, densest + np.arange(quarter), 2)
    colours: Floats = np.take_along_axis(inner, chosen[..., None], 2).mean(2)
    return colours


def tones_of(board: Board) -> Tones:
    colours, grey = backgrounds(board), grey_of(board.colours)
    brightness = grey_of(colours)
    if _is_light_on_dark(grey, brightness):
        grey, brightness = 255 - grey, 255 - brightness
    # This fills in shading, which is narrow, and keeps a shadow, which is wide.
    lit = spread(np.pad(brightness, 2, "edge"), 2, np.maximum, (0, 1))
    paper = np.maximum(spread(lit, 2, np.minimum, (0, 1))[2:-2, 2:-2], 0.35 * brightness.max() + 1)
    if np.ptp(np.quantile(brightness, (0.8, 1))) < 2:  # The light is even, as in a screenshot.
        paper[:] = brightness.max() + 1
    depth = 1 - brightness / paper
    greenness = colours[..., 1] - np.maximum(colours[..., 0], colours[..., 2])
    return Tones(grey, paper, depth, (greenness > GREEN) & (depth < 0.25))


def _is_light_on_dark(grey: Floats, brightness: Floats) -> bool:
    """The lines, the cells and the margin each have a say, since shading can outweigh any one."""
    profiles = np.concatenate(
        [line_profiles(way).reshape(-1, 2 * MARGIN) for way in (grey, grey.T)]
    )
    lines = profiles.mean(1) - (profiles[:, 0] + profiles[:, -1]) / 2
    margin = np.concatenate([grey[0], grey[-1], grey[:, 0], grey[:, -1]])
    votes = lines.mean() > 0, np.median(brightness) < 90, np.median(margin) < 90
    return bool(sum(votes) >= 2)
