"""Finds evenly spaced lines within an outline."""

from math import prod
from typing import NamedTuple

import numpy as np

from tapa_pictures.arrays import (
    UNIT_SQUARE,
    Floats,
    projected,
    sampled,
    shrunk,
    side_lengths,
    spread,
)
from tapa_pictures.outlines import outlines

SIDE = 560
"""An outline is straightened to at most so many pixels."""
MARGIN = 0.04
BAND = 8
"""So many rows of pixels are averaged, which keeps a line, and loses noise and gaps."""
FEWEST_CELLS, MOST_CELLS, NARROWEST_CELL = 3, 40, 11
CLEAR_EDGE = 6
COST_OF_A_LINE, FAINTEST_LINES = 0.08, 0.3
LEAST_CLEARNESS = 0.2
PLAIN_EVIDENCE = 9
"""As much as a clear 5×5 gives. Smaller outlines are then passed over."""
MOST_STRETCH = 1.6
_BETWEEN_LINES = np.linspace(0.25, 0.75, 7)


class Lattice(NamedTuple):
    corners: Floats
    rows: int
    cols: int
    evidence: float


class _Lines(NamedTuple):
    """In one direction. The first and the last are given as shares of the outline."""

    evidence: float = 0
    cells: int = 1
    first: float = 0
    last: float = 1


def find_lattice(grey: Floats) -> Lattice | None:
    best = None
    for corners in outlines(grey):
        if best and best.evidence > PLAIN_EVIDENCE and _area(corners) < _area(best.corners) / 4:
            break
        found = lattice_within(grey, corners)
        if found and (not best or found.evidence > best.evidence):
            best = found
    return best


def lattice_near(grey: Floats, corners: Floats) -> Lattice | None:
    """For corners that a finger has placed: they first move to where the lines are sharpest."""
    factor = max(1, int(max(side_lengths(corners)) // 300))
    small, corners = shrunk(grey, factor), (corners + 0.5) / factor - 0.5

    def sharpness(tried: Floats) -> float:
        flat = _straightened(small, tried, 200)
        return sum(float(np.square(np.diff(flat.mean(axis))).sum()) for axis in (0, 1))

    for step in max(side_lengths(corners)) * np.array([0.03, 0.02, 0.012, 0.007, 0.004]):
        for move in np.eye(8).reshape(8, 4, 2) * step:
            corners = max(corners, corners + move, corners - move, key=sharpness)
    return lattice_within(grey, (corners + 0.5) * factor - 0.5)


def lattice_within(grey: Floats, corners: Floats) -> Lattice | None:
    longest = max(side_lengths(corners))
    if min(side_lengths(corners)) < FEWEST_CELLS * NARROWEST_CELL:
        return None
    factor = max(1, round(longest / SIDE))
    flat = _straightened(shrunk(grey, factor), (corners + 0.5) / factor - 0.5, SIDE)
    across, down = _lines(_line_profile(flat)), _lines(_line_profile(flat.T))
    shares = UNIT_SQUARE * (across.last - across.first, down.last - down.first)
    found = np.stack(projected(corners, *(shares + np.array([across.first, down.first])).T), 1)
    width, height = side_lengths(found)
    stretch = (width / across.cells) / (height / down.cells)
    clearness = min(lines.evidence / lines.cells for lines in (across, down))
    if clearness < LEAST_CLEARNESS or not 1 / MOST_STRETCH < stretch < MOST_STRETCH:
        return None
    return Lattice(found, down.cells, across.cells, across.evidence + down.evidence)


def _area(corners: Floats) -> float:
    return prod(side_lengths(corners))


def _straightened(grey: Floats, corners: Floats, most: int) -> Floats:
    width, height = (min(most, round(side * (1 + 2 * MARGIN))) for side in side_lengths(corners))
    across, down = (np.linspace(-MARGIN, 1 + MARGIN, count) for count in (width, height))
    return sampled(grey, *projected(corners, across[None, :], down[:, None]))


def _line_profile(flat: Floats) -> Floats:
    """For each column of pixels, how nearly an edge runs all the way down it, from 0 to 1."""
    bands = flat[: len(flat) // BAND * BAND].reshape(-1, BAND, flat.shape[1]).mean(1)[1:-1]
    edges = np.pad(np.abs(bands[:, 2:] - bands[:, :-2]), ((0, 0), (1, 1)))
    noise = 5 * np.quantile(edges, 0.2)
    seen = np.clip((spread(edges, 2, np.maximum, (1,)) - noise) / CLEAR_EDGE, 0, 1)
    # A column of digits has edges for two thirds of the way, and must count for little.
    profile: Floats = seen.mean(0) ** 3
    return profile


def _lines(profile: Floats) -> _Lines:
    """The even lines that have most edges on them, and fewest between them."""
    length, best = len(profile) - 1, _Lines()
    changes = np.flatnonzero(np.diff(np.pad(profile > 0.3, 1).astype(np.int8)))
    peaks, border = (changes[::2] + changes[1::2] - 1) / 2, length * MARGIN / (1 + 2 * MARGIN)
    firsts = [border, *peaks[peaks < 0.4 * length][:6]]
    lasts = [length - border, *peaks[peaks > 0.6 * length][-6:]]
    first, last = (ends.reshape(-1, 1) for ends in np.meshgrid(firsts, lasts))
    for cells in range(FEWEST_CELLS, min(MOST_CELLS, length // NARROWEST_CELL) + 1):
        pitch = (last - first) / cells
        lines = first + pitch * np.arange(cells + 1)
        gaps = lines[:, :-1, None] + pitch[:, None] * _BETWEEN_LINES
        on_lines, in_gaps = (profile[np.rint(places).astype(np.intp)] for places in (lines, gaps))
        evidence = (on_lines - COST_OF_A_LINE).sum(1) - in_gaps.max(2).sum(1)
        evidence[on_lines[:, 1:-1].mean(1) < FAINTEST_LINES] = 0  # A mere frame is no grid.
        if evidence[pair := evidence.argmax()] > best.evidence:
            start, end = (
                float(at[pair, 0]) / length * (1 + 2 * MARGIN) - MARGIN for at in (first, last)
            )
            best = _Lines(float(evidence[pair]), cells, start, end)
    return best
