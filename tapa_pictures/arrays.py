"""Small operations on pictures. A point is (x, y), and a pixel's middle is at whole numbers."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[Any]
Flags = NDArray[np.bool_]
Pixels = NDArray[np.uint8]
"""Rows, columns, and red, green and blue."""

UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], float)
"""Four corners always go clockwise from the top left."""


def grey_of(colours: Floats | Pixels) -> Floats:
    red, green, blue = (colours[..., channel].astype(np.float32) for channel in range(3))
    grey: Floats = 0.3 * red + 0.59 * green + 0.11 * blue
    return grey


def shrunk(picture: Floats | Pixels, factor: int) -> Floats:
    """Each square of so many pixels a side becomes their mean."""
    height, width = (side // factor * factor for side in picture.shape[:2])
    total = np.zeros((height // factor, width // factor, *picture.shape[2:]), np.float32)
    for down, across in np.ndindex(factor, factor):
        total += picture[down:height:factor, across:width:factor]
    return total / factor**2


def spread(
    values: Floats, reach: int, keep: Callable[..., Floats], axes: tuple[int, ...]
) -> Floats:
    """With `np.maximum` as `keep`, the greatest value within reach of each place."""
    for axis in axes:
        places, before = np.arange(values.shape[axis]), values
        for shift in range(-reach, reach + 1):
            values = keep(values, before.take(places + shift, axis, mode="clip"))
    return values


def projected(corners: Floats, across: Floats, down: Floats) -> tuple[Floats, Floats]:
    """Where points of the unit square lie, when that is seen in perspective with these corners."""
    equations: list[list[float]] = []
    for (u, v), (x, y) in zip(UNIT_SQUARE, corners, strict=True):
        equations += [u, v, 1, 0, 0, 0, -u * x, -v * x], [0, 0, 0, u, v, 1, -u * y, -v * y]
    a, b, c, d, e, f, g, h = map(float, np.linalg.lstsq(np.array(equations), corners.ravel())[0])
    depth = np.maximum(g * across + h * down + 1, 1e-3)
    return (a * across + b * down + c) / depth, (d * across + e * down + f) / depth


def sampled(picture: Floats, x: Floats, y: Floats) -> Floats:
    """The picture between its pixels. Beyond its edge, the edge goes on."""
    height, width = picture.shape[:2]
    x, y = np.clip(x, 0, width - 1.001), np.clip(y, 0, height - 1.001)
    left, top = x.astype(np.intp), y.astype(np.intp)
    shape = x.shape + (1,) * (picture.ndim - 2)
    across, down = (part.astype(np.float32).reshape(shape) for part in (x - left, y - top))
    flat, first = picture.reshape(height * width, *picture.shape[2:]), top * width + left
    a, b, c, d = (flat.take(first + step, 0) for step in (0, 1, width, width + 1))
    upper, lower = a + (b - a) * across, c + (d - c) * across
    values: Floats = upper + (lower - upper) * down
    return values


def side_lengths(corners: Floats) -> tuple[float, float]:
    """The mean width and height of a quadrilateral."""
    top, right, bottom, left = np.hypot(*(np.roll(corners, -1, 0) - corners).T)
    return float(top + bottom) / 2, float(left + right) / 2
