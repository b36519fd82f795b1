"""Random rooms, small changes to them, and the numbers in them."""

from dataclasses import replace

from tapa_engine.board.grid import Bit, Bitboard, Cell, Grid, lowest
from tapa_engine.board.rooms import Rooms, as_rooms, number_cell, room_of, with_room
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.layouts import with_clues
from tapa_engine.random_stream import RandomStream
from tapa_engine.recipe import Context, Sketch


def grown_rooms(grid: Grid, seeds: list[int], stream: RandomStream) -> Rooms:
    """Each seed takes free cells in turn until the board is covered."""
    rooms, free = seeds[:], grid.cells ^ sum(seeds)
    while free:
        for number, room in enumerate(rooms):
            cell = stream.bit(grid.beside(room) & free)
            rooms[number] |= cell
            free ^= cell
    return as_rooms(grid, rooms)


def blob_rooms(grid: Grid, count: int, stream: RandomStream) -> Rooms:
    seeds: list[int] = []
    for _ in range(count):
        free = grid.cells ^ sum(seeds)
        seeds.append(stream.bit(free & ~grid.around(sum(seeds)) or free))
    return grown_rooms(grid, seeds, stream)


def blobs(context: Context, sketch: Sketch) -> Sketch:
    """Symmetric ones start as rectangles, which moves then bend."""
    if context.symmetry:
        return rectangles(context, sketch)
    return with_rooms(sketch, blob_rooms(context.grid, context.most(traits.rooms), context.stream))


def rectangles(context: Context, sketch: Sketch) -> Sketch:
    grid, tiles = context.grid, []
    if size := context.aim(traits.largest_room).low * min(100, context.share(100)) // 100:
        height = min(grid.rows - 1, int(size**0.5) + context.stream.below(2))
        width = min(grid.cols - 1, -(-size // height))
        top, left = (context.stream.below(n + 1) for n in (grid.rows - height, grid.cols - width))
        hall = grid.rectangle((top, left), (top + height - 1, left + width - 1))
        tiles = [hall] * (context.mirrored(hall) == hall)
    return with_rooms(sketch, _tiled(context, tuple(tiles), grid.cells ^ sum(tiles)))


def retile(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    """A rectangular room is cut in two or joins another, or a few are tiled afresh."""
    grid, stream, rooms = context.grid, context.stream, sketch.puzzle.rooms
    own = room_of(rooms, spot)
    beside = [room for room in rooms if room != own and room & grid.beside(own)]
    fitting = [room | own for room in beside if _frame(grid, room | own) == room | own]
    if stream.percent(20):
        area = own | stream.choice(beside or [own]) | stream.choice(beside or [own])
        area |= context.mirrored(area)
        return with_rooms(sketch, _tiled(context, tuple(r for r in rooms if not r & area), area))
    area = stream.choice(fitting) if fitting and stream.percent(75) else own
    tiles = {area}
    if area == own or stream.percent(30 if context.sharpening else 70):
        part = cut_off(context, area)
        tiles = {part, area ^ part} - {0}
    tiles |= set(map(context.mirrored, tiles))
    rooms = (*(room for room in rooms if not room & (area | context.mirrored(area))), *tiles)
    is_tiling = sum(map(int.bit_count, rooms)) == grid.cells.bit_count()
    # A setter's rooms need not be rectangles, and a straight cut can leave one in pieces.
    are_whole = all(grid.flood(lowest(tile), tile) == tile for tile in tiles)
    if not (is_tiling and are_whole and sum(rooms) == grid.cells):
        return None
    return with_rooms(sketch, tuple(sorted(rooms, key=lowest)))


def _frame(grid: Grid, cells: Bitboard) -> Bitboard:
    """For a rectangle, itself."""
    (top, left), (bottom, right) = _corners(grid, cells)
    return grid.rectangle((top, left), (bottom, max(left, right)))


def _lankiness(grid: Grid, tile: Bitboard) -> int:
    (top, left), (bottom, right) = _corners(grid, tile)
    return abs(bottom - top - (right - left))


def _corners(grid: Grid, cells: Bitboard) -> tuple[Cell, Cell]:
    """The first and the last in reading order."""
    return grid.cell(lowest(cells)), grid.cell(1 << cells.bit_length() - 1)


def _tiled(context: Context, tiles: Rooms, area: Bitboard) -> Rooms:
    """Each new tile is the one, of a few, that is nearest to a square of a random size."""
    grid, stream = context.grid, context.stream
    usual = 100 // context.aim(traits.rooms).high
    longest = 3 + usual // 2
    while area:
        row, col = corner = grid.cell(lowest(area))
        fitting, size = [lowest(area)], 2 + usual // 2 + stream.below(2 * usual)
        for _ in range(10):
            far = grid.nearest((row + stream.below(longest), col + stream.below(longest)))
            tile = grid.rectangle(corner, far)
            if not tile & ~area and context.mirrored(tile) & tile in (0, tile):
                fitting.append(tile)
        tile = min(fitting, key=lambda each: abs(each.bit_count() - size) + _lankiness(grid, each))
        tiles += tuple({tile, context.mirrored(tile)})
        area &= ~(tile | context.mirrored(tile))
    return tuple(sorted(tiles, key=lowest))


def annexed(grid: Grid, rooms: Rooms, cell: Bit, stream: RandomStream) -> Rooms:
    """A neighbouring room takes the cell, and all that this cuts off from its own."""
    own = room_of(rooms, cell)
    if not (neighbour := stream.bit(grid.beside(cell) & ~own)):
        return rooms
    rest = max(grid.groups(own ^ cell), key=int.bit_count, default=0)
    return with_room(grid, rooms, room_of(rooms, neighbour) | (own ^ rest))


def move_border(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    """Mostly by one cell. Now and then two rooms merge, or a new one appears."""
    grid, stream, old = context.grid, context.stream, sketch.puzzle.rooms
    own, move = room_of(old, spot), stream.below(10)
    if move == 0:
        rooms = with_room(grid, old, own | room_of(old, stream.bit(grid.beside(own) & ~own)))
    elif move == 1 or (move < 4 and not context.sharpening):
        for _ in range(1 + stream.below(4)):
            spot |= stream.bit(grid.beside(spot) & own & ~spot)
        rooms = with_room(grid, old, spot)
    else:
        rooms = annexed(grid, old, spot if move < 6 else stream.bit(grid.beside(spot)), stream)
    if context.symmetry:
        for room in [room for room in rooms if room not in old]:
            rooms = with_room(grid, rooms, context.mirrored(room))
        if any(context.mirrored(room) not in rooms for room in rooms if room not in old):
            return None
    return with_rooms(sketch, rooms) if rooms != old else None


def with_rooms(sketch: Sketch, rooms: Rooms) -> Sketch:
    return sketch._replace(puzzle=replace(sketch.puzzle, rooms=rooms))


def some_rooms(context: Context, sketch: Sketch) -> Sketch:
    """A room shows its number while the layout has a cell in it."""
    rooms = context.stream.shuffled(sketch.puzzle.rooms)
    return sketch._replace(layout=sum(rooms[: context.most(traits.clues)]))


def number_room(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    """The spot's room gets its number, or in sharpening some room mostly loses its own."""
    stream, (puzzle, answer, layout) = context.stream, sketch
    room = room_of(puzzle.rooms, spot)
    if context.sharpening:
        layout &= ~room_of(puzzle.rooms, spot & layout or stream.bit(layout))
        return Sketch(
            puzzle, answer, layout | room * (not spot & sketch.layout and stream.percent(25))
        )
    return None if layout & room else Sketch(puzzle, answer, layout | room)


def room_totals(context: Context, sketch: Sketch) -> Sketch:
    grid, (puzzle, answer, layout) = context.grid, sketch
    numbered = (room for room in puzzle.rooms if room & layout)
    totals = {number_cell(grid, room): ((room & answer).bit_count(),) for room in numbered}
    return with_clues(
        sketch, {cell: clue for cell, clue in totals.items() if context.allowed(clue)}
    )


def number_all_rooms(context: Context, sketch: Sketch) -> Sketch:
    """But for those whose numbers the style forbids."""
    for room in sketch.puzzle.rooms:
        other = room_totals(context, sketch._replace(layout=sketch.layout | room))
        sketch = sketch if context.misses(other).firm else other
    return sketch


def paint_room(context: Context, sketch: Sketch, spot: Bit) -> Sketch:
    """The spot's room is shaded all over, or not at all, and says so."""
    room = room_of(sketch.puzzle.rooms, spot)
    answer = sketch.answer | room if context.stream.percent(60) else sketch.answer & ~room
    return Sketch(sketch.puzzle, answer, sketch.layout | room)


def with_number(context: Context, sketch: Sketch, room: Bitboard, number: int) -> Sketch | None:
    puzzle, answer, layout = sketch
    if not context.allowed((number,)):
        return None
    clues = sorted((*puzzle.clues, (number_cell(context.grid, room), (number,))))
    return Sketch(puzzle.with_clues(tuple(clues)), answer, layout | room)


def with_rooms_cut(context: Context, sketch: Sketch, room: Bitboard) -> Sketch | None:
    """These cells become a room, and so do their partners, unless that spoils a numbered one."""
    grid, image = context.grid, context.mirrored(room)
    if (room | image) & sketch.layout or (image != room and image & room):
        return None
    return with_rooms(sketch, with_room(grid, with_room(grid, sketch.puzzle.rooms, room), image))


def cut_off(context: Context, rectangle: Bitboard) -> Bitboard:
    """What lies before a straight cut through a rectangle."""
    (top, left), (bottom, right) = _corners(context.grid, rectangle)
    ends = [(row, right) for row in range(top, bottom)]
    ends += [(bottom, col) for col in range(left, right)]
    return context.grid.rectangle((top, left), context.stream.choice(ends or [(top, left)]))
