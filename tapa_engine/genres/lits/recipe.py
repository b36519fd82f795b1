"""Lays a wall of pieces, grows a room round each, and then moves borders."""

from collections.abc import Callable
from math import prod
from typing import NamedTuple

from tapa_engine.board.grid import Bit, Bitboard, Grid
from tapa_engine.board.rooms import Rooms, Walls, room_of
from tapa_engine.difficulty import EXPERT, HARD
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import solve_nearby
from tapa_engine.generator.parts.floor_plans import annexed, grown_rooms, with_rooms
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genres.lits.fillings import MOST_PLACEMENTS, fillings
from tapa_engine.genres.lits.shapes import KINDS, anchors
from tapa_engine.ladder import EASY_STEP
from tapa_engine.recipe import Aim, Context, Recipe, Sketch, Stage, Style, Theme
from tapa_engine.rules.regions.pools import pool_makers

PIECES_COMPARED = 9
ANNEXATIONS_TRIED = 4


class Wall(NamedTuple):
    cells: Bitboard
    free: dict[str, Bitboard]
    """For each kind of piece, the cells that it may still cover."""
    seeds: tuple[Bitboard, ...] = ()
    """The cells that each room starts from."""


def with_piece(
    context: Context, wall: Wall, covering: Bitboard = 0, avoiding: Bitboard = 0
) -> Wall | None:
    """Add the snuggest of a few pieces that cover one of some cells, or else touch the wall."""
    grid, stream, (cells, free, seeds) = context.grid, context.stream, wall
    covering = covering or grid.beside(cells or grid.padding)
    options = stream.shuffled(anchors(grid, lambda kind: free[kind] & ~avoiding, covering))
    options = options[:PIECES_COMPARED]
    few = [(stream.bit(firsts) * shape, kind) for shape, kind, firsts in options]
    few = [(piece, kind) for piece, kind in few if not pool_makers(grid, cells | piece) & piece]
    if not few:
        return None
    snug = grid.around(cells | grid.padding)
    piece, kind = max(few, key=lambda option: (option[0] & snug).bit_count())
    taken = piece | pool_makers(grid, cells | piece)
    free = {other: room & ~taken for other, room in free.items()}
    return Wall(cells | piece, free | {kind: free[kind] & ~grid.beside(piece)}, (*seeds, piece))


def rooms_round(next_room: Callable[[Context, Wall], Wall | None]) -> Stage:
    def laid(context: Context, sketch: Sketch) -> Sketch | None:
        grid, wall = context.grid, Wall(0, dict.fromkeys(KINDS, context.grid.cells))
        shading = context.aim(traits.shading)
        while wall.cells.bit_count() < context.share(shading.high) and (
            grown := next_room(context, wall)
        ):
            wall = grown
        is_packed = wall.cells.bit_count() >= context.share(shading.low)
        if not is_packed or len(list(grid.groups(wall.cells))) > 1:
            return None
        rooms = grown_rooms(grid, list(wall.seeds), context.stream)
        return with_rooms(sketch._replace(answer=wall.cells), rooms)

    return laid


def shift_border(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    grid, stream, old = context.grid, context.stream, sketch.puzzle.rooms
    if spot & sketch.answer and stream.percent(60):
        spot = stream.bit(grid.around(spot) & ~sketch.answer)
    return _with_rooms(sketch, annexed(grid, old, spot, stream))


def give_away(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    """Of a few white cells of the spot's room, one goes where it makes the fewest new pieces.

    In sharpening the room takes one instead, which makes the most ways to fill the board.
    """
    grid, stream, old = context.grid, context.stream, sketch.puzzle.rooms
    own = room_of(old, spot)
    white = (grid.beside(own) & ~own if context.sharpening else own) & ~sketch.answer
    if not white:
        return None
    plans = [annexed(grid, old, stream.bit(white), stream) for _ in range(ANNEXATIONS_TRIED)]

    def pieces(rooms: Rooms) -> int:
        new, gone = set(rooms) - set(old), set(old) - set(rooms)
        return sum(_pieces(grid, room) for room in new) - sum(_pieces(grid, room) for room in gone)

    def ways(rooms: Rooms) -> int:
        return prod(_pieces(grid, room) for room in rooms)

    return _with_rooms(
        sketch, max(plans, key=ways) if context.sharpening else min(plans, key=pieces)
    )


def _pieces(grid: Grid, room: Bitboard) -> int:
    return len(fillings(grid, room, 0, 1, Walls()) or range(MOST_PLACEMENTS))


def _with_rooms(sketch: Sketch, rooms: Rooms) -> Sketch | None:
    if len(rooms) != len(sketch.puzzle.rooms) or min(map(int.bit_count, rooms)) < 4:
        return None
    return with_rooms(sketch, rooms)


def _has_a_piece_in_each_room(sketch: Sketch) -> bool:
    """A move of one border cannot swap shaded cells, so four in each room are the same four."""
    return all((room & sketch.answer).bit_count() == 4 for room in sketch.puzzle.rooms)


def _choices(sketch: Sketch) -> Count:
    """The bits that it takes to say where each room's piece lies. With many, a solve stalls."""
    grid, rooms = sketch.puzzle.grid, sketch.puzzle.rooms
    return prod(_pieces(grid, room) for room in rooms).bit_length(), len(rooms)


PACKED = Aim(traits.shading, 58, 100)
"""Rooms round a thinner wall less often have one answer."""
RECIPE = Recipe(
    start=(rooms_round(with_piece),),
    moves=((50, shift_border), (50, give_away)),
    keeps_its_answer=_has_a_piece_in_each_room,
    repairs=(solve_nearby(100, reach=2),),
    groundwork=EASY_STEP,
    aims=(PACKED, Aim(traits.rooms_up_to(4), 0, 25), Aim(_choices, 0, 190)),
    styles=(
        Theme("a large room", [Aim(traits.largest_room, 15, firm=True)]),
        Theme(
            "no room above 9 cells",
            [Aim(traits.rooms_over(9), 0, 0, firm=True)],
            slow_at=(HARD, EXPERT),
        ),
        Style("even rooms", [Aim(traits.rooms_over(10), 0, 0, firm=True)], slow_at=(HARD, EXPERT)),
        Style("few rooms", [Aim(traits.shading, 50, 52), Aim(_choices, 0, 220)], drawn_up_to=144),
        Style("wide rooms", [Aim(traits.shading, 54, 56), Aim(_choices, 0, 210)], drawn_up_to=144),
        Style("snug rooms", [Aim(traits.rooms_up_to(5), 45, firm=True)]),
    ),
)
