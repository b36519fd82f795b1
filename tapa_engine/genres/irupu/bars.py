"""Bars of three cells, each over exactly one circle.

A bar across is in the second layer and a bar down in the third, at its middle cell.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from tapa_engine.board import naming
from tapa_engine.board.grid import Bit, Bitboard, Cell, Grid, bits
from tapa_engine.board.naming import cell_name
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.placements.choices import Choices, Group
from tapa_engine.rules.placements.two_at_once import TwoAtOnce
from tapa_engine.rules.protocol import Breach, Deducer, FullBoard
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Place, Say, Text


def bars_in(layers: Sequence[set[Cell]]) -> list[tuple[Cell, ...]]:
    """The cells of each bar of a finished board."""
    across = [((row, col - 1), (row, col), (row, col + 1)) for row, col in sorted(layers[1])]
    down = [((row - 1, col), (row, col), (row + 1, col)) for row, col in sorted(layers[2])]
    return [*across, *down]


def bar_through(grid: Grid, circle: Bit) -> Place:
    """How a sentence names a circle's bar."""
    return Place("irupu.bar-through", circle, at=cell_name(grid.cell(circle)))


class Bars(Choices):
    """The options are the bars that cover just one circle, and a group is one circle's."""

    name = "one circle"
    options_overlap = True
    only_option = Technique("irupu.only-bar", EASY, order=20)
    no_cover = Technique("irupu.no-bar-reaches", EASY, order=24)
    only_cover = Technique("irupu.only-cover", EASY, order=21)

    def __init__(self, puzzle: Puzzle) -> None:
        grid, circles, options = puzzle.grid, puzzle.clue_cells, 0
        for layer, step in enumerate((1, grid.stride), 1):
            before, after = circles << step, circles >> step
            one_circle = (before ^ circles ^ after) & ~(before & circles & after)
            on_the_board = grid.cells & (grid.cells << step) & (grid.cells >> step)
            options |= (one_circle & on_the_board) << layer * grid.layer_size
        self.grid, self.layers = grid, options
        groups = [Group(self.covering(bit), bit, bar_through(grid, bit)) for bit in bits(circles)]
        super().__init__(puzzle, options, groups)
        self.given = Marks(circles)

    def deducers(self) -> Sequence[Deducer]:
        return *super().deducers(), TwoAtOnce(self, self.cover)

    def cover(self, options: Bitboard) -> Bitboard:
        grid = self.grid
        across, down = (options >> grid.layer_size) & grid.cells, options >> 2 * grid.layer_size
        return (
            across
            | (across << 1)
            | (across >> 1)
            | down
            | (down << grid.stride)
            | (down >> grid.stride)
        )

    def covering(self, cells: Bitboard) -> Bitboard:
        size, stride = self.grid.layer_size, self.grid.stride
        across, down = (
            cells | (cells << 1) | (cells >> 1),
            cells | (cells << stride) | (cells >> stride),
        )
        return ((across << size) | (down << 2 * size)) & self.layers

    def rivals(self, option: Bit) -> Bitboard:
        return self.covering(self.cover(option)) ^ option

    def statement(self, variable: Bit, on: bool) -> Text:
        return naming.span(
            "irupu.lies" if on else "irupu.does-not-lie", self.grid, self.cover(variable)
        )

    def clash(self, first: Bit, second: Bit) -> Say:
        shared = self.cover(first) & self.cover(second)
        return Say("irupu.overlap", at=naming.names(self.grid, shared))

    def check(self, board: FullBoard) -> Iterator[Breach]:
        circles, bars = set(dict(self.puzzle.clues)), bars_in(board.layers)
        uses = Counter(cell for bar in bars for cell in bar)
        for cell in sorted(board.shaded.union(uses)):
            if uses[cell] != 1 or cell not in board.shaded:
                yield Breach("bar", Say("irupu.not-in-one-bar", at=cell_name(cell)), (cell,))
        for bar in bars:
            if (count := len(circles.intersection(bar))) != 1:
                said = Say("irupu.not-one-circle", at=cell_name(bar[1]), count=count)
                yield Breach(self.name, said, bar)
        for cell in sorted(circles.difference(uses)):
            yield Breach(self.name, Say("irupu.no-bar", at=cell_name(cell)), (cell,))
