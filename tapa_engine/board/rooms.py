"""Rooms as masks, in the reading order of their first cells, and the walls between them."""

from collections.abc import Iterable
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Cell, Grid, bits, lowest

Rooms = tuple[Bitboard, ...]


class Walls(NamedTuple):
    """The cells that have a wall to their east, and those that have one to their south."""

    east: int = 0
    south: int = 0

    def joined(self, other: "Walls") -> "Walls":
        return Walls(self.east | other.east, self.south | other.south)

    def without(self, other: "Walls") -> "Walls":
        return Walls(self.east & ~other.east, self.south & ~other.south)

    def pairs(self, grid: Grid) -> list[int]:
        """The two cells that each wall parts."""
        sides = zip(self, (1, grid.stride), strict=True)
        return [bit | (bit << step) for walls, step in sides for bit in bits(walls)]


def walls_inside(grid: Grid, cells: Bitboard) -> Walls:
    """A wall on every side that two of the cells share."""
    return Walls(cells & (cells >> 1), cells & (cells >> grid.stride))


def as_rooms(grid: Grid, areas: Iterable[int]) -> Rooms:
    """Each connected piece of each area becomes a room."""
    return tuple(sorted((piece for area in areas for piece in grid.groups(area)), key=lowest))


def with_room(grid: Grid, rooms: Rooms, room: Bitboard) -> Rooms:
    """Make these cells one room, at the cost of whichever rooms had them."""
    kept = [other for other in rooms if not other & room]
    cut = as_rooms(grid, [room, *(other & ~room for other in rooms if other & room)])
    return tuple(sorted((*kept, *cut), key=lowest))


def room_of(rooms: Rooms, cells: Bitboard) -> Bitboard:
    """All the cells of the rooms that hold any of these."""
    return sum(room for room in rooms if room & cells)


def walls_between(grid: Grid, rooms: Rooms) -> Walls:
    east, south = grid.cells & (grid.cells >> 1), grid.cells & (grid.cells >> grid.stride)
    for room in rooms:
        east &= ~(room & (room >> 1))
        south &= ~(room & (room >> grid.stride))
    return Walls(east, south) if rooms else Walls()


def enclosed(grid: Grid, seed: Bitboard, within: Bitboard, walls: Walls) -> Bitboard:
    """Everything that `seed` reaches inside `within` without crossing a wall."""
    east, south, stride = ~walls.east, ~walls.south, grid.stride
    reached = front = seed
    while front:
        across = ((front & east) << 1) | ((front >> 1) & east)
        front = (
            (across | ((front & south) << stride) | ((front >> stride) & south)) & within & ~reached
        )
        reached |= front
    return reached


def rooms_within(grid: Grid, walls: Walls) -> Rooms:
    rooms, left = [], grid.cells
    while left:
        rooms.append(enclosed(grid, lowest(left), left, walls))
        left ^= rooms[-1]
    return tuple(rooms)


def number_cell(grid: Grid, room: Bitboard) -> Cell:
    """Where a room's number is printed: the highest cell of its leftmost column."""
    column = grid.west_edge
    while not column & room:
        column <<= 1
    return grid.cell(lowest(column & room))
