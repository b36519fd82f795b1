"""Hakoiri."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bit, Bitboard, Cell, lowest
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import choose_option, noise, solve_nearby
from tapa_engine.generator.parts.floor_plans import blobs, move_border
from tapa_engine.generator.parts.layouts import at_each_place, move_clue, spread_clues
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, few_clues
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import MORE
from tapa_engine.marking.strokes import Tool
from tapa_engine.marking.symbols import EMPTY, NOTE, Palette
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import DIGIT
from tapa_engine.recipe import Aim, Recipe, Studio
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.counting.counts import Counts, Quota
from tapa_engine.rules.drafts import LimitsGivens
from tapa_engine.rules.placements.choices import Group
from tapa_engine.rules.placements.symbols import Symbols
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.squeezes import counts_with_one_left
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import cell_name, counted, names
from tapa_engine.words.say import Say


class ThreeSymbols(Symbols, LimitsGivens):
    name = "one of each"
    symbols = ("circle", "square", "triangle")
    only_option = Technique("hakoiri.only-place", EASY, order=20)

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
        self.rooms = Batches([(room,) for room in puzzle.rooms])
        self.three_each = Counts(puzzle, rooms)

    def rivals(self, option: Bit) -> Bitboard:
        shift = self.layer_of(option) * self.grid.layer_size
        cell = option >> shift
        room = sum(room for (room,) in self.rooms.touching(cell))
        return (self.covering(cell) | (room | self.grid.around(cell)) << shift) & ~option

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
        free = found.cells & ~(off | self.cover(on & self.layers | found.shade))
        return self.grid.around(free) & on >> shift & ~found.cells

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        """With the marks that a player can see: the room's own, and the like symbols round it."""
        reason = super().reason(found, on, off, wanted)
        if found.technique is self.only_option:
            reason |= (
                found.cells & (off | on & self.cover(on & self.layers))
                | self._blockers(found, on, off) & on
            )
        return reason

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        blockers = found.technique is self.only_option and self._blockers(found, on, off)
        return found.said(
            blockers=f", away from its like at {names(self.grid, blockers)}" if blockers else ""
        )

    def check(self, board: FullBoard) -> Iterator[Breach]:
        yield from super().check(board)
        for symbol, cells in zip(self.symbols, board.layers[1:], strict=False):
            for room in map(self.grid.cells_of, self.puzzle.rooms):
                if (count := len(cells.intersection(room))) != 1:
                    message = f"The room at {cell_name(room[0])} has {counted(count, symbol)}."
                    yield Breach(self.name, message, room)
            for row, col in sorted(cells):
                later = {(row, col + 1), (row + 1, col - 1), (row + 1, col), (row + 1, col + 1)}
                for other in sorted(later & cells):
                    message = (
                        f"The {symbol}s at {cell_name((row, col))} and {cell_name(other)} meet."
                    )
                    yield Breach("equal symbols", message, ((row, col), other))

    def impossible_givens(self) -> Iterator[Breach]:
        for room in self.puzzle.rooms:
            if room.bit_count() < len(self.symbols):
                message = "the room is too small for three symbols"
                yield Breach(self.name, message, self.grid.cells_of(room))


def rules(puzzle: Puzzle) -> list[Rule]:
    symbols = ThreeSymbols(puzzle)
    return [symbols, Routed(puzzle, counts_with_one_left(symbols.three_each.quotas, True))]


class Shapes(Palette):
    rule_type = ThreeSymbols
    signs = "cst"
    tools = (
        *(Tool("circle", "Circle", "c1"), Tool("square", "Square", "s2")),
        *(Tool("triangle", "Triangle", "t3"), NOTE, EMPTY),
    )


def _symbol(studio: Studio, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue | None:
    layers = zip(ThreeSymbols.symbols, studio.grid.layers_of(answer)[1:], strict=False)
    return next(((symbol,) for symbol, cells in layers if cells & studio.grid.bit(*cell)), None)


RECIPE = Recipe(
    start=(blobs, spread_clues, noise(60)),
    moves=((6, move_border), (2, choose_option), (92, move_clue)),
    repairs=(solve_nearby(100, reach=2),),
    finish=(at_each_place(_symbol),),
    clues_are_white=False,
    aims=(Aim(traits.rooms, 19, 21), Aim(traits.clues, 0, 18, drift=16)),
    styles=(SCATTERED_CLUES, few_clues(17)),
)


_IN_FILES = {"1": "c", "2": "t", "3": "s"}


GENRE = Genre(
    id="hakoiri",
    rules=rules,
    notation=Notation(
        codec=DIGIT.spelling({"1": ("circle",), "2": ("triangle",), "3": ("square",)}),
        symbols=dict(zip("cst", map(str, ThreeSymbols.symbols), strict=True)),
        rooms=True,
        host=PUZZ_LINK,
        file=FileForm(_IN_FILES, marks={**_IN_FILES, "+": "x"}),
    ),
    marking=Shapes,
    making=Making(RECIPE),
    heading=MORE,
    example="6/6/4fi9d2qmi8tla2b21d3g2f3c22c13",
)
