"""What is written in each cell: digits wherever they stand, a dot or a cross, and a circle."""

from typing import NamedTuple

import numpy as np

from tapa_engine.board.grid import Cell
from tapa_pictures.arrays import Floats
from tapa_pictures.board import CELL, Board
from tapa_pictures.networks import chance, glyph_network
from tapa_pictures.shading import backgrounds

DOT, OTHER = "x", "@"
SIGNS = "0123456789?" + DOT + OTHER
"""A cross counts as a dot. A letter, an arrow or a shape is some other sign."""
STRIDE = 4
"""The network looks from spots so many pixels apart. Each reports on the nearest glyph."""
FAINTEST_INK, LEAST_CONTRAST = 14, 45
FAINTEST_GLYPH = 0.15
SAME_GLYPH = 3.5
"""Spots that point to within so many pixels of each other have seen the same glyph."""
_MIDDLE = slice(6, CELL - 6)
SPOTS = np.stack(np.meshgrid(*[np.arange(0.5, CELL, STRIDE)] * 2), -1).reshape(-1, 2)


class Glyph(NamedTuple):
    across: float
    chances: dict[str, float]
    """For each sign that it may be. The empty one means that nothing is there."""


class Writing(NamedTuple):
    glyphs: list[Glyph]
    """From left to right."""
    circle: float
    """The chance that there is one."""


def ink_of(board: Board) -> tuple[Floats, Floats]:
    """For each cell, how far each pixel is from the background, from 0 to 1; and the most."""
    difference = np.abs(board.cells - backgrounds(board)[:, :, None, None])
    ink = (difference[..., 0] + difference[..., 1] + difference[..., 2]) / 3
    most = ink[:, :, _MIDDLE, _MIDDLE].max((2, 3))
    return np.minimum(1, ink / np.maximum(most, LEAST_CONTRAST)[:, :, None, None]), most


def writings(board: Board) -> dict[Cell, Writing]:
    ink, most = ink_of(board)
    is_inked = most > FAINTEST_INK
    if not is_inked.any():
        return {}
    spots, circles = glyph_network(ink[is_inked])
    return {
        (int(row), int(col)): Writing(_glyphs(scores.reshape(len(SPOTS), -1)), float(circle))
        for (row, col), scores, circle in zip(
            np.argwhere(is_inked), spots, chance(circles), strict=True
        )
    }


def _glyphs(scores: Floats) -> list[Glyph]:
    is_there, places, kinds = chance(scores[:, 0]), SPOTS + STRIDE * scores[:, 1:3], scores[:, 3:]
    glyphs = []
    while is_there.max() > FAINTEST_GLYPH:
        best = is_there.argmax()
        distances = np.hypot(*(places - places[best]).T)
        votes = is_there * (distances < SAME_GLYPH)
        mean = votes @ kinds / votes.sum()
        odds = np.exp(mean - mean.max())
        # A true glyph is seen from three spots or so, and a stray one from one.
        sure = float(is_there[best] * min(1, votes.sum() / 1.5))
        chances = dict(zip(SIGNS, (sure * odds / odds.sum()).tolist(), strict=True))
        if sure > FAINTEST_GLYPH:
            glyphs.append(Glyph(float(places[best, 0]), chances | {"": 1 - sure}))
        is_there = is_there * (distances >= SAME_GLYPH)
    return sorted(glyphs, key=lambda glyph: glyph.across)
