"""Each piece moves by its number in one direction, and the landing cells are the shading.

The four further layers are the directions, each with a variable at the piece's own cell.
"""

from collections.abc import Iterator, Sequence

from tapa_engine.board.directions import STEPS, away
from tapa_engine.board.grid import Bit, Bitboard
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.drafts import LimitsGivens
from tapa_engine.rules.placements.choices import Choices, Group
from tapa_engine.rules.placements.two_at_once import TwoAtOnce
from tapa_engine.rules.protocol import Breach, Deducer, FullBoard
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import cell_name, clue_name, colour_field

WAYS = tuple(STEPS)


class Moves(Choices, LimitsGivens):
    name = "move"
    only_option = Technique("hamle.only-move", EASY, order=20)
    no_cover = Technique("hamle.no-piece-reaches", EASY, order=24)
    only_cover = Technique("hamle.only-piece", EASY, order=21)

    def __init__(self, puzzle: Puzzle) -> None:
        grid, groups, every_option = puzzle.grid, [], 0
        # By the bits' numbers, since on a large board each bit is an integer of kilobytes.
        self._landing: dict[int, int] = {}
        self._arrivals: dict[int, list[int]] = {}
        for cell, number in puzzle.numbers.items():
            options = 0
            for layer, way in enumerate(WAYS, 1):
                if grid.contains(*(end := away(cell, way, number))):
                    option = grid.index(*cell) + layer * grid.layer_size
                    self._landing[option] = grid.index(*end)
                    self._arrivals.setdefault(grid.index(*end), []).append(option)
                    options |= 1 << option
            groups.append(Group(options, grid.bit(*cell), f"the {number} at {cell_name(cell)}"))
            every_option |= options
        super().__init__(puzzle, every_option, groups)

    def deducers(self) -> Sequence[Deducer]:
        return *super().deducers(), TwoAtOnce(self, self.cover)

    def cover(self, options: Bitboard) -> Bitboard:
        cells, landing = 0, self._landing
        while options:
            option = options.bit_length() - 1
            options ^= 1 << option
            cells |= 1 << landing[option]
        return cells

    def covering(self, cells: Bitboard) -> Bitboard:
        options = 0
        while cells:
            cell = cells.bit_length() - 1
            cells ^= 1 << cell
            for option in self._arrivals.get(cell, ()):
                options |= 1 << option
        return options

    def nearest(self, cells: Bitboard, clues: Bitboard) -> Bitboard:
        """Only a piece in line with a cell could land on it."""
        return self.grid.in_line_with(cells, self.grid.cells) & clues

    def way_of(self, option: Bit) -> str:
        return WAYS[(option.bit_length() - 1) // self.grid.layer_size - 1]

    def statement(self, variable: Bit, on: bool) -> str:
        piece = clue_name(self.puzzle, self.grid.flattened(variable))
        return f"{piece} {'moves' if on else 'does not move'} {self.way_of(variable)}"

    def clash(self, first: int, second: int) -> str:
        if self.cover(first) != self.cover(second):
            return super().clash(first, second)
        return f"two pieces land on {cell_name(self.grid.cell(self.cover(first)))}"

    def check(self, board: FullBoard) -> Iterator[Breach]:
        numbers, landed = self.puzzle.numbers, dict.fromkeys(sorted(board.shaded), 0)
        for cell in sorted(set(numbers).union(*board.layers[1:])):
            ways = [way for way, cells in zip(WAYS, board.layers[1:], strict=True) if cell in cells]
            if cell not in numbers:
                yield Breach(self.name, f"{cell_name(cell)} has no piece to move.", (cell,))
            elif len(ways) != 1 or not self.grid.contains(*away(cell, ways[0], numbers[cell])):
                message = f"The piece at {cell_name(cell)} needs one move that ends on the board."
                yield Breach(self.name, message, (cell,))
            else:
                end = away(cell, ways[0], numbers[cell])
                landed[end] = landed.get(end, 0) + 1
        for cell, count in landed.items():
            if count != 1 or cell not in board.shaded:
                pieces = {0: "no piece lands", 1: "a piece lands"}.get(
                    count, f"{count} pieces land"
                )
                message = (
                    f"{cell_name(cell)} is {colour_field(cell in board.shaded)}, and {pieces} "
                    "there."
                )
                yield Breach("landing", message, (cell,))

    def impossible_givens(self) -> Iterator[Breach]:
        for options, piece, _ in self.groups.items:
            if not options:
                yield Breach(self.name, "every move leaves the board", self.grid.cells_of(piece))
