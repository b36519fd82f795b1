"""Heyawake is set on rectangles, of which some hold all the shading that they can."""

from dataclasses import replace

from tapa_engine.board.grid import Bit, lowest
from tapa_engine.board.puzzle import Marks
from tapa_engine.board.rooms import room_of
from tapa_engine.difficulty import MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import grow_scatter, scatter
from tapa_engine.generator.parts.floor_plans import (
    cut_off,
    rectangles,
    retile,
    with_number,
    with_rooms_cut,
)
from tapa_engine.generator.parts.kinds import numbered_rooms
from tapa_engine.generator.parts.styles import (
    A_HUGE_ROOM,
    NO_ZEROS,
    SYMMETRIC_ROOMS,
    one_repeated_number,
)
from tapa_engine.generator.parts.traits import Count
from tapa_engine.recipe import Aim, Context, Forwards, Sketch, Style

TIDYING_MOVES = 150
"""For each hundred cells."""


def _pack_room(context: Context, sketch: Sketch, spot: Bit) -> Sketch:
    """The spot's room gets all the shading that it can hold, or none, and says so."""
    grid, stream, (puzzle, answer, layout) = context.grid, context.stream, sketch
    room = room_of(puzzle.rooms, spot)
    answer &= ~room
    if stream.percent(75):
        parity = sum(grid.cell(spot)) % 2
        chequer = grid.mask(cell for cell in grid.cells_of(room) if sum(cell) % 2 == parity)
        answer &= ~grid.beside(chequer)
        for allowed in (chequer, room):
            answer = grow_scatter(grid, answer, allowed, stream)
    return Sketch(puzzle, answer, layout | room)


def _next_given(context: Context, sketch: Sketch, marks: Marks, spot: Bit) -> Sketch | None:
    """A room gets a number, or is cut in two, or both. A further border frees no run."""
    grid, stream = context.grid, context.stream
    if spot & sketch.layout or stream.percent(20):
        spot = stream.bit(grid.around(spot) & ~sketch.layout)
    if not (room := room_of(sketch.puzzle.rooms, spot)):
        return None
    if room.bit_count() > 5 and stream.percent(25):
        part = cut_off(context, room)
        if context.symmetry and context.mirrored(room) == room:
            return None
        cut = with_rooms_cut(context, sketch, part)
        if not cut or stream.percent(40):
            return cut
        sketch, room = cut, stream.choice((part, room ^ part))
    more = stream.below(((room & ~marks.known).bit_count() + 1) // 2 + 1)
    return with_number(context, sketch, room, (room & marks.on).bit_count() + more)


def _without_scraps(context: Context, sketch: Sketch) -> Sketch:
    """A random tiling has many more tiny rooms than a setter draws."""
    misses = context.misses(sketch).weight
    for _ in range(context.share(TIDYING_MOVES)):
        if not misses:
            break
        other = retile(context, sketch, lowest(context.stream.choice(sketch.puzzle.rooms)))
        if other and (others := context.misses(other).weight) <= misses:
            sketch, misses = other, others
    return sketch


def _strips(sketch: Sketch) -> Count:
    """The cells by which rooms of one row or column are longer than three. Setters draw few."""
    stride, rooms = sketch.puzzle.grid.stride, sketch.puzzle.rooms
    thin = (room for room in rooms if not (room & (room >> 1) and room & (room >> stride)))
    return sum(max(0, room.bit_count() - 3) for room in thin), sketch.puzzle.grid.cells.bit_count()


_ANNEALED = numbered_rooms(
    (rectangles, scatter),
    retile,
    _pack_room,
    aims=(
        Aim(traits.rooms, 12, 19, drift=8),
        Aim(traits.clues, 0, 8, drift=7),
        Aim(traits.zeros, 0, 8, drift=22),
        Aim(traits.ones, 0, 15, drift=25),
        Aim(traits.rooms_up_to(2), 0, 6, drift=28),
        Aim(_strips, 0, 5, drift=4),
    ),
    styles=(
        SYMMETRIC_ROOMS,
        A_HUGE_ROOM,
        Style("packed rooms", [Aim(traits.numbers(3), 40)], easiest=MEDIUM),
        NO_ZEROS,
        replace(
            one_repeated_number([(1,)], [(2,)], [(2,)], aims=[Aim(traits.clues)]), slow_at=(MEDIUM,)
        ),
        Style("few numbers", [Aim(traits.clues, 0, 7)]),
    ),
)
RECIPE = replace(_ANNEALED, forwards=Forwards(_next_given, (rectangles, _without_scraps, scatter)))
