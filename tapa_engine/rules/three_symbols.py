"""Each room has one circle, one square and one triangle, and equal symbols never meet."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.arguments import Argument
from tapa_engine.rules.base import Deducer, Violation
from tapa_engine.rules.choices import Group
from tapa_engine.rules.count import Counts, Quota
from tapa_engine.rules.symbols import Symbols
from tapa_engine.rules.wording import cell_name, counted, names


class ThreeSymbols(Symbols):
    name = "one of each"
    symbols = ("circle", "square", "triangle")
    only_option = Argument(
        "Only place",
        20,
        "One place is left for {detail}: {result}.",
        "No place is left for {detail}.",
    )

    def __init__(self, puzzle: Puzzle) -> None:
        grid = puzzle.grid
        rooms = [
            Quota(room, 3, f"the room at {names(grid, room & -room)}") for room in puzzle.rooms
        ]
        groups = [
            Group(room.cells << layer * grid.layer_size, 0, f"the {symbol} of {room.subject}")
            for room in rooms
            for layer, symbol in enumerate(self.symbols, 1)
        ]
        super().__init__(puzzle, groups)
        self.three_each = Counts(grid, rooms)

    def rivals(self, option: int) -> int:
        shift = self.layer_of(option) * self.grid.layer_size
        return (super().rivals(option) | self.grid.around(option >> shift) << shift) & ~option

    def deducers(self) -> Sequence[Deducer]:
        return *super().deducers(), self.three_each

    def check_layers(self, layers: Sequence[set[Cell]]) -> Iterator[Violation]:
        yield from super().check_layers(layers)
        for symbol, cells in zip(self.symbols, layers[1:], strict=False):
            for room in map(self.grid.cells_of, self.puzzle.rooms):
                if (count := len(cells.intersection(room))) != 1:
                    message = f"The room at {cell_name(room[0])} has {counted(count, symbol)}."
                    yield Violation(self.name, message, room)
            for row, col in sorted(cells):
                later = {(row, col + 1), (row + 1, col - 1), (row + 1, col), (row + 1, col + 1)}
                for other in sorted(later & cells):
                    message = (
                        f"The {symbol}s at {cell_name((row, col))} and {cell_name(other)} meet."
                    )
                    yield Violation("equal symbols", message, ((row, col), other))

    def impossible_givens(self) -> Iterator[Violation]:
        for room in self.puzzle.rooms:
            if room.bit_count() < len(self.symbols):
                message = "the room is too small for three symbols"
                yield Violation(self.name, message, self.grid.cells_of(room))
