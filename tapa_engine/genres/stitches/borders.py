"""One stitch joins each pair of rooms that touch. Its two cells are its holes, which are "shaded".

A stitch to the east is in the second layer and one to the south in the third, at its first cell.
"""

from collections.abc import Iterator
from functools import lru_cache

from tapa_engine.board import naming
from tapa_engine.board.grid import Bit, Bitboard, Cell, Grid, union
from tapa_engine.board.naming import cell_name
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.board.rooms import Rooms, walls_between
from tapa_engine.difficulty import EASY
from tapa_engine.rules.placements.choices import Choices, Group
from tapa_engine.rules.protocol import Breach, FullBoard
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Place, Say, Text


@lru_cache(maxsize=8)
def _borders(grid: Grid, rooms: Rooms) -> list[Group]:
    """For each pair of rooms that touch, the places for their stitch."""
    room_cells = [grid.cells_of(room) for room in rooms]
    first_cell = {at: cells[0] for cells in room_cells for at in cells}
    room_at = {cells[0]: room for cells, room in zip(room_cells, rooms, strict=True)}
    borders: dict[tuple[Cell, ...], Bitboard] = {}
    for layer, walls in enumerate(walls_between(grid, rooms), 1):
        down, right = (0, 1) if layer == 1 else (1, 0)
        for row, col in grid.cells_of(walls):
            pair = tuple(sorted((first_cell[row, col], first_cell[row + down, col + right])))
            stitch = grid.bit(row, col) << layer * grid.layer_size
            borders[pair] = borders.get(pair, 0) | stitch
    groups = []
    for (one, another), options in sorted(borders.items()):
        both = room_at[one] | room_at[another]
        subject = Place("stitches.between", both, one=cell_name(one), another=cell_name(another))
        groups.append(Group(options, 0, subject))
    return groups


class Stitches(Choices):
    """The options are the places for a stitch, and a group is the border between two rooms."""

    name = "one stitch"
    options_overlap = True
    only_option = Technique("stitches.only-stitch", EASY, order=20)
    no_cover = Technique("stitches.no-stitch-reaches", EASY, order=24)
    only_cover = Technique("stitches.only-partner", EASY, order=21)

    def __init__(self, puzzle: Puzzle) -> None:
        groups = _borders(puzzle.grid, puzzle.rooms)
        super().__init__(puzzle, union(group.options for group in groups), groups)
        self.given = Marks(off=self.grid.cells ^ self.cover(self.layers))

    def cover(self, options: Bitboard) -> Bitboard:
        grid = self.grid
        east, south = (options >> grid.layer_size) & grid.cells, options >> 2 * grid.layer_size
        return east | (east << 1) | south | (south << grid.stride)

    def covering(self, cells: Bitboard) -> Bitboard:
        size, stride = self.grid.layer_size, self.grid.stride
        return (
            ((cells | (cells >> 1)) << size) | ((cells | (cells >> stride)) << 2 * size)
        ) & self.layers

    def home(self, options: Bitboard) -> Bitboard:
        holes = self.cover(options)
        return union(room for room in self.puzzle.rooms if room & holes)

    def statement(self, variable: Bit, on: bool) -> Text:
        one, another = map(cell_name, self.grid.cells_of(self.cover(variable)))
        return Say("stitches.joins" if on else "stitches.does-not-join", one=one, another=another)

    def clash(self, first: Bit, second: Bit) -> Say:
        if hole := self.cover(first) & self.cover(second):
            return Say("stitches.shared-hole", at=naming.names(self.grid, hole))
        return Say("stitches.same-rooms", at=naming.names(self.grid, first | second))

    def check(self, board: FullBoard) -> Iterator[Breach]:
        grid = self.grid
        room = {at: n for n, cells in enumerate(self.puzzle.rooms) for at in grid.cells_of(cells)}
        stitches = [((row, col), (row, col + 1)) for row, col in sorted(board.layers[1])]
        stitches += [((row, col), (row + 1, col)) for row, col in sorted(board.layers[2])]
        joined: dict[frozenset[int], list[Cell]] = {}
        borders: dict[frozenset[int], list[Cell]] = {}
        uses = dict.fromkeys(sorted(board.shaded), 0)
        for row, col in grid.all_cells():
            for other in ((row, col + 1), (row + 1, col)):
                if room.get(other, room[row, col]) != room[row, col]:
                    pair = frozenset((room[row, col], room[other]))
                    borders.setdefault(pair, []).extend(((row, col), other))
        for ends in stitches:
            joined.setdefault(frozenset(room[end] for end in ends), []).extend(ends)
            for end in ends:
                uses[end] = uses.get(end, 0) + 1
            if room[ends[0]] == room[ends[1]]:
                yield Breach("border", Say("stitches.no-border", at=cell_name(ends[0])), ends)
        for pair, cells in borders.items():
            if (count := len(joined.get(pair, ())) // 2) != 1:
                one, another = map(cell_name, cells[:2])
                said = Say("stitches.not-one-stitch", one=one, another=another, count=count)
                yield Breach(self.name, said, tuple(joined.get(pair, cells)))
        for cell, count in uses.items():
            if count != 1:
                said = Say("stitches.hole-not-in-one", at=cell_name(cell), count=count)
                yield Breach("hole", said, (cell,))
            elif cell not in board.shaded:
                yield Breach("hole", Say("stitches.no-hole", at=cell_name(cell)), (cell,))
