"""Where in a picture a grid may be: the outlines of its largest connected drawings."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tapa_pictures.arrays import UNIT_SQUARE, Flags, Floats, shrunk, spread

LONGEST_SIDE = 800
SMALLEST_OUTLINE = 40
MOST_OUTLINES = 6
FAINTEST_EDGE = 9
Indices = NDArray[np.intp]


def outlines(grey: Floats) -> Iterator[Floats]:
    """The corners of each, the largest first. The picture's own come last."""
    factor = -(-max(grey.shape) // LONGEST_SIDE)
    rows, starts, ends = _runs(_edges(shrunk(grey, factor)))
    labels = _labels(rows, starts, ends)
    sizes = np.bincount(labels, ends - starts)
    found = []
    for label in np.argsort(-sizes)[: 4 * MOST_OUTLINES]:
        own = labels == label
        if (
            own.any()
            and min(np.ptp(rows[own]), ends[own].max() - starts[own].min()) >= SMALLEST_OUTLINE
        ):
            found.append(_corners(rows[own], starts[own], ends[own]))
    found.sort(key=lambda corners: -np.prod(np.ptp(corners, axis=0)))
    yield from ((corners + 0.5) * factor - 0.5 for corners in found[:MOST_OUTLINES])
    yield UNIT_SQUARE * grey.shape[::-1] - 0.5


def _edges(grey: Floats) -> Flags:
    contrast = spread(grey, 1, np.maximum, (0, 1)) - spread(grey, 1, np.minimum, (0, 1))
    noise = float(np.quantile(contrast[::3, ::3], 0.3))
    return contrast > max(FAINTEST_EDGE, 3 * noise)


def _runs(edges: Flags) -> tuple[Indices, Indices, Indices]:
    """Each stretch of edge pixels in a row: its row, its start, and the column after its end."""
    changes = np.diff(np.pad(edges, ((0, 0), (1, 1))).astype(np.int8))
    rows, starts = np.nonzero(changes > 0)
    return rows, starts, np.nonzero(changes < 0)[1]


def _labels(rows: Indices, starts: Indices, ends: Indices) -> Indices:
    """A number for each run, which it shares with the runs that it is connected to."""
    line = LONGEST_SIDE + 2
    first = np.searchsorted(rows * line + ends, (rows + 1) * line + starts, "right")
    count = np.searchsorted(rows * line + starts, (rows + 1) * line + ends) - first
    upper = np.repeat(np.arange(len(rows)), count)
    lower = _ranges(first, count)
    labels = np.arange(len(rows))
    while (labels[upper] != labels[lower]).any():
        a, b = labels[upper], labels[lower]
        labels[np.maximum(a, b)[a != b]] = np.minimum(a, b)[a != b]
        while (labels[labels] != labels).any():
            labels = labels[labels]
    return labels


def _ranges(starts: Indices, lengths: Indices) -> Indices:
    """Some ranges, one after another."""
    return np.repeat(starts - np.cumsum(lengths) + lengths, lengths) + np.arange(lengths.sum())


def _corners(rows: Indices, starts: Indices, ends: Indices) -> Floats:
    """Where the four sides of a drawing meet. Something that touches a side does not bend it."""
    x, y = _ranges(starts, ends - starts), np.repeat(rows, ends - starts)
    top_left, top_right = np.argmin(x + y), np.argmax(x - y)
    bottom_right, bottom_left = np.argmax(x + y), np.argmin(x - y)
    top, bottom = _side(x, y, top_left, top_right), -_side(x, -y, bottom_left, bottom_right)
    left, right = _side(y, x, top_left, bottom_left), -_side(y, -x, top_right, bottom_right)
    corners = []
    for (a, b), (c, d) in ((top, left), (top, right), (bottom, right), (bottom, left)):
        across = (c * b + d) / (1 - a * c)
        corners.append((across, a * across + b))
    return np.array(corners)


def _side(along: Indices, depth: Indices, start: np.intp, end: np.intp) -> Floats:
    """The slope and the offset of the line on which the least depths lie, between two points."""
    least = np.full(along.max() + 1, depth.max())
    np.minimum.at(least, along, depth)
    places = np.arange(along[start], along[end] + 1)
    if (half := len(places) // 2) < 2:
        return np.array([0.0, depth.min()])
    slope = np.median(least[places[half : 2 * half]] - least[places[:half]]) / half
    slope = np.clip(slope, -0.9, 0.9)
    return np.array([slope, np.median(least[places] - slope * places)])
