"""Hakoiri."""

from collections.abc import Iterator, Mapping, Sequence

from tapa_engine.board.grid import Bit, Bitboard, Cell, lowest
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import choose_option, noise, solve_nearby
from tapa_engine.generator.parts.floor_plans import blobs, move_border
from tapa_engine.generator.parts.layouts import at_each_place, move_clue, spread_clues
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, few_clues
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.phrases import MORE
from tapa_engine.guide import Guide
from tapa_engine.marking.strokes import Tool
from tapa_engine.marking.symbols import EMPTY, NOTE, Palette
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import DIGIT
from tapa_engine.recipe import Aim, Recipe, Studio
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.counting.counts import Counts, Quota
from tapa_engine.rules.placements.choices import Group
from tapa_engine.rules.placements.symbols import Symbols
from tapa_engine.rules.protocol import Deducer, Deduction, FullBoard, Rule, Violation
from tapa_engine.rules.squeezes import counts_with_one_left
from tapa_engine.rules.technique import Technique
from tapa_engine.rules.voice import FILLED
from tapa_engine.wording import cell_name, counted, names


class ThreeSymbols(Symbols):
    name = "one of each"
    symbols = ("circle", "square", "triangle")
    only_option = Technique(
        "Only place",
        EASY,
        20,
        "Each room needs each symbol: look for one with a single place left.",
        "One place is left for {detail}{blockers}: {result}.",
        "No place is left for {detail}{blockers}.",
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

    def fields(self, found: Deduction, on: Bitboard, off: Bitboard) -> Mapping[str, object]:
        blockers = found.technique is self.only_option and self._blockers(found, on, off)
        return {
            "blockers": f", away from its like at {names(self.grid, blockers)}" if blockers else ""
        }

    def check(self, board: FullBoard) -> Iterator[Violation]:
        yield from super().check(board)
        for symbol, cells in zip(self.symbols, board.layers[1:], strict=False):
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
_LESSONS = """
Only place: 6/6/4fi9d2qmi8tla2b21d3g2f3c22c13 ....../....../....../....../....../......
Only one fits: 6/6/4fi9d2qmi8tla2b21d3g2f3c22c13 x.?x../xx?x.x/..?.?./....xs/...tx./...s..
Nothing fits: 6/6/4fi9d2qmi8tla2b21d3g2f3c22c13 ....../....../....../.....s/...t../...s..
Count reached: 6/6/4fi9d2qmi8tla2b21d3g2f3c22c13 ..?x../.x?..x/....../....xs/...tx./...s..
All needed: 6/6/2likbkepjhamb1g3b3b2b12b3b3b2d3a ....../...x../..xc../...xx./sx.x../cxx...
Way out: 6/6/4fi9d2qmi8tla2b21d3g2f3c22c13 x.?x../xx?x.x/....../....xs/...tx./...s..
Enclosed: 6/6/4fi9d2qmi8tla2b21d3g2f3c22c13 x...../.x..../xx..../....../....../......
Each in turn: 6/6/3t5e96aa1bead1c2d3c2e32e1e .....x/.....x/t...x./.x.tc./....xt/...t??
Ways to count: 6/6/4fi9d2qmi8tla2b21d3g2f3c22c13 ...x../.x...x/....../....xs/...tx./...s..
Ways out: 6/6/4fi9d2qmi8tla2b21d3g2f3c22c13 x.?x../xx?x.x/..?.?./....xs/...tx./...s..
Two routes: 6/6/69ch18t1ju0ee1b3b31g1f2e3b sct.../tx..x./.xtxx./sx..../xxx.x./x.....
Paths out: 6/6/2kjckci7in0nd3a1b2g13e1b1a3f ...c.x/....xx/.xcxx./..sxxt/.x..x./ts.stc
Two together: 6/6/9d5f113e6gk0a313h1a2b3c1d2b2f c...tx/txxxcx/.s.st./xxx.x./....../......
Sealed: 6/6/ibct5a91c5ca3e1a31a2e1e3c2a1b1c .xx???/.?..x./xxx?x./xxx?x./x.x.x./xx.?x?
Unreachable: 6/6/4fi9d2qmi8tla2b21d3g2f3c22c13 x...../.x..../xx..../....../....../......
Bridge: 6/6/4fi9d2qmi8tla2b21d3g2f3c22c13 x.?x../xx?x.x/....../....xs/...tx./...s..
No way through: 6/6/49p6p97k5qkga3c1g2b3a3e2a3a2g ..tst./x...xx/..xt.t/....../.x..../scxx..
One careful try: 6/6/4fi9d2qmi8tla2b21d3g2f3c22c13 ...x../.x...x/....../....xs/...tx./...s..
Long try: 6/6/4fi9d2qmi8tla2b21d3g2f3c22c13 ....../....../....../....../....../......
Either way: 6/6/6i6674ceo0a2d3a2a1e231e2k2a c..t.c/.x.xxt/....../...x../....x./......
Tries within a try: 6/6/4fi9d2qmi8tla2b21d3g2f3c22c13 x.?x../xx?x.x/..?tcx/.x..xs/...tx./...s..
"""

GENRE = Genre(
    id="hakoiri",
    name="Hakoiri",
    rules=rules,
    notation=Notation(
        codec=DIGIT.spelling({"1": ("circle",), "2": ("triangle",), "3": ("square",)}),
        symbols=dict(zip("cst", map(str, ThreeSymbols.symbols), strict=True)),
        rooms=True,
        host=PUZZ_LINK,
        file=FileForm(_IN_FILES, marks={**_IN_FILES, "+": "x"}),
    ),
    marking=Shapes,
    words=FILLED,
    making=Making(RECIPE),
    guide=Guide(
        summary="One circle, one square and one triangle in each room.",
        rules=(
            "Put one circle, one square and one triangle in each room.",
            "Equal symbols never meet, at a side or at a corner.",
            "All the cells with symbols are joined side to side.",
        ),
        heading=MORE,
        example="6/6/4fi9d2qmi8tla2b21d3g2f3c22c13",
        tips=(
            "Take one symbol and one room at a time: where can it go without meeting its like?",
            "Use Note for a cell that must be filled to join the others.",
        ),
        lessons=_LESSONS,
    ),
)
