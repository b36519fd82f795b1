"""Cutting a set of cells into paths that each have a given end cell at both ends."""

from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Cell, Grid, lowest
from tapa_engine.board.rooms import Walls, enclosed


class Links(NamedTuple):
    """The links that are still possible, and those that are sure, by their west or north cell."""

    east: Bitboard
    south: Bitboard
    sure_east: Bitboard = 0
    sure_south: Bitboard = 0


class Settled(NamedTuple):
    """All that counting links shows: the cells that must be on a path, and those that may."""

    links: Links
    filled: Bitboard
    possible: Bitboard
    stuck: Bitboard
    """Filled cells that cannot have the right number of links."""


def follow_links(
    grid: Grid, ends: Bitboard, filled: Bitboard, possible: Bitboard, links: Links | None = None
) -> Settled:
    """An end has one link and any other filled cell two. Deduce all that follows from that."""
    stride = grid.stride
    east, south, sure_east, sure_south = links or Links(-1, -1)
    while True:
        east &= possible & (possible >> 1)
        south &= possible & (possible >> stride)
        before = Links(east, south, sure_east, sure_south), filled, possible
        enough, spare = _enough_and_more(ends, east, south, stride)
        full, too_many = _enough_and_more(ends, sure_east, sure_south, stride)
        if stuck := (filled & ~enough) | too_many:
            return Settled(*before, stuck)
        possible &= enough
        tight = filled & ~spare
        east &= sure_east | ~(full | (full >> 1))
        south &= sure_south | ~(full | (full >> stride))
        sure_east |= east & (tight | (tight >> 1)) & possible & (possible >> 1)
        sure_south |= south & (tight | (tight >> stride)) & possible & (possible >> stride)
        filled |= sure_east | (sure_east << 1) | sure_south | (sure_south << stride)
        if before == (Links(east, south, sure_east, sure_south), filled, possible):
            return Settled(*before, 0)


def _enough_and_more(
    ends: Bitboard, east: Bitboard, south: Bitboard, stride: int
) -> tuple[Bitboard, Bitboard]:
    """The cells that have as many of these links as they need, and those that have more."""
    west, north = east << 1, south << stride
    across, upright = east | west, south | north
    both_across, both_upright = east & west, south & north
    two = both_across | both_upright | (across & upright)
    three = (both_across & upright) | (both_upright & across)
    return (ends & (across | upright)) | two, (ends & two) | three


def cut(grid: Grid, ends: Bitboard, cells: Bitboard) -> Walls | None:
    """One way to cut the cells, as the walls between its paths."""
    # A path's ends differ in colour, as on a chessboard, exactly when its cells balance.
    dark = grid.mask(cell for cell in grid.all_cells() if sum(cell) % 2)
    surplus = (cells & dark).bit_count() - (cells & ~dark).bit_count()
    if (ends & dark).bit_count() - (ends & ~dark).bit_count() != 2 * surplus:
        return None
    stack: list[Links | None] = [None]
    while stack:
        links, _, _, stuck = follow_links(grid, ends, cells, cells, stack.pop())
        east, south, sure_east, sure_south = links
        walls = Walls(~east, ~south)
        if stuck or enclosed(grid, ends, cells, walls) != cells:
            continue
        if bit := lowest(east ^ sure_east):
            stack += links._replace(east=east ^ bit), links._replace(sure_east=sure_east | bit)
        elif bit := lowest(south ^ sure_south):
            stack += links._replace(south=south ^ bit), links._replace(sure_south=sure_south | bit)
        else:
            return walls
    return None


def snake_paths(grid: Grid, ends: Bitboard, cells: Bitboard) -> list[list[Cell]] | None:
    """The paths of one way to cut the cells, each from end to end."""
    if (walls := cut(grid, ends, cells)) is None:
        return None
    paths: list[list[Cell]] = []
    while head := lowest(ends & cells):
        paths.append([])
        while head:
            paths[-1].append(grid.cell(head))
            cells ^= head
            head = enclosed(grid, head, grid.beside(head) & cells, walls) ^ head
    return paths
