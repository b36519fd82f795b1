"""One circle, one square and one triangle in each room."""

from collections.abc import Iterator, Sequence

from tapa_engine.board import naming
from tapa_engine.board.grid import Bit, Bitboard, lowest, union
from tapa_engine.board.naming import cell_name
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.counting.counts import Counts, Quota
from tapa_engine.rules.drafts import LimitsGivens
from tapa_engine.rules.placements.choices import Group
from tapa_engine.rules.placements.symbols import Symbols
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say


class ThreeSymbols(Symbols, LimitsGivens):
    """Each room holds each symbol once, and equal symbols never touch."""

    name = "one of each"
    symbols = ("circle", "square", "triangle")
    only_option = Technique("hakoiri.only-place", EASY, order=20)

    def __init__(self, puzzle: Puzzle) -> None:
        grid = puzzle.grid
        rooms = [Quota(room, 3, naming.room(grid, room)) for room in puzzle.rooms]
        shapes = [naming.clue_words((symbol,)) for symbol in self.symbols]
        groups = [
            Group(
                room.cells << layer * grid.layer_size,
                0,
                Say("hakoiri.symbol-of-room", symbol=shape, room=room.subject),
            )
            for room in rooms
            for layer, shape in enumerate(shapes, 1)
        ]
        super().__init__(puzzle, groups)
        self.rooms = Batches([(room,) for room in puzzle.rooms])
        self.three_each = Counts(puzzle, rooms)

    def rivals(self, option: Bit) -> Bitboard:
        shift = self.layer_of(option) * self.grid.layer_size
        cell = option >> shift
        room = union(room for (room,) in self.rooms.touching(cell))
        return (self.covering(cell) | ((room | self.grid.around(cell)) << shift)) & ~option

    def deducers(self) -> Sequence[Deducer]:
        return *super().deducers(), self.three_each

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions = super().deduce(on, off, changed)
        for found in deductions:
            if found.technique is self.only_option:
                found.cells = self.cover(found.basis)
        return deductions

    def _blockers(self, found: Deduction, on: Bitboard, off: Bitboard) -> Bitboard:
        """The like symbols outside a room that keep its own from cells that are still free."""
        shift = self.layer_of(lowest(found.basis)) * self.grid.layer_size
        free = found.cells & ~(off | self.cover((on & self.layers) | found.shade))
        return self.grid.around(free) & (on >> shift) & ~found.cells

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        """A reason has the marks that a player can see: the room's, and like symbols round it."""
        reason = super().reason(found, on, off, wanted)
        if found.technique is self.only_option:
            taken = off | (on & self.cover(on & self.layers))
            reason |= (found.cells & taken) | (self._blockers(found, on, off) & on)
        return reason

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.technique is self.only_option and (blockers := self._blockers(found, on, off)):
            return found.technique.entry(
                "all-blocked" if found.is_contradiction else "blocked",
                blockers=naming.names(self.grid, blockers),
                count=blockers.bit_count(),
            )
        return super().sentence(found, on, off)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        yield from super().check(board)
        for symbol, cells in zip(self.symbols, board.layers[1:], strict=False):
            shape = naming.clue_words((symbol,))
            for room in self.puzzle.rooms:
                inside = self.grid.cells_of(room)
                if (count := len(cells.intersection(inside))) != 1:
                    entry = "hakoiri.repeated" if count else "hakoiri.missing"
                    said = Say(entry, room=naming.room(self.grid, room), symbol=shape, count=count)
                    yield Breach(self.name, said, inside)
            for row, col in sorted(cells):
                later = {(row, col + 1), (row + 1, col - 1), (row + 1, col), (row + 1, col + 1)}
                for other in sorted(later & cells):
                    said = Say(
                        "placements.symbols-meet",
                        symbol=shape,
                        one=cell_name((row, col)),
                        another=cell_name(other),
                    )
                    yield Breach("equal symbols", said, ((row, col), other))

    def impossible_givens(self) -> Iterator[Breach]:
        for room in self.puzzle.rooms:
            if room.bit_count() < len(self.symbols):
                yield Breach(self.name, Say("hakoiri.too-small"), self.grid.cells_of(room))
