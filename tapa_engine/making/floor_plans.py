"""Random rooms, and small changes to them."""

from tapa_engine.board.grid import Grid, lowest
from tapa_engine.board.rooms import Rooms, as_rooms, room_of, with_room
from tapa_engine.chance import Chance

_SIDES = (1, 2, 2, 2, 3, 3, 4)


def grown_rooms(grid: Grid, seeds: list[int], chance: Chance) -> Rooms:
    """Each seed takes free cells in turn until the board is covered."""
    rooms, free = seeds[:], grid.cells ^ sum(seeds)
    while free:
        for number, room in enumerate(rooms):
            cell = chance.bit(grid.beside(room) & free)
            rooms[number] |= cell
            free ^= cell
    return as_rooms(grid, rooms)


def blobs(grid: Grid, count: int, chance: Chance) -> Rooms:
    seeds: list[int] = []
    for _ in range(count):
        free = grid.cells ^ sum(seeds)
        seeds.append(chance.bit(free & ~grid.around(sum(seeds)) or free))
    return grown_rooms(grid, seeds, chance)


def annexed(grid: Grid, rooms: Rooms, cell: int, chance: Chance) -> Rooms:
    """A neighbouring room takes the cell. What is left of its own room may fall apart."""
    neighbour = chance.bit(grid.beside(cell) & ~room_of(rooms, cell))
    return with_room(grid, rooms, room_of(rooms, neighbour) | cell) if neighbour else rooms


def redrawn(grid: Grid, rooms: Rooms, cell: int, chance: Chance) -> Rooms:
    """A small change at a cell: mostly to a border, and now and then a merger or a new room."""
    own, move = room_of(rooms, cell), chance.below(10)
    if move == 0:
        return with_room(grid, rooms, own | room_of(rooms, chance.bit(grid.beside(own) & ~own)))
    if move == 1:
        for _ in range(1 + chance.below(4)):
            cell |= chance.bit(grid.beside(cell) & own & ~cell)
        return with_room(grid, rooms, cell)
    return annexed(grid, rooms, cell if move < 6 else chance.bit(grid.beside(cell)), chance)


def rectangles(grid: Grid, area: int, chance: Chance) -> list[int]:
    """Of a few random tilings, the one with the fewest single cells."""
    tilings = (_tiling(grid, area, chance) for _ in range(3))
    return min(tilings, key=lambda tiles: sum(tile.bit_count() == 1 for tile in tiles))


def _tiling(grid: Grid, area: int, chance: Chance) -> list[int]:
    tiles = []
    while area:
        row, col = corner = grid.cell(lowest(area))
        fitting = [lowest(area)]
        for _ in range(8):
            far = row + chance.choice(_SIDES) - 1, col + chance.choice(_SIDES) - 1
            if grid.contains(*far) and not (tile := grid.rectangle(corner, far)) & ~area:
                fitting.append(tile)
        tiles.append(max(fitting[:3], key=int.bit_count))
        area ^= tiles[-1]
    return tiles


def retiled(grid: Grid, rooms: Rooms, cell: int, chance: Chance) -> Rooms:
    """Rectangular rooms, with a few near the cell tiled afresh."""
    area = room_of(rooms, cell)
    for _ in range(1 + chance.below(3)):
        area |= room_of(rooms, chance.bit(grid.beside(area) & ~area))
    kept = [room for room in rooms if not room & area]
    return tuple(sorted(kept + rectangles(grid, area, chance), key=lowest))
