"""For genres whose rooms are one colour: the rooms are cut to fit the answer."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tapa_engine.board.grid import Bit, Bitboard, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.board.rooms import Rooms, as_rooms, room_of, with_room
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, flip_nearby, solve_nearby
from tapa_engine.generator.parts.floor_plans import with_rooms
from tapa_engine.generator.parts.layouts import move_clue
from tapa_engine.recipe import Aim, Context, Recipe, Sketch, Stage, Style
from tapa_engine.rules.protocol import Rule

LARGEST_ROOM = 3


def painted(
    rules: Callable[[Puzzle], list[Rule]],
    start: Sequence[Stage],
    clues: Stage,
    aims: Sequence[Aim],
    styles: Sequence[Style],
) -> Recipe:
    """The answer is varied as if there were no rooms."""
    return Recipe(
        start=start,
        moves=((40, _regroup), (20, flip_cell), (40, move_clue)),
        repairs=(flip_nearby, solve_nearby(30)),
        finish=(_cut_rooms, clues),
        answer_rules=lambda board: rules(replace(board, rooms=())),
        aims=aims,
        styles=styles,
    )


def _regroup(context: Context, sketch: Sketch, spot: Bit) -> Sketch:
    """The spot leaves its room, or its room joins another, or both."""
    grid, stream, rooms = context.grid, context.stream, sketch.puzzle.rooms
    if stream.percent(40):
        rooms = with_room(grid, rooms, spot)
        if stream.percent(50):
            return with_rooms(sketch, rooms)
    return with_rooms(sketch, _merged(context, rooms, sketch.answer, spot))


def _cut_rooms(context: Context, sketch: Sketch) -> Sketch:
    grid, answer, rooms = context.grid, sketch.answer, sketch.puzzle.rooms
    if rooms == context.blank.rooms:
        rooms = tuple(bits(grid.cells))
        for cell in context.stream.shuffled(rooms):
            if len(rooms) > context.most(traits.rooms):
                rooms = _merged(context, rooms, answer, cell)
    elif mixed := [room for room in rooms if 0 != room & answer != room]:
        parts = as_rooms(grid, (room & colour for room in mixed for colour in (answer, ~answer)))
        rooms = tuple(sorted((*(room for room in rooms if room not in mixed), *parts), key=lowest))
    else:
        return sketch
    return with_rooms(sketch, rooms)


def _merged(context: Context, rooms: Rooms, answer: Bitboard, spot: Bit) -> Rooms:
    grid, own = context.grid, room_of(rooms, spot)
    alike = grid.beside(own) & ~own & (answer if spot & answer else ~answer)
    room = own | room_of(rooms, context.stream.bit(alike))
    return with_room(grid, rooms, room) if room.bit_count() <= LARGEST_ROOM else rooms
