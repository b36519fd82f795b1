"""The ways to share a number's total among the groups round it."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.counting.group_totals import GroupTotals
from tapa_engine.rules.placements.growth import Shapes, are_cases, shapes_from
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.technique import Technique, by_cases

NEEDED_FOR_THE_TOTAL = Technique("counting.needed-for-the-total", MEDIUM, order=7)
SHARE_THE_TOTAL = by_cases("counting.share-the-total")
WITHIN_THE_NEIGHBOURS = by_cases("counting.mind-the-neighbours")
NEXT_CELL = by_cases("counting.ways-to-grow")
MOST_NEXT_CELLS = 4
FEW_WAYS = 5


class SharedTotals(GroupTotals):
    """For groups that may have any shape."""

    def deducers(self) -> Sequence[Deducer]:
        return self, TotalShares(self)


class TotalShares(ListsCases):
    techniques = (NEEDED_FOR_THE_TOTAL,)
    case_techniques = (SHARE_THE_TOTAL, WITHIN_THE_NEIGHBOURS, NEXT_CELL)
    pace = Pace.NEVER

    def __init__(self, rule: GroupTotals) -> None:
        super().__init__(rule.puzzle)
        self.rule, self.shaded = rule, rule.shaded
        self.numbers = {clue: number for _, clue, number in rule.clues.items}
        self.numbered = sum(self.numbers)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, (filled, blank) = self.grid, self._filled_and_blank(on, off)
        deductions = []
        for clue, number, has in self._unfinished(filled, changed):
            for door in bits(grid.beside(has) & blank):
                reach, front, rest = has, has, (filled | blank) & ~has & ~door
                while front and reach.bit_count() <= number:
                    reach |= (front := grid.beside(front) & rest & ~reach)
                if reach.bit_count() <= number:
                    fence = grid.beside(reach) & ~reach
                    deductions.append(
                        self.in_colour(NEEDED_FOR_THE_TOTAL, same=door, basis=fence, clues=clue)
                    )
        return deductions

    def refute(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> Deduction | None:
        filled, blank = self._filled_and_blank(on, off)
        near = self.grid.within(changed & self.grid.cells, 2)
        for clue, _, has in self._unfinished(filled, changed):
            if has & near and (shapes := self._shapes(clue, filled, blank, 0, minding=True)):
                return self.contradiction(NEEDED_FOR_THE_TOTAL, basis=shapes.basis, clues=clue)
        return None

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        grid, (filled, blank) = self.grid, self._filled_and_blank(on, off)
        for clue, _, has in self._unfinished(filled, -1):
            for technique in (SHARE_THE_TOTAL, WITHIN_THE_NEIGHBOURS):
                minding = technique is WITHIN_THE_NEIGHBOURS
                if shapes := self._shapes(clue, filled, blank, most, minding=minding):
                    ways = [
                        (shape ^ clue, grid.beside(shape) & ~shape & self.rule.free)
                        for shape in shapes.found
                    ]
                    ways = ways if self.shaded else [(shore, cells) for cells, shore in ways]
                    if are_cases(ways, blank):
                        yield Subject(technique, ways, basis=shapes.basis, clues=clue)
                    if len(ways) <= FEW_WAYS:
                        break
            if 1 < (exits := grid.beside(has) & blank).bit_count() <= MOST_NEXT_CELLS:
                yield Subject(
                    NEXT_CELL, one_of(exits, self.shaded), basis=has | grid.beside(has), clues=clue
                )

    def _filled_and_blank(self, on: Bitboard, off: Bitboard) -> tuple[Bitboard, Bitboard]:
        return self.rule.free & (on if self.shaded else off), self.rule.free & ~(on | off)

    def _unfinished(
        self, filled: Bitboard, changed: Bitboard
    ) -> Iterator[tuple[int, int, Bitboard]]:
        """Each number's cell and value, and that cell together with its groups."""
        for _, clue, number in self.rule.clues.touching(changed):
            if (has := self.grid.flood(clue, filled)).bit_count() <= number:
                yield clue, number, has

    def _shapes(
        self, clue: int, filled: Bitboard, blank: Bitboard, most: int, *, minding: bool
    ) -> Shapes | None:
        """Each includes the clue's cell. `minding` drops those that overfill another number."""
        grid, wanted, overfilled = self.grid, self.numbers[clue] + 1, 0

        def verdict(shape: Bitboard) -> tuple[bool, bool]:
            nonlocal overfilled
            if minding and shape.bit_count() <= wanted:
                for other in bits(grid.beside(shape & blank) & self.numbered & ~clue):
                    groups = grid.flood(other, filled | shape ^ clue)
                    if groups.bit_count() > self.numbers[other] + 1:
                        overfilled |= groups
                        return False, False
            return shape.bit_count() == wanted, shape.bit_count() < wanted

        shapes = shapes_from(grid, [clue], filled, blank, verdict, most)
        return shapes and Shapes(shapes.found, shapes.basis | overfilled)
