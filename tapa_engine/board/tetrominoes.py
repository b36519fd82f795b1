"""The L, I, T and S tetrominoes, and the ways to place them."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from tapa_engine.board.grid import Cell, Grid, bits, lowest

_SHAPES = {
    "L": ((0, 0), (1, 0), (2, 0), (2, 1)),
    "I": ((0, 0), (1, 0), (2, 0), (3, 0)),
    "T": ((0, 0), (0, 1), (0, 2), (1, 1)),
    "S": ((0, 1), (0, 2), (1, 0), (1, 1)),
}
KINDS = "".join(_SHAPES)


def turns_and_flips(cells: tuple[Cell, ...]) -> list[list[Cell]]:
    """The eight images of a figure, each as offsets from its first cell."""
    images = []
    for figure in (cells, [(col, row) for row, col in cells]):
        for down, right in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            moved = sorted((row * down, col * right) for row, col in figure)
            images.append([(row - moved[0][0], col - moved[0][1]) for row, col in moved])
    return images


def kind_of_cells(cells: tuple[Cell, ...]) -> str:
    """By coordinates, for checks. Empty if they are not one of the four."""
    image = turns_and_flips(cells)[0]
    return next((kind for kind, shape in _SHAPES.items() if image in turns_and_flips(shape)), "")


@lru_cache(maxsize=16)
def _kinds(grid: Grid) -> dict[int, tuple[str, list[int]]]:
    """By its mask, the kind and the shifts of each orientation that fits the board's width."""
    return {
        sum(1 << row * grid.stride + col for row, col in image): (
            kind,
            [row * grid.stride + col for row, col in image[1:]],
        )
        for kind, shape in _SHAPES.items()
        for image in turns_and_flips(shape)
        if max(col for _, col in image) - min(col for _, col in image) < grid.cols
    }


def kind_of(grid: Grid, piece: int) -> str:
    return _kinds(grid).get(piece // lowest(piece), ("",))[0]


def anchors(
    grid: Grid, free: Callable[[str], int], touching: int = -1
) -> Iterator[tuple[int, str, int]]:
    """Each orientation, its kind, and where its first cell can go among that kind's free cells."""
    for shape, (kind, offsets) in _kinds(grid).items():
        cells = free(kind)
        a, b, c = offsets
        touches = touching | touching >> a | touching >> b | touching >> c
        if firsts := cells & cells >> a & cells >> b & cells >> c & touches:
            yield shape, kind, firsts


def placements(grid: Grid, free: int) -> Iterator[tuple[int, str]]:
    for shape, kind, firsts in anchors(grid, lambda _: free):
        for first in bits(firsts):
            yield first * shape, kind
