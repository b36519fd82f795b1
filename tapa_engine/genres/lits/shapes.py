"""The L, I, T and S tetrominoes, and the ways to place them."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from tapa_engine.board.grid import Bitboard, Cell, Grid, lowest, union
from tapa_engine.board.symmetry import turns_and_flips

_SHAPES = {
    "L": ((0, 0), (1, 0), (2, 0), (2, 1)),
    "I": ((0, 0), (1, 0), (2, 0), (3, 0)),
    "T": ((0, 0), (0, 1), (0, 2), (1, 1)),
    "S": ((0, 1), (0, 2), (1, 0), (1, 1)),
}
KINDS = "".join(_SHAPES)


def kind_of_cells(cells: tuple[Cell, ...]) -> str:
    """The letter of a piece, by coordinates, for checks. It is empty for any other shape."""
    image = turns_and_flips(cells)[0]
    return next((kind for kind, shape in _SHAPES.items() if image in turns_and_flips(shape)), "")


@lru_cache(maxsize=16)
def _kinds(grid: Grid) -> dict[int, tuple[str, list[int]]]:
    """By its mask, the kind and the shifts of each orientation that fits the board's width."""
    return {
        union(1 << row * grid.stride + col for row, col in image): (
            kind,
            [row * grid.stride + col for row, col in image[1:]],
        )
        for kind, shape in _SHAPES.items()
        for image in turns_and_flips(shape)
        if max(col for _, col in image) - min(col for _, col in image) < grid.cols
    }


def kind_of(grid: Grid, piece: Bitboard) -> str:
    """The letter of a piece, or nothing. Dividing by its first cell moves it to bit 0."""
    kind, _ = _kinds(grid).get(piece // lowest(piece), ("", ()))
    return kind


def anchors(
    grid: Grid, free: Callable[[str], int], touching: int = -1
) -> Iterator[tuple[int, str, int]]:
    """Each orientation, its kind, and where its first cell can go among that kind's free cells."""
    for shape, (kind, offsets) in _kinds(grid).items():
        cells = free(kind)
        a, b, c = offsets
        touches = touching | (touching >> a) | (touching >> b) | (touching >> c)
        if firsts := cells & (cells >> a) & (cells >> b) & (cells >> c) & touches:
            yield shape, kind, firsts


def placements(grid: Grid, free: Bitboard, touching: Bitboard = -1) -> list[tuple[Bitboard, str]]:
    """Each piece that fits in the free cells, and its letter."""
    found = []
    for shape, (kind, (a, b, c)) in _kinds(grid).items():
        firsts = free & (free >> a) & (free >> b) & (free >> c)
        while firsts:
            first = firsts & -firsts  # `bits`, inlined.
            firsts ^= first
            if (piece := first * shape) & touching:
                found.append((piece, kind))
    return found
