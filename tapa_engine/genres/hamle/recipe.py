"""Hamle is generated a piece at a time."""

from tapa_engine.board.grid import Bit, Bitboard, bits, lowest, union
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.layouts import with_clues
from tapa_engine.generator.parts.styles import NO_ONES
from tapa_engine.genres.hamle.moves import Moves
from tapa_engine.recipe import Aim, Context, Recipe, Sketch, Style


def _piece_landing(context: Context, sketch: Sketch, landing: Bit) -> Sketch | None:
    """Add a piece from not far away, and any partners that a draft's symmetry asks for."""
    grid, stream = context.grid, context.stream
    near = grid.within(landing, stream.choice(_LENGTHS))
    start = stream.bit(grid.cross(landing) & near & ~sketch.layout)
    made = _with_piece(sketch, start, landing)
    for partner in bits(context.pair(start) & ~start):
        if made:
            shaded = made.answer & grid.cells
            free = grid.cross(partner) & ~shaded & ~grid.beside(shaded)
            made = _with_piece(made, partner, stream.bit(free))
    return made


def _with_piece(sketch: Sketch, start: Bit, landing: Bit) -> Sketch | None:
    if not (start and landing):
        return None
    grid, pieces = sketch.puzzle.grid, dict(sketch.puzzle.clues)
    other = with_clues(sketch, {**pieces, grid.cell(start): (grid.distance(start, landing),)})
    move = Moves(other.puzzle).covering(landing) & grid.stacked(start)
    return other._replace(answer=sketch.answer | landing | move) if move else None


def _add_piece(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    grid, shaded = context.grid, sketch.answer & context.grid.cells
    landing = context.stream.bit(grid.within(spot, 2) & ~shaded & ~grid.beside(shaded))
    return _piece_landing(context, sketch, landing) if landing else None


def _remove_piece(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    """Remove a piece that could land at the spot, or starts there."""
    grid, moves = context.grid, Moves(sketch.puzzle)
    piece = context.stream.bit(grid.flattened(moves.covering(spot)) | (spot & sketch.layout))
    if not piece:
        return None
    pieces = context.pair(piece)
    made = sketch.answer & moves.layers & grid.stacked(pieces)
    kept = tuple(placed for placed in sketch.puzzle.clues if not grid.bit(*placed[0]) & pieces)
    answer = sketch.answer ^ made ^ moves.cover(made)
    return Sketch(sketch.puzzle.with_clues(kept), answer, sketch.layout & ~pieces)


def _move_piece(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    if not (without := _remove_piece(context, sketch, spot)):
        return None
    # In a symmetric draft, a place of the layout may not have its piece yet.
    landing = lowest(sketch.answer & ~without.answer & context.grid.cells)
    return _piece_landing(context, without, landing) if landing else None


def _first_piece(context: Context, sketch: Sketch) -> Sketch | None:
    return _add_piece(context, sketch, context.stream.bit(context.grid.cells))


def _new_landings(old: Sketch, new: Sketch) -> Bitboard:
    moves, grid = Moves(new.puzzle), new.puzzle.grid
    moved = grid.mask(cell for cell, _ in set(new.puzzle.clues).difference(old.puzzle.clues))
    options = (group.options for group in moves.groups.items)
    return moves.cover(union(options) & grid.stacked(moved))


_LENGTHS = (2, 3, 3, 4, 99, 99)
"""The longest that a new move may be. Only a long one can have one way to go, to start from."""
RECIPE = Recipe(
    # Short moves seldom have one answer by luck, so pieces are added while the solve holds.
    start=(_first_piece,),
    shapes_first=False,
    moves=((3, _add_piece), (3, _move_piece), (2, _remove_piece)),
    menders=(_add_piece,),
    repairs=(),
    clues_are_white=False,
    spoilt=_new_landings,
    aims=(Aim(traits.clues, 19, 22, drift=3), Aim(traits.numbers(6), 0, 25)),
    styles=(Style("short moves", [Aim(traits.numbers(1, 3), 60)]), NO_ONES),
)
