"""Every dead end has a circle, and others are added until the wall can be cut into snakes."""

from dataclasses import replace

from tapa_engine.board.directions import at_least
from tapa_engine.board.grid import Bit, Bitboard, bits
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell
from tapa_engine.generator.parts.islands import (
    island_clues,
    island_recipe,
    move_within_island,
    own_size,
)
from tapa_engine.generator.parts.layouts import with_clues
from tapa_engine.generator.parts.styles import NO_ONES, low_numbers
from tapa_engine.genres.golemgrad.paths import cut
from tapa_engine.recipe import Aim, Context, Sketch

_numbers = island_clues(own_size)


def _numbers_and_circles(context: Context, sketch: Sketch) -> Sketch | None:
    grid, was = context.grid, sketch.puzzle.cells_with("circle")
    if not (circles := _circles(context, sketch.answer, was & sketch.answer)):
        return None
    numbered = _numbers(context, sketch._replace(layout=sketch.layout & ~was))
    assert numbered
    clues = dict(numbered.puzzle.clues)
    if context.sharpening:
        clued = grid.flood(sketch.layout & ~was & ~sketch.answer, grid.cells ^ sketch.answer)
        clues = {cell: clue for cell, clue in clues.items() if grid.bit(*cell) & clued}
    return with_clues(sketch, clues | dict.fromkeys(grid.cells_of(circles), ("circle",)))


def _circles(context: Context, wall: Bitboard, old: Bitboard) -> Bitboard:
    grid, stream = context.grid, context.stream
    dead_ends = wall & ~at_least(grid, wall)[1]
    if not old:
        return next(filter(None, (_ends_of_a_cut(context, wall) for _ in range(20))), 0)
    nearby = grid.within(context.spot, 2) if context.spot else ~old
    nearby &= wall & ~dead_ends
    for attempt in range(stream.below(4) // 3, 12):
        circles = old | dead_ends
        changes = 2 - circles.bit_count() % 2 if attempt else 0
        for _ in range(changes):
            circles ^= stream.bit(nearby & circles if stream.percent(50) else nearby)
        if cut(grid, circles, wall):
            return circles
    return 0


def _ends_of_a_cut(context: Context, wall: Bitboard) -> Bitboard:
    """The ends of snakes that each start at a dead end and run as far as they can, or 0."""
    grid, stream, ends = context.grid, context.stream, 0
    while wall:
        head = tail = stream.bit(wall & ~at_least(grid, wall)[1] or wall)
        wall ^= head
        while onward := grid.beside(head) & wall:
            stranded = [bit for bit in bits(onward) if not grid.beside(bit) & wall]
            head = stranded[0] if stranded else stream.bit(onward)
            wall ^= head
        if head == tail:
            return 0
        ends |= head | tail
    return ends


def _drop_number(context: Context, sketch: Sketch, spot: Bit) -> Sketch:
    numbers = sketch.layout & ~sketch.answer
    return sketch._replace(layout=sketch.layout ^ context.stream.bit(numbers))


RECIPE = replace(
    island_recipe(
        aims=(Aim(traits.clues, 0, 37), Aim(traits.ones, 0, 25), Aim(traits.numbers(13), 0, 0)),
        styles=(NO_ONES, low_numbers(5)),
    ),
    moves=((60, flip_cell), (30, move_within_island), (10, _drop_number)),
    finish=(_numbers_and_circles,),
)
