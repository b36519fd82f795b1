"""Runs the two small networks. `tools/pictures/train.py` makes their weights."""

from functools import cache
from io import BytesIO
from pkgutil import get_data

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tapa_pictures.arrays import Floats

WEIGHTS = "weights.npz"
GLYPH_LAYERS = ((16, 5, 2, 1), (24, 3, 2, 1), (32, 3, 1, 1), (32, 3, 1, 2), (32, 3, 1, 1))
"""For each convolution: its channels, its side, its stride and its dilation."""
WALL_LAYERS = (64, 32)


def glyph_network(cells: Floats) -> tuple[Floats, Floats]:
    """Scores for each spot of each cell, and one for a circle in each cell."""
    values = cells[..., None]
    for number, (_, side, stride, dilation) in enumerate(GLYPH_LAYERS):
        reach = side // 2 * dilation
        padded = np.pad(values, ((0, 0), (reach, reach), (reach, reach), (0, 0)))
        windows = sliding_window_view(padded, (2 * reach + 1,) * 2, (1, 2))
        windows = windows[:, ::stride, ::stride, :, ::dilation, ::dilation]
        values = np.maximum(0, _layer(f"glyphs{number}", windows.reshape(*windows.shape[:3], -1)))
    return _layer("spots", values), _layer("circle", values.mean((1, 2)))[:, 0]


def wall_network(values: Floats) -> Floats:
    for number in range(len(WALL_LAYERS)):
        values = np.maximum(0, _layer(f"walls{number}", values))
    return _layer("wall", values)[..., 0]


def chance(score: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.clip(score, -20, 20)))
    return chances


def _layer(name: str, values: Floats) -> Floats:
    weights, flat = _weights(), values.reshape(-1, values.shape[-1]).astype(np.float32)
    # Without BLAS, as in the browser, einsum is quicker than a matrix product.
    result: Floats = np.einsum("ni,oi->no", flat, weights[name]) + weights[f"{name}-bias"]
    return result.reshape(*values.shape[:-1], -1)


@cache
def _weights() -> dict[str, Floats]:
    with np.load(BytesIO(get_data(__package__, WEIGHTS) or b"")) as file:
        return {name: file[name].astype(np.float32) for name in file}
