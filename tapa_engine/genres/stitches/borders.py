"""One stitch joins each pair of rooms that touch. Its two cells are its holes, which are "shaded".

A stitch to the east is in the second layer and one to the south in the third, at its first cell.
"""

from collections.abc import Iterator
from functools import lru_cache

from tapa_engine.board.grid import Bit, Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.board.rooms import Rooms, walls_between
from tapa_engine.difficulty import EASY
from tapa_engine.rules.placements.choices import Choices, Group
from tapa_engine.rules.protocol import Breach, FullBoard
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import cell_name, names


@lru_cache(maxsize=8)
def _borders(grid: Grid, rooms: Rooms) -> list[Group]:
    first_cell = {at: cells[0] for cells in map(grid.cells_of, rooms) for at in cells}
    borders: dict[tuple[Cell, ...], int] = {}
    for layer, walls in enumerate(walls_between(grid, rooms), 1):
        for row, col in grid.cells_of(walls):
            pair = sorted((first_cell[row, col], first_cell[row + layer - 1, col + 2 - layer]))
            stitch = grid.bit(row, col) << layer * grid.layer_size
            borders[tuple(pair)] = borders.get(tuple(pair), 0) | stitch
    return [
        Group(options, 0, f"the stitch between the rooms at {cell_name(a)} and {cell_name(b)}")
        for (a, b), options in sorted(borders.items())
    ]


class Stitches(Choices):
    name = "one stitch"
    options_overlap = True
    only_option = Technique("stitches.only-stitch", EASY, order=20)
    no_cover = Technique("stitches.no-stitch-reaches", EASY, order=24)
    only_cover = Technique("stitches.only-partner", EASY, order=21)

    def __init__(self, puzzle: Puzzle) -> None:
        groups = _borders(puzzle.grid, puzzle.rooms)
        super().__init__(puzzle, sum(group.options for group in groups), groups)
        self.given = Marks(off=self.grid.cells ^ self.cover(self.layers))

    def cover(self, options: Bitboard) -> Bitboard:
        grid = self.grid
        east, south = options >> grid.layer_size & grid.cells, options >> 2 * grid.layer_size
        return east | east << 1 | south | south << grid.stride

    def covering(self, cells: Bitboard) -> Bitboard:
        size, stride = self.grid.layer_size, self.grid.stride
        return ((cells | cells >> 1) << size | (cells | cells >> stride) << 2 * size) & self.layers

    def home(self, options: Bitboard) -> Bitboard:
        holes = self.cover(options)
        return sum(room for room in self.puzzle.rooms if room & holes)

    def statement(self, variable: Bit, on: bool) -> str:
        return f"{'a' if on else 'no'} stitch joins {names(self.grid, self.cover(variable))}"

    def clash(self, first: int, second: int) -> str:
        if hole := self.cover(first) & self.cover(second):
            return f"two stitches share the hole at {names(self.grid, hole)}"
        return f"the stitches at {names(self.grid, first | second)} join the same two rooms"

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
            joined.setdefault(frozenset(map(room.__getitem__, ends)), []).extend(ends)
            for end in ends:
                uses[end] = uses.get(end, 0) + 1
            if room[ends[0]] == room[ends[1]]:
                yield Breach(
                    "border", f"The stitch at {cell_name(ends[0])} crosses no border.", ends
                )
        for pair, cells in borders.items():
            if (count := len(joined.get(pair, ())) // 2) != 1:
                rooms = f"The rooms at {cell_name(cells[0])} and {cell_name(cells[1])}"
                message = f"{rooms} are joined by {count} stitches, not 1."
                yield Breach(self.name, message, tuple(joined.get(pair, cells)))
        for cell, count in uses.items():
            if count != 1 or cell not in board.shaded:
                message = f"The hole at {cell_name(cell)} belongs to {count} stitches, not 1."
                yield Breach("hole", message, (cell,))
