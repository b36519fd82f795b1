"""Answers whose islands, or shaded groups, all have the size that is the palette's one number."""

from tapa_engine.board.grid import Bit, Bitboard, Grid, lowest, union
from tapa_engine.board.puzzle import stated
from tapa_engine.recipe import Context, Sketch

MENDING_MOVES = 25
"""After one change to a sea. A first sea gets so many for each cell."""


def equal_shaded_groups(context: Context, sketch: Sketch) -> Sketch:
    answer = 0
    for _ in range(context.share(100)):
        answer = _regrown(context, answer, context.stream.bit(context.grid.cells ^ answer), 0)
    return sketch._replace(answer=answer)


def regrow_shaded_group(context: Context, sketch: Sketch, spot: Bit) -> Sketch:
    answer = _regrown(context, sketch.answer, spot, context.grid.beside(spot) | spot)
    return Sketch(sketch.puzzle, answer, sketch.layout & ~answer)


def equal_islands(context: Context, sketch: Sketch) -> Sketch | None:
    sea = _mended(context, context.grid.cells, context.share(100) * MENDING_MOVES)
    return sketch._replace(answer=sea) if sea else None


def regrow_island(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    sea = _mended(context, _with_island_at(context, sketch.answer, spot), MENDING_MOVES)
    return sketch._replace(answer=sea) if sea else None


def _mended(context: Context, sea: Bitboard, moves: int) -> Bitboard:
    """Islands are regrown where the sea has a pool or is cut, until it is sound. 0 if it is not."""
    grid, stream = context.grid, context.stream
    faults = _faults(grid, sea)
    for _ in range(moves):
        if not faults:
            return sea
        other = _with_island_at(context, sea, stream.bit(grid.around(stream.bit(faults))))
        others = _faults(grid, other)
        if others.bit_count() <= faults.bit_count() + stream.percent(15):
            sea, faults = other, others
    return 0


def _with_island_at(context: Context, sea: Bitboard, spot: Bit) -> Bitboard:
    cells = context.grid.cells
    return cells ^ _regrown(context, cells ^ sea, spot, context.grid.beside(spot) | spot)


def _faults(grid: Grid, sea: Bitboard) -> Bitboard:
    """A corner of each pool, and a cell of each piece of the sea but the largest."""
    pairs = sea & (sea >> 1)
    *cut_off, _ = sorted(grid.groups(sea), key=int.bit_count)
    return (pairs & (pairs >> grid.stride)) | union(map(lowest, cut_off))


def _regrown(context: Context, groups: Bitboard, spot: Bit, cleared: Bitboard) -> Bitboard:
    """The groups at `cleared` go, and one grows from the spot if there is room for it."""
    grid, (size, *_) = context.grid, stated(context.palette[0])
    groups &= ~grid.flood(cleared & groups, groups)
    free, group = grid.cells & ~groups & ~grid.beside(groups), spot
    for _ in range(size - 1):
        group |= context.stream.bit(grid.beside(group) & free & ~group)
    return groups | group if group.bit_count() == size and spot & free else groups
