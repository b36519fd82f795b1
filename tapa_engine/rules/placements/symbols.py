"""Options that put one of several symbols into a cell. Each symbol has a layer."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bit, Bitboard, Cell
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.placements.choices import Choices, Group
from tapa_engine.rules.protocol import Breach, FullBoard
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import cell_name, names


class Symbols(Choices):
    symbols: tuple[int | str, ...]
    no_cover = Technique("placements.nothing-fits", EASY, order=24)
    only_cover = Technique("placements.only-one-fits", EASY, order=21)

    def __init__(self, puzzle: Puzzle, groups: Sequence[Group] = ()) -> None:
        grid = puzzle.grid
        self.shifts = [layer * grid.layer_size for layer in range(1, len(self.symbols) + 1)]
        super().__init__(puzzle, self.covering(grid.cells), groups)
        placed = zip(self.symbols, self.shifts, strict=True)
        options = sum(puzzle.cells_with(symbol) << shift for symbol, shift in placed)
        self.given = Marks(puzzle.clue_cells | options)

    def cover(self, options: Bitboard) -> Bitboard:
        return self.grid.flattened(options)

    def covering(self, cells: Bitboard) -> Bitboard:
        options = 0
        for shift in self.shifts:
            options |= cells << shift
        return options

    def layer_of(self, option: Bit) -> int:
        return (option.bit_length() - 1) // self.grid.layer_size

    def statement(self, variable: Bit, on: bool) -> str:
        symbol = self.symbols[self.layer_of(variable) - 1]
        return f"{names(self.grid, variable)} holds {'a' if on else 'no'} {symbol}"

    def clash(self, first: int, second: int) -> str:
        grid, cells = self.grid, self.cover(first | second)
        if self.layer_of(first) != self.layer_of(second):
            return super().clash(first, second)
        meet = grid.around(self.cover(first)) & self.cover(second)
        symbol = self.symbols[self.layer_of(first) - 1]
        return f"the {symbol}s at {names(grid, cells)} {'meet' if meet else 'share a room'}"

    def written(self, layers: Sequence[set[Cell]]) -> dict[Cell, int | str]:
        return {at: s for s, cells in zip(self.symbols, layers[1:], strict=False) for at in cells}

    def check(self, board: FullBoard) -> Iterator[Breach]:
        written = self.written(board.layers)
        for cell in sorted(board.shaded.union(written)):
            if any(cell not in cells for cells in (board.shaded, written)) or (
                sum(cell in cells for cells in board.layers[1:]) > 1
            ):
                yield Breach("one symbol", f"{cell_name(cell)} is not decided.", (cell,))
        for cell, (given,) in self.puzzle.clues:
            if cell not in written or given not in (None, written[cell]):
                yield Breach("given", f"The given at {cell_name(cell)} must stay.", (cell,))
