"""Each piece moves by its number in one direction, and the landing cells are the shading.

The four further layers are the directions, each with a variable at the piece's own cell.
"""

from collections.abc import Iterator, Sequence

from tapa_engine.board import naming
from tapa_engine.board.directions import STEPS, away
from tapa_engine.board.grid import Bit, Bitboard
from tapa_engine.board.naming import cell_name
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.drafts import LimitsGivens
from tapa_engine.rules.placements.choices import Choices, Group
from tapa_engine.rules.placements.two_at_once import TwoAtOnce
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Place, Say, Text

WAYS = tuple(STEPS)


class Moves(Choices, LimitsGivens):
    """The options are the moves that stay on the board, and a group is one piece's."""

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
            piece = grid.bit(*cell)
            subject = Place("words.clue", piece, clue=number, at=cell_name(cell))
            groups.append(Group(options, piece, subject))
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

    def direction_of(self, option: Bit) -> Say:
        return Say(f"words.{self.way_of(option)}")

    def statement(self, variable: Bit, on: bool) -> Text:
        return Say(
            "hamle.moves" if on else "hamle.does-not-move",
            piece=naming.clue(self.puzzle, self.grid.flattened(variable)),
            direction=self.direction_of(variable),
        )

    def clash(self, first: Bit, second: Bit) -> Say:
        if self.cover(first) != self.cover(second):
            return Say(
                "hamle.two-moves",
                piece=naming.clue(self.puzzle, self.grid.flattened(first)),
                one=self.direction_of(first),
                another=self.direction_of(second),
            )
        return Say("hamle.same-landing", cell=naming.cells(self.grid, self.cover(first)))

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.technique is self.only_option and found.shade:
            return found.said(direction=self.direction_of(found.shade))
        return super().sentence(found, on, off)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        numbers, landed = self.puzzle.numbers, dict.fromkeys(sorted(board.shaded), 0)
        for cell in sorted(set(numbers).union(*board.layers[1:])):
            ways = [way for way, cells in zip(WAYS, board.layers[1:], strict=True) if cell in cells]
            if cell not in numbers:
                yield Breach(self.name, Say("hamle.no-piece", at=cell_name(cell)), (cell,))
            elif len(ways) != 1 or not self.grid.contains(*away(cell, ways[0], numbers[cell])):
                yield Breach(self.name, Say("hamle.needs-one-move", at=cell_name(cell)), (cell,))
            else:
                end = away(cell, ways[0], numbers[cell])
                landed[end] = landed.get(end, 0) + 1
        for cell, count in landed.items():
            if cell not in board.shaded:
                entry = "hamle.landing-is-white"
            elif count != 1:
                entry = "hamle.landing-is-shared" if count else "hamle.no-landing"
            else:
                continue
            yield Breach("landing", Say(entry, at=cell_name(cell), count=count), (cell,))

    def impossible_givens(self) -> Iterator[Breach]:
        for options, piece, _ in self.groups.items:
            if not options:
                yield Breach(self.name, Say("hamle.off-the-board"), self.grid.cells_of(piece))
