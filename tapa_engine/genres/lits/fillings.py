"""The ways to fill a room with tetrominoes, and the bans that finished pieces put on them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, islice
from typing import NamedTuple

from tapa_engine.board.grid import Bit, Bitboard, Grid, bits, lowest
from tapa_engine.board.rooms import Walls, walls_inside
from tapa_engine.genres.lits.shapes import KINDS, kind_of, placements

MOST_PLACEMENTS = 160

Piece = tuple[Bitboard, str]
"""A tetromino's cells, and its letter."""
Filling = tuple[Bitboard, tuple[Piece, ...]]
"""All of a room's shading, and its pieces."""


class Ban(NamedTuple):
    """Cells that one kind of piece may not cover, since they touch a piece of that kind."""

    cells: Bitboard
    kind: str
    basis: Bitboard
    """The marks that show it."""

    def source(self, grid: Grid, on: Bitboard, room: Bitboard) -> Bitboard:
        """A cell of the banning piece that touches a room."""
        shaded = self.basis & on & grid.beside(self.cells & room)
        return next(cell for cell in bits(shaded) if not grid.beside(cell) & ~self.cells)


@lru_cache(maxsize=8192)
def fillings(
    grid: Grid, free: Bitboard, shaded: Bitboard, count: int, loose: Walls
) -> list[Filling] | None:
    """The ways to put pieces that do not touch in `free`, covering `shaded`. None if too many."""
    if shaded.bit_count() > 4 * count:
        return []
    if count == 1 and not any(loose):
        return _single_pieces(grid, free, shaded)
    fitting = (p for p in placements(grid, free) if not grid.beside(p[0]) & shaded & ~p[0])
    if any(loose):
        fitting = (p for p in fitting if not crosses(grid, p[0], loose))
    found = list(islice(fitting, MOST_PLACEMENTS + 1))
    if len(found) > MOST_PLACEMENTS:
        return None
    if count == 1:
        return [(piece[0], (piece,)) for piece in found if not shaded & ~piece[0]]
    if shaded:
        starts = [piece for piece in found if piece[0] & lowest(shaded)]
        return [
            (first[0] | second[0], (first, second))
            for first in starts
            for rest, shore in [(shaded & ~first[0], grid.beside(first[0]))]
            for second in found
            if second[0] & rest == rest and not shore & second[0]
        ]
    shores = [(piece, grid.beside(piece[0])) for piece in found]
    return [
        (first[0] | second[0], (first, second))
        for (first, shore), (second, _) in combinations(shores, 2)
        if not shore & second[0]
    ]


def _single_pieces(grid: Grid, free: Bitboard, shaded: Bitboard) -> list[Filling] | None:
    """As `fillings`, for the usual room."""
    if shaded:
        deciding = ~free | shaded
        return [way for way in _covering(grid, lowest(shaded)) if way[0] & deciding == shaded]
    found = placements(grid, free)
    return [(piece[0], (piece,)) for piece in found] if len(found) <= MOST_PLACEMENTS else None


@lru_cache(maxsize=1024)
def _covering(grid: Grid, cell: Bit) -> list[Filling]:
    return [(piece[0], (piece,)) for piece in placements(grid, grid.within(cell, 3), cell)]


def crosses(grid: Grid, cells: Bitboard, walls: Walls) -> bool:
    return walls.without(walls_inside(grid, cells)) != walls


@lru_cache(maxsize=4096)
def finished_bans(grid: Grid, shaded: Bitboard) -> list[Ban]:
    """The bans of the finished pieces in a room's shading."""
    finished = (piece for piece in grid.groups(shaded) if piece.bit_count() == 4)
    return [Ban(grid.beside(piece), kind_of(grid, piece), piece) for piece in finished]


@lru_cache(maxsize=4096)
def foreseen_bans(
    grid: Grid, on: Bitboard, off: Bitboard, room: Bitboard, count: int, loose: Walls
) -> list[Ban]:
    """The bans of a room's shaded cells whose piece is of one kind in every filling."""
    ways, bans = fillings(grid, room ^ off, on, count, loose) or [], []
    for cell in bits(on):
        kinds = {kind for _, parts in ways for piece, kind in parts if piece & cell}
        if len(kinds) == 1:
            bans.append(Ban(grid.beside(cell), kinds.pop(), on | off))
    return bans


def without_clashes(ways: list[Filling], bans: Sequence[Ban]) -> list[Filling]:
    banned = dict.fromkeys(KINDS, 0)
    for cells, kind, _ in bans:
        banned[kind] = banned.get(kind, 0) | cells
    # A filling has one piece or two, so its first and last are all of them.
    return [
        way
        for way in ways
        for (first, first_kind), (last, last_kind) in [(way[1][0], way[1][-1])]
        if not (first & banned[first_kind] or last & banned[last_kind])
    ]


def clash(way: Filling, bans: Sequence[Ban]) -> Bitboard:
    """The marks that ban one of a filling's pieces, or 0."""
    for piece, kind in way[1]:
        for cells, banned, basis in bans:
            if cells & piece and kind == banned:
                return basis
    return 0
