"""Bars of three cells, each over exactly one circle, and each touching exactly two others.

A bar across is in the second layer and a bar down in the third, at its middle cell.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from tapa_engine.board.directions import neighbours
from tapa_engine.board.grid import Bit, Bitboard, Cell, bits
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.placements.choices import Choices, Group
from tapa_engine.rules.placements.two_at_once import TwoAtOnce
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import cell_name, counted, names
from tapa_engine.words.say import Say

_CONTACTS = "The bar at {at} cannot touch exactly two others."
TWO_NEIGHBOURS = Technique("irupu.two-neighbours", EASY, order=30)
BOTH_NEEDED = Technique("irupu.both-needed", EASY, order=31)
WRONG_NEIGHBOURS = Technique("irupu.wrong-neighbours", EASY, order=32)


def bars_in(layers: Sequence[set[Cell]]) -> list[tuple[Cell, ...]]:
    across = [tuple((row, col + step) for step in (-1, 0, 1)) for row, col in sorted(layers[1])]
    return across + [
        tuple((row + step, col) for step in (-1, 0, 1)) for row, col in sorted(layers[2])
    ]


class Bars(Choices):
    name = "one circle"
    options_overlap = True
    only_option = Technique("irupu.only-bar", EASY, order=20)
    no_cover = Technique("irupu.no-bar-reaches", EASY, order=24)
    only_cover = Technique("irupu.only-cover", EASY, order=21)

    def __init__(self, puzzle: Puzzle) -> None:
        grid, circles, options = puzzle.grid, puzzle.clue_cells, 0
        for layer, step in enumerate((1, grid.stride), 1):
            before, after = circles << step, circles >> step
            one = (before ^ circles ^ after) & ~(before & circles & after)
            options |= (
                one & grid.cells & grid.cells << step & grid.cells >> step
            ) << layer * grid.layer_size
        self.grid, self.layers = grid, options
        groups = [
            Group(self.covering(bit), bit, f"the bar at {cell_name(grid.cell(bit))}")
            for bit in bits(circles)
        ]
        super().__init__(puzzle, options, groups)
        self.given = Marks(circles)

    def deducers(self) -> Sequence[Deducer]:
        return *super().deducers(), TwoAtOnce(self, self.cover)

    def cover(self, options: Bitboard) -> Bitboard:
        grid = self.grid
        across, down = options >> grid.layer_size & grid.cells, options >> 2 * grid.layer_size
        return across | across << 1 | across >> 1 | down | down << grid.stride | down >> grid.stride

    def covering(self, cells: Bitboard) -> Bitboard:
        size, stride = self.grid.layer_size, self.grid.stride
        across, down = cells | cells << 1 | cells >> 1, cells | cells << stride | cells >> stride
        return (across << size | down << 2 * size) & self.layers

    def rivals(self, option: Bit) -> Bitboard:
        return self.covering(self.cover(option)) ^ option

    def statement(self, variable: Bit, on: bool) -> str:
        first, _, last = map(cell_name, self.grid.cells_of(self.cover(variable)))
        return f"{'a' if on else 'no'} bar lies from {first} to {last}"

    def clash(self, first: int, second: int) -> str:
        return f"two bars overlap at {names(self.grid, self.cover(first) & self.cover(second))}"

    def check(self, board: FullBoard) -> Iterator[Breach]:
        circles, bars = set(dict(self.puzzle.clues)), bars_in(board.layers)
        uses = Counter(cell for bar in bars for cell in bar)
        for cell in sorted(board.shaded.union(uses)):
            if uses[cell] != 1 or cell not in board.shaded:
                yield Breach(
                    "bar", f"{cell_name(cell)} is not in exactly one bar of three.", (cell,)
                )
        for bar in bars:
            if (count := len(circles.intersection(bar))) != 1:
                yield Breach(self.name, f"The bar at {cell_name(bar[1])} has {count} circles.", bar)
        for cell in sorted(circles.difference(uses)):
            yield Breach(self.name, f"The circle at {cell_name(cell)} has no bar.", (cell,))


class TwoContacts(Rule):
    techniques = (TWO_NEIGHBOURS, BOTH_NEEDED, WRONG_NEIGHBOURS)
    name = "two contacts"
    about_clues = True

    def __init__(self, bars: Bars) -> None:
        super().__init__(bars.puzzle)
        self.bars = bars

    def check(self, board: FullBoard) -> Iterator[Breach]:
        bars = bars_in(board.layers)
        owner = {cell: bar for bar in bars for cell in bar}
        for bar in bars:
            others = {owner[at] for cell in bar for at in neighbours(cell) if at in owner} - {bar}
            if len(others) != 2:
                touched = counted(len(others), "other bar")
                message = f"The bar at {cell_name(bar[1])} touches {touched}, not 2."
                yield Breach(self.name, message, bar)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        bars, grid = self.bars, self.grid
        near = grid.cells if changed < 0 else bars.cover(changed & bars.layers)
        deductions: list[Deduction] = []
        for options, circle, _ in bars.groups.touching(bars.covering(grid.beside(near) | near)):
            wrong = basis = crowd = 0
            for bar in bits(options & on or options & ~off):
                sure, possible, touching, view = self._neighbours(bar, on, off)
                if sure.bit_count() > 2 or possible.bit_count() < 2:
                    wrong, basis = wrong | bar, basis | view
                    crowd |= sure if sure.bit_count() > 2 else possible
                elif bar & on and sure.bit_count() == 2:
                    if extra := touching & ~bars.covering(sure) & ~on:
                        deductions.append(self._ruling_out(extra, bar, on, off, bar | view, circle))
                elif (
                    bar & on
                    and possible.bit_count() == 2
                    and (apart := bars.covering(possible) & ~touching & ~(on | off))
                ):
                    deductions.append(
                        self.decides(BOTH_NEEDED, clear=apart, basis=bar | view, clues=circle)
                    )
            if wrong & on:
                deductions.append(
                    self.contradiction(TWO_NEIGHBOURS, basis=basis | wrong, clues=circle)
                )
            elif wrong:
                left = options & ~off & ~wrong
                decided = (left, 0) if left.bit_count() == 1 else (0, wrong)

                deductions.append(
                    self.decides(
                        WRONG_NEIGHBOURS,
                        shade=decided[0],
                        clear=decided[1],
                        basis=basis | options,
                        clues=circle | crowd,
                        cells=bars.cover(wrong),
                        detail=wrong,
                    )
                )
        return deductions

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.technique is not WRONG_NEIGHBOURS:
            return found.said()
        wrong = found.detail & found.clear or found.detail
        return found.said(faults=" ".join(self._fault(bar, on, off) for bar in bits(wrong)))

    def _fault(self, bar: Bit, on: Bitboard, off: Bitboard) -> str:
        sure, possible, _, _ = self._neighbours(bar, on, off)
        first, _, last = map(cell_name, self.grid.cells_of(self.bars.cover(bar)))
        if sure.bit_count() > 2:
            fault = f"would touch the bars through {names(self.grid, sure)}"
        elif possible:
            fault = f"could touch only the bar through {names(self.grid, possible)}"
        else:
            fault = "could touch none"
        return f"One lying from {first} to {last} {fault}."

    def _neighbours(self, bar: int, on: Bitboard, off: Bitboard) -> tuple[int, int, int, int]:
        """The circles whose bars surely and possibly touch this one, those bars, and the marks."""
        bars = self.bars
        cells = bars.cover(bar)
        shore = self.grid.beside(cells) & ~cells
        beside = bars.covering(shore) & ~bars.covering(cells)
        touching, circles = beside & ~off, bars.given.on
        return (
            (shore | bars.cover(beside & on)) & circles,
            bars.cover(touching) & circles,
            touching,
            beside,
        )

    def _ruling_out(
        self, extra: int, bar: int, on: Bitboard, off: Bitboard, basis: Bitboard, circle: int
    ) -> Deduction:
        """As dots where those say something new, since a player would mark it so."""
        bars = self.bars
        others = bars.cover(bars.layers & ~off & ~extra)
        dots = bars.cover(extra) & self.grid.beside(bars.cover(bar)) & ~others & ~(on | off)
        if dots:
            basis |= bars.covering(dots) & off
        return self.decides(TWO_NEIGHBOURS, clear=dots or extra, basis=basis, clues=circle)
