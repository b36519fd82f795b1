"""Which sides of cells are the borders of rooms. Each is judged against the board's other lines."""

import numpy as np

from tapa_pictures.arrays import Floats
from tapa_pictures.board import MARGIN, line_profiles
from tapa_pictures.networks import chance, wall_network
from tapa_pictures.shading import Tones


def wall_chances(tones: Tones) -> tuple[Floats, Floats]:
    """The chance of a wall on each inner side: those east of a cell, and those south."""
    east, south = (chance(wall_network(each)) for each in wall_features(tones))
    return east, south


def wall_features(tones: Tones) -> tuple[Floats, Floats]:
    """A side's profile and its cells' depths, with the board's thin, thick and darkest lines."""
    east = _sides(tones.grey, tones.paper, tones.depth)
    south = _sides(tones.grey.T, tones.paper.T, tones.depth.T).swapaxes(0, 1)
    sides = np.concatenate([each.reshape(-1, each.shape[-1]) for each in (east, south)])
    profiles, depths = sides[:, :-2], sides[:, -2:]
    is_clear = depths.max(1) <= max(0.25, np.quantile(depths.max(1), 0.1))
    clear = profiles[is_clear] - depths[is_clear].mean(1, keepdims=True)
    clear = clear[np.argsort(clear[:, MARGIN // 2 : -MARGIN // 2].sum(1))]
    thin, thick = clear[: len(clear) // 4 + 1].mean(0), clear[-(len(clear) // 8 + 1) :].mean(0)
    is_dark = depths.min(1) > 0.6
    dark = np.zeros(2)
    if is_dark.any():
        middles = profiles[is_dark, MARGIN - 2 : MARGIN + 2].mean(1) - depths[is_dark].mean(1)
        dark = np.array([middles.min(), middles.max()])
    board = np.concatenate([thin, thick, dark, [profiles.max()]])
    east, south = (
        np.concatenate([each, np.broadcast_to(board, (*each.shape[:2], len(board)))], -1)
        for each in (east, south)
    )
    return east, south


def _sides(grey: Floats, paper: Floats, depth: Floats) -> Floats:
    profiles = 1 - line_profiles(grey)[:, 1:-1] / ((paper[:, :-1] + paper[:, 1:]) / 2)[..., None]
    return np.concatenate([profiles, depth[:, :-1, None], depth[:, 1:, None]], -1)
