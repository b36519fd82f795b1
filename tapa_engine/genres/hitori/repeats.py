"""No number is left unshaded twice in a row or column, where shaded cells may not touch."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations

from tapa_engine.board.grid import Bitboard, Cell, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.genres.hitori.stock_patterns import StockPatterns
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.placements.two_at_once import SharedChoice
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.wording import names

_TWICE = "{cells} are in one line, and leave the number {n} unshaded more than once."
REPEAT = Technique("hitori.repeat", EASY, order=20)
SANDWICH = Technique("hitori.sandwich", EASY, order=25)
PAIR = Technique("hitori.pair", EASY, order=26)
TWINS = by_cases("hitori.twins")


class NoRepeats(Rule, ListsCases):
    techniques = (REPEAT,)
    case_techniques = (TWINS,)
    is_reflex = True
    name = "repeat"
    about_clues = True

    @cached_property
    def twins(self) -> list[tuple[int, int, int]]:
        """Each set of equal numbers in one line, the number, and the shift along that line."""
        rows: dict[tuple[int, int], int] = {}
        cols: dict[tuple[int, int], int] = {}
        for (row, col), number in self.puzzle.numbers.items():
            bit = self.grid.bit(row, col)
            rows[row, number] = rows.get((row, number), 0) | bit
            cols[col, number] = cols.get((col, number), 0) | bit
        return [
            (cells, number, step)
            for lines, step in ((rows, 1), (cols, self.grid.stride))
            for (_, number), cells in lines.items()
            if cells & cells - 1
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
                    message = _TWICE.format(cells=names(self.grid, self.grid.mask(cells)), n=number)
                    yield Breach(self.name, message, tuple(cells))

    def deducers(self) -> Sequence[Deducer]:
        return self, Openings(self.puzzle, self), StockPatterns(self.puzzle), SharedChoice(self)

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        for cells, number, _ in self.twins:
            for pair in map(sum, combinations(bits(cells & ~(on | off)), 2)):
                name = f"the {number}s at {names(self.grid, pair)}"
                yield Subject(TWINS, one_of(pair, True), basis=0, clues=pair, detail=name)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        for cells, number, _ in self.twins if changed < 0 or changed & off else ():
            if (white := cells & off) and white | cells & on != cells or white & white - 1:
                shade = 0 if white & white - 1 else cells & ~white & ~on
                deductions.append(
                    self.decides(
                        REPEAT, shade=shade, basis=white, clues=white, cells=white, number=number
                    )
                )
        return deductions


class Openings(Deducer):
    """What the numbers decide before anything is marked."""

    techniques = (SANDWICH, PAIR)

    def __init__(self, puzzle: Puzzle, rule: NoRepeats) -> None:
        super().__init__(puzzle)
        self.rule = rule

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        for cells, n, step in self.rule.twins if changed < 0 else ():
            for middle in bits(cells << step & cells >> step & self.grid.cells & ~off):
                twins = middle << step | middle >> step
                deductions.append(
                    self.decides(SANDWICH, clear=middle & ~on, basis=middle, clues=twins, number=n)
                )
            for first in bits(cells & cells >> step):
                pair = first | first << step
                if rest := cells & ~pair & ~on:
                    deductions.append(
                        self.decides(
                            PAIR,
                            shade=0 if rest & off else rest,
                            basis=rest & off,
                            clues=pair,
                            cells=lowest(rest & off),
                            number=n,
                        )
                    )
        return deductions
