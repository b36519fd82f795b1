"""The ways to share a number's total among the groups round it."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bit, Bitboard, bits, union
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.counting.group_totals import GroupTotals
from tapa_engine.rules.placements.growth import Shapes, are_cases, shapes_from
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.protocol import EVERYTHING, Deducer, Deduction, Pace
from tapa_engine.rules.technique import Technique, by_cases

NEEDED_FOR_THE_TOTAL = Technique("counting.needed-for-the-total", MEDIUM, order=7)
SHARE_THE_TOTAL = by_cases("counting.share-the-total")
MIND_THE_NEIGHBOURS = by_cases("counting.mind-the-neighbours")
WAYS_TO_GROW = by_cases("counting.ways-to-grow")
MOST_NEXT_CELLS = 4
FEW_WAYS = 5


class SharedTotals(GroupTotals):
    """Group totals, with the further techniques that suit groups of any shape."""

    def deducers(self) -> Sequence[Deducer]:
        return self, TotalShares(self)


class TotalShares(ListsCases):
    """The cells that an unfinished number needs, and the ways in which it can be finished."""

    techniques = (NEEDED_FOR_THE_TOTAL,)
    case_techniques = (SHARE_THE_TOTAL, MIND_THE_NEIGHBOURS, WAYS_TO_GROW)
    pace = Pace.NEVER

    def __init__(self, rule: GroupTotals) -> None:
        super().__init__(rule.puzzle)
        self.rule, self.shaded = rule, rule.shaded
        self.numbers = {clue: number for _, clue, number in rule.clues.items}
        self.numbered = union(self.numbers)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        filled, blank = self._filled_and_blank(on, off)
        deductions = []
        for clue, number, held in self._unfinished(filled, blank, changed):
            for way_in in bits(grid.beside(held) & blank):
                reach, front, rest = held, held, (filled | blank) & ~held & ~way_in
                while front and reach.bit_count() <= number:
                    front = grid.beside(front) & rest & ~reach
                    reach |= front
                if reach.bit_count() <= number:
                    fence = grid.beside(reach) & ~reach
                    deductions.append(
                        self.in_colour(NEEDED_FOR_THE_TOTAL, same=way_in, basis=fence, clues=clue)
                    )
        return deductions

    def refute(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> Deduction | None:
        filled, blank = self._filled_and_blank(on, off)
        near = self.grid.within(changed & self.grid.cells, 2)
        for clue, _, held in self._unfinished(filled, blank, changed):
            if held & near and (shapes := self._shapes(clue, filled, blank, 0, minding=True)):
                return self.contradiction(NEEDED_FOR_THE_TOTAL, basis=shapes.basis, clues=clue)
        return None

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        grid = self.grid
        filled, blank = self._filled_and_blank(on, off)
        for clue, _, held in self._unfinished(filled, blank, EVERYTHING):
            for technique in (SHARE_THE_TOTAL, MIND_THE_NEIGHBOURS):
                minding = technique is MIND_THE_NEIGHBOURS
                if shapes := self._shapes(clue, filled, blank, most, minding=minding):
                    ways = [
                        (shape ^ clue, grid.beside(shape) & ~shape & self.rule.free)
                        for shape in shapes.found
                    ]
                    if not self.shaded:
                        ways = [(border, cells) for cells, border in ways]
                    if are_cases(ways, blank):
                        yield Subject(technique, ways, basis=shapes.basis, clues=clue)
                    if len(ways) <= FEW_WAYS:
                        break
            if 1 < (exits := grid.beside(held) & blank).bit_count() <= MOST_NEXT_CELLS:
                yield Subject(
                    WAYS_TO_GROW,
                    one_of(exits, self.shaded),
                    basis=held | grid.beside(held),
                    clues=clue,
                )

    def _filled_and_blank(self, on: Bitboard, off: Bitboard) -> tuple[Bitboard, Bitboard]:
        return self.rule.free & (on if self.shaded else off), self.rule.free & ~(on | off)

    def _unfinished(
        self, filled: Bitboard, blank: Bitboard, changed: Bitboard
    ) -> Iterator[tuple[Bit, int, Bitboard]]:
        """Each number's cell and value, and that cell together with its groups."""
        for _, clue, number in self.rule.concerned(filled | blank, changed):
            if (held := self.grid.flood(clue, filled)).bit_count() <= number:
                yield clue, number, held

    def _shapes(
        self, clue: Bit, filled: Bitboard, blank: Bitboard, most: int, *, minding: bool
    ) -> Shapes | None:
        """The shapes that make up a number's total, each with the number's own cell.

        With `minding`, those that give another number too many are left out.
        """
        grid, wanted, overfilled = self.grid, self.numbers[clue] + 1, 0

        def verdict(shape: Bitboard) -> tuple[bool, bool]:
            """Whether a shape is complete, and whether it may grow."""
            nonlocal overfilled
            if minding and shape.bit_count() <= wanted:
                for other in bits(grid.beside(shape & blank) & self.numbered & ~clue):
                    groups = grid.flood(other, filled | (shape ^ clue))
                    if groups.bit_count() > self.numbers[other] + 1:
                        overfilled |= groups
                        return False, False
            return shape.bit_count() == wanted, shape.bit_count() < wanted

        shapes = shapes_from(grid, [clue], filled, blank, verdict, most)
        return shapes and Shapes(shapes.found, shapes.basis | overfilled)
