"""Random rooms, and small changes to them."""

from tapa_engine.board.grid import Grid, lowest
from tapa_engine.board.rooms import Rooms, as_rooms, room_of, with_room
from tapa_engine.random_stream import RandomStream

_SIDES = (1, 2, 2, 2, 3, 3, 4)


def grown_rooms(grid: Grid, seeds: list[int], stream: RandomStream) -> Rooms:
    """Each seed takes free cells in turn until the board is covered."""
    rooms, free = seeds[:], grid.cells ^ sum(seeds)
    while free:
        for number, room in enumerate(rooms):
            cell = stream.bit(grid.beside(room) & free)
            rooms[number] |= cell
            free ^= cell
    return as_rooms(grid, rooms)


def blobs(grid: Grid, count: int, stream: RandomStream) -> Rooms:
    seeds: list[int] = []
    for _ in range(count):
        free = grid.cells ^ sum(seeds)
        seeds.append(stream.bit(free & ~grid.around(sum(seeds)) or free))
    return grown_rooms(grid, seeds, stream)


def annexed(grid: Grid, rooms: Rooms, cell: int, stream: RandomStream) -> Rooms:
    """A neighbouring room takes the cell. What is left of its own room may fall apart."""
    neighbour = stream.bit(grid.beside(cell) & ~room_of(rooms, cell))
    return with_room(grid, rooms, room_of(rooms, neighbour) | cell) if neighbour else rooms


def redrawn(grid: Grid, rooms: Rooms, cell: int, stream: RandomStream) -> Rooms:
    """A small change at a cell: mostly to a border, and now and then a merger or a new room."""
    own, move = room_of(rooms, cell), stream.below(10)
    if move == 0:
        return with_room(grid, rooms, own | room_of(rooms, stream.bit(grid.beside(own) & ~own)))
    if move == 1:
        for _ in range(1 + stream.below(4)):
            cell |= stream.bit(grid.beside(cell) & own & ~cell)
        return with_room(grid, rooms, cell)
    return annexed(grid, rooms, cell if move < 6 else stream.bit(grid.beside(cell)), stream)


def rectangles(grid: Grid, area: int, stream: RandomStream) -> list[int]:
    """Of a few random tilings, the one with the fewest single cells."""
    tilings = (_tiling(grid, area, stream) for _ in range(3))
    return min(tilings, key=lambda tiles: sum(tile.bit_count() == 1 for tile in tiles))


def _tiling(grid: Grid, area: int, stream: RandomStream) -> list[int]:
    tiles = []
    while area:
        row, col = corner = grid.cell(lowest(area))
        fitting = [lowest(area)]
        for _ in range(8):
            far = row + stream.choice(_SIDES) - 1, col + stream.choice(_SIDES) - 1
            if grid.contains(*far) and not (tile := grid.rectangle(corner, far)) & ~area:
                fitting.append(tile)
        tiles.append(max(fitting[:3], key=int.bit_count))
        area ^= tiles[-1]
    return tiles


def retiled(grid: Grid, rooms: Rooms, cell: int, stream: RandomStream) -> Rooms:
    """Rectangular rooms, with a few near the cell tiled afresh."""
    area = room_of(rooms, cell)
    for _ in range(1 + stream.below(3)):
        area |= room_of(rooms, stream.bit(grid.beside(area) & ~area))
    kept = [room for room in rooms if not room & area]
    return tuple(sorted(kept + rectangles(grid, area, stream), key=lowest))
