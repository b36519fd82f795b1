"""No number is left unshaded twice in a row or column, where shaded cells may not touch."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, Cell, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.genres.hitori.stock_patterns import StockPatterns, twins_name
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.highlights import Highlights
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.placements.two_at_once import SharedChoice
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.words.say import Say

REPEAT = Technique("hitori.repeat", EASY, order=20)
SANDWICH = Technique("hitori.sandwich", EASY, order=25)
PAIR = Technique("hitori.pair", EASY, order=26)
TWINS = by_cases("hitori.twins")


class NoRepeats(Rule, ListsCases, Highlights):
    """The rule that a line has each number in one white cell at most."""

    techniques = (REPEAT,)
    case_techniques = (TWINS,)
    is_reflex = True
    name = "repeat"
    about_clues = True

    @cached_property
    def twins(self) -> list[tuple[Bitboard, int, int]]:
        """Each set of equal numbers in one line, the number, and the shift along that line."""
        grid, stride, equal = self.grid, self.grid.stride, defaultdict[int, Bitboard](int)
        for (row, col), (number, *_) in self.puzzle.clues:
            if type(number) is int:
                equal[number] |= 1 << (row + 1) * stride + col + 1  # `grid.bit`, inlined.
        return [
            (twins, number, step)
            for lines, step in ((grid.each_row, 1), (grid.each_column, stride))
            for line in lines
            for number, cells in equal.items()
            if (twins := cells & line) & (twins - 1)
        ]

    def check(self, board: FullBoard) -> Iterator[Breach]:
        numbers = self.puzzle.numbers
        for line in self.grid.lines():
            white: dict[int, list[Cell]] = {}
            for cell in line:
                if cell in numbers and cell not in board.shaded:
                    white.setdefault(numbers[cell], []).append(cell)
            for number, cells in white.items():
                if len(cells) > 1:
                    named = naming.cells(self.grid, self.grid.mask(cells))
                    yield Breach(
                        self.name, REPEAT.entry("broken", cells=named, n=number), tuple(cells)
                    )

    def deducers(self) -> Sequence[Deducer]:
        return self, Openings(self.puzzle, self), StockPatterns(self.puzzle), SharedChoice(self)

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        for cells, number, _ in self.twins:
            for first, second in combinations(bits(cells & ~(on | off)), 2):
                pair = first | second
                name = twins_name(self.grid, pair, number)
                yield Subject(TWINS, one_of(pair, shaded=True), basis=0, clues=pair, detail=name)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        if changed >= 0 and not changed & off:
            return []
        deductions: list[Deduction] = []
        for cells, number, _ in self.twins:
            if not (white := cells & off):
                continue
            if white.bit_count() > 1:
                shade = 0  # A contradiction.
            elif not (shade := cells & ~white & ~on):
                continue
            deductions.append(
                self.decides(
                    REPEAT, shade=shade, basis=white, clues=white, cells=white, number=number
                )
            )
        return deductions

    def area(self, about: Deduction | Subject) -> Bitboard:
        """The row or column in which the number repeats."""
        equal = about.clues | (about.shade if isinstance(about, Deduction) else 0)
        row, col = self.grid.cell(lowest(equal))
        return self.grid.column(col) if equal & ~self.grid.row(row) else self.grid.row(row)


class Openings(Highlights):
    """What the numbers decide before anything is marked."""

    techniques = (SANDWICH, PAIR)

    def __init__(self, puzzle: Puzzle, rule: NoRepeats) -> None:
        super().__init__(puzzle)
        self.rule = rule

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        if changed >= 0:
            return []
        deductions: list[Deduction] = []
        for cells, n, step in self.rule.twins:
            for middle in bits((cells << step) & (cells >> step) & self.grid.cells & ~off):
                twins = (middle << step) | (middle >> step)
                deductions.append(
                    self.decides(SANDWICH, clear=middle & ~on, basis=middle, clues=twins, number=n)
                )
            for first in bits(cells & (cells >> step)):
                pair = first | (first << step)
                rest = cells & ~pair & ~on
                if white := rest & off:
                    deductions.append(
                        self.contradiction(
                            PAIR, basis=white, clues=pair, cells=lowest(white), number=n
                        )
                    )
                elif rest:
                    deductions.append(self.decides(PAIR, shade=rest, clues=pair, number=n))
        return deductions

    def area(self, about: Deduction | Subject) -> Bitboard:
        return self.rule.area(about)

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(twins=twins_name(self.grid, found.clues, found.number))
