"""Setters draw tidy blocks, and leave what needs no number as one open field."""

from dataclasses import replace
from functools import lru_cache
from itertools import product

from tapa_engine.board.grid import Bit, Bitboard, Grid, lowest, union
from tapa_engine.board.puzzle import Marks
from tapa_engine.board.rooms import room_of, with_room
from tapa_engine.difficulty import MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, noise
from tapa_engine.generator.parts.floor_plans import (
    move_border,
    number_room,
    paint_room,
    rectangles,
    with_number,
    with_rooms,
    with_rooms_cut,
)
from tapa_engine.generator.parts.kinds import numbered_rooms
from tapa_engine.generator.parts.styles import A_HUGE_ROOM, NO_ZEROS, SYMMETRIC_ROOMS, rooms_of
from tapa_engine.generator.parts.traits import Count
from tapa_engine.recipe import Aim, Context, Forwards, Sketch, Style, Theme

BLOCKS = (1, 1), (1, 2), (1, 3), (1, 3), (1, 4), (2, 2), (2, 2), (2, 3), (2, 3), (2, 4), (3, 3)
LARGE_BLOCKS = (1, 3), (2, 2), (2, 3), (2, 3), (2, 4), (2, 4), (3, 3), (3, 3), (3, 4)
BLOCKS_COMPARED = 6
SCRAP = 2
"""What a block leaves of a room is not worth a number if it is this small."""
TILES = (2, 2), (1, 3), (3, 1)


def _first_rooms(context: Context, sketch: Sketch) -> Sketch | None:
    is_bare = context.style in (AN_OPEN_FIELD, EQUAL_BLOCKS)
    return _tiled(context, sketch) if is_bare else rectangles(context, sketch)


def _tiled(context: Context, sketch: Sketch) -> Sketch:
    """Only equal blocks are all drawn before the first number."""
    grid = context.grid
    if context.style is not EQUAL_BLOCKS:
        return sketch
    height, width = context.stream.choice(_tiles(grid))
    corners = product(range(0, grid.rows, height), range(0, grid.cols, width))
    tiles = (_block(grid, top, left, height, width) for top, left in corners)
    return with_rooms(sketch, tuple(tiles))


def _tiles(grid: Grid) -> list[tuple[int, int]]:
    """The shapes that tile a board exactly."""
    return [tile for tile in TILES if not (grid.rows % tile[0] or grid.cols % tile[1])]


@lru_cache(maxsize=2048)
def _block(grid: Grid, top: int, left: int, height: int, width: int) -> Bitboard:
    """As much of a rectangle as lies on the board."""
    far = top + height - 1, left + width - 1
    return grid.rectangle(grid.nearest((top, left)), grid.nearest(far))


def _block_over(context: Context, spot: Bit) -> Bitboard:
    stream, (row, col) = context.stream, context.grid.cell(spot)
    height, width = stream.shuffled(
        stream.choice(LARGE_BLOCKS if context.style is HIGH_NUMBERS else BLOCKS)
    )
    return _block(
        context.grid, row - stream.below(height), col - stream.below(width), height, width
    )


def _next_block(context: Context, sketch: Sketch, marks: Marks, spot: Bit) -> Sketch | None:
    """A block is cut from what has no number yet, or a room that is there gets its number."""
    grid, stream, bare = context.grid, context.stream, ~sketch.layout
    if not (spot := spot & bare or stream.bit(grid.around(spot) & bare)):
        return None
    room = room_of(sketch.puzzle.rooms, spot)
    if context.style is not EQUAL_BLOCKS and not context.mirrored(room) & sketch.layout:
        room = grid.flood(spot, _block_over(context, spot) & room)
        if not (cut := with_rooms_cut(context, sketch, room)):
            return None
        sketch = cut
    more = stream.below((room & ~marks.known).bit_count() + 1)
    return with_number(context, sketch, room, (room & marks.on).bit_count() + more)


def _stamp_block(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    """A rectangle over the spot becomes a room: of a few, the one nearest to a single colour."""
    grid, (puzzle, answer, layout) = context.grid, sketch
    blocks = [
        _block_over(context, spot) for _ in range(1 if context.sharpening else BLOCKS_COMPARED)
    ]

    def evenness(block: Bitboard) -> int:
        fewer, more = sorted(((block & answer).bit_count(), (block & ~answer).bit_count()))
        return more - 3 * fewer

    block = max(blocks, key=evenness)
    if (image := context.mirrored(block)) != block and image & block:
        return None
    rooms = with_room(grid, with_room(grid, puzzle.rooms, block), image)
    scraps = union(room for room in set(rooms) - set(puzzle.rooms) if room.bit_count() <= SCRAP)
    scraps &= ~(block | image)
    stamped = Sketch(puzzle, answer, room_of(puzzle.rooms, layout) | block)
    return _cleared(context, with_rooms(stamped, rooms), scraps)


def _cleared(context: Context, sketch: Sketch, cells: Bitboard) -> Sketch:
    """The cells' rooms lose their numbers, and their borders with other rooms that have none."""
    grid, (puzzle, answer, layout) = context.grid, sketch
    layout &= ~room_of(puzzle.rooms, cells)
    field = 0 if context.symmetry else grid.flood(cells, grid.cells ^ room_of(puzzle.rooms, layout))
    return with_rooms(Sketch(puzzle, answer, layout), with_room(grid, puzzle.rooms, field))


def _notches(sketch: Sketch) -> Count:
    """The inward corners of numbered rooms."""
    stride, count = sketch.puzzle.grid.stride, 0
    for room in sketch.puzzle.rooms:
        if room & sketch.layout:
            pairs, either = room & (room >> 1), room ^ (room >> 1)
            three_of_a_square = (pairs & (either >> stride)) | (either & (pairs >> stride))
            count += three_of_a_square.bit_count()
    return count, len(sketch.puzzle.clues)


def _odd_rooms(sketch: Sketch) -> Count:
    """The rooms whose shape is not the first room's."""
    grid, rooms = sketch.puzzle.grid, sketch.puzzle.rooms
    height, width = (side + 1 for side in grid.cells_of(rooms[0])[-1])
    return sum(room != _block(grid, *grid.cell(lowest(room)), height, width) for room in rooms), 100


def _field(sketch: Sketch) -> Count:
    """The largest room that has no number."""
    bare = (room.bit_count() for room in sketch.puzzle.rooms if not room & sketch.layout)
    return max(bare, default=0), sketch.puzzle.rows * sketch.puzzle.cols


EQUAL_BLOCKS = Theme(
    "equal blocks",
    [
        Aim(_odd_rooms, 0, 0, firm=True),
        *map(Aim, (traits.rooms, traits.clues, traits.rooms_up_to(2))),
    ],
    easiest=MEDIUM,
    fits=lambda grid: bool(_tiles(grid)),
)
AN_OPEN_FIELD = Theme(
    "an open field",
    [
        Aim(_field, 20, firm=True),
        Aim(traits.zeros, 0, 60),
        Aim(traits.rooms),
        Aim(traits.rooms_up_to(2), 0, 40),
    ],
)
HIGH_NUMBERS = Style("high numbers", [Aim(traits.mean_number, 350)])
RECIPE = replace(
    numbered_rooms(
        (_first_rooms, noise(50)),
        move_border,
        paint_room,
        aims=(
            Aim(traits.rooms, 6, 13, drift=16),
            Aim(traits.clues, 0, 10, drift=18),
            Aim(traits.zeros, 0, 30),
            Aim(traits.rooms_up_to(2), 0, 8, drift=35),
            Aim(_notches, 0, 45),
        ),
        styles=(
            SYMMETRIC_ROOMS,
            A_HUGE_ROOM,
            NO_ZEROS,
            EQUAL_BLOCKS,
            AN_OPEN_FIELD,
            HIGH_NUMBERS,
            Style(
                "low numbers",
                [Aim(traits.numbers(4), 0, 0, firm=True), *map(Aim, (traits.rooms, traits.clues))],
            ),
            rooms_of("small rooms", 24, 32),
            Theme("no tiny rooms", [Aim(traits.rooms_up_to(2), 0, 0, firm=True)]),
        ),
    ),
    moves=(
        (30, _stamp_block),
        (18, move_border),
        (12, flip_cell),
        (12, paint_room),
        (13, number_room),
        (15, _cleared),
    ),
    forwards=Forwards(_next_block, (_tiled, noise(55))),
)
