"""Options that put one of several symbols into a cell. Each symbol has a layer."""

from collections.abc import Iterator, Sequence

from tapa_engine.board import naming
from tapa_engine.board.grid import Bit, Bitboard, Cell, union
from tapa_engine.board.naming import cell_name
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.placements.choices import GIVEN, Choices, Group
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say, Text


class Symbols(Choices):
    """Each shaded cell holds exactly one of the symbols, and a clue gives its own."""

    symbols: tuple[int | str, ...]
    no_cover = Technique("placements.nothing-fits", EASY, order=24)
    only_cover = Technique("placements.only-one-fits", EASY, order=21)

    def __init__(self, puzzle: Puzzle, groups: Sequence[Group] = ()) -> None:
        grid = puzzle.grid
        self.shifts = [layer * grid.layer_size for layer in range(1, len(self.symbols) + 1)]
        super().__init__(puzzle, self.covering(grid.cells), groups)
        placed = zip(self.symbols, self.shifts, strict=True)
        options = union(puzzle.cells_with(symbol) << shift for symbol, shift in placed)
        self.given = Marks(puzzle.clue_cells | options)

    def cover(self, options: Bitboard) -> Bitboard:
        return self.grid.flattened(options)

    def covering(self, cells: Bitboard) -> Bitboard:
        options = 0
        for shift in self.shifts:
            options |= cells << shift
        return options

    def layer_of(self, option: Bit) -> int:
        """Which symbol an option is, counting from 1. Of several options, the last counts."""
        return (option.bit_length() - 1) // self.grid.layer_size

    def symbol_of(self, option: Bit) -> Text:
        return naming.clue_words((self.symbols[self.layer_of(option) - 1],))

    def statement(self, variable: Bit, on: bool) -> Text:
        cell, symbol = self.cover(variable), self.symbol_of(variable)
        if on:
            return Say("placements.holds", cell=naming.cells(self.grid, cell), symbol=symbol)
        # By its coordinates, since one step may rule several symbols out of one cell.
        return Say("placements.holds-no", cell=naming.names(self.grid, cell), symbol=symbol)

    def clash(self, first: Bit, second: Bit) -> Say:
        if self.layer_of(first) != self.layer_of(second):
            return Say(
                "placements.two-symbols",
                cell=naming.cells(self.grid, self.cover(first)),
                one=self.symbol_of(first),
                another=self.symbol_of(second),
            )
        they_meet = self.grid.around(self.cover(first)) & self.cover(second)
        return Say(
            "placements.symbols-meet" if they_meet else "placements.symbols-share-a-room",
            symbol=self.symbol_of(first),
            one=naming.names(self.grid, first),
            another=naming.names(self.grid, second),
        )

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.technique is self.only_cover:
            return found.said(symbol=self.symbol_of(found.shade))
        return super().sentence(found, on, off)

    def written(self, layers: Sequence[set[Cell]]) -> dict[Cell, int | str]:
        """The symbol in each cell of a finished board that has one."""
        by_symbol = zip(self.symbols, layers[1:], strict=False)
        return {cell: symbol for symbol, cells in by_symbol for cell in cells}

    def check(self, board: FullBoard) -> Iterator[Breach]:
        written = self.written(board.layers)
        for cell in sorted(board.shaded.union(written)):
            held = [cells for cells in board.layers[1:] if cell in cells]
            if cell not in board.shaded or len(held) != 1:
                yield Breach("one symbol", Say("placements.undecided", at=cell_name(cell)), (cell,))
        for cell, (given,) in self.puzzle.clues:
            if cell not in written or given not in (None, written[cell]):
                yield Breach("given", GIVEN.entry("broken", at=cell_name(cell)), (cell,))
