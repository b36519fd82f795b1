"""How a number that lacks circles can still get to them."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bit, Bitboard, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.placements.listing import FEW_CASES, one_of
from tapa_engine.rules.protocol import Deduction, Pace
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.words.say import Say

BOTTLENECK = Technique("oasis.bottleneck", MEDIUM, order=9)
WAYS_ON = by_cases("oasis.ways-on")
WALKS_TO_A_CIRCLE = by_cases("oasis.walks-to-a-circle")
MOST_WAYS_ON = 4
LONGEST_WALK = 4
MOST_WALKS = 16


class WaysOn(ListsCases):
    """A deduction's detail is how many circles its clue could reach without the cell."""

    techniques = (BOTTLENECK,)
    case_techniques = (WAYS_ON, WALKS_TO_A_CIRCLE)
    pace = Pace.NEVER

    def __init__(
        self, puzzle: Puzzle, circles: Bitboard, numbers: Sequence[tuple[Bit, int]]
    ) -> None:
        super().__init__(puzzle)
        self.circles, self.numbers = circles, numbers

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, circles, deductions = self.grid, self.circles, []
        blank, ground = grid.cells & ~(on | off), grid.cells & ~(on | circles)
        for clue, number, known in self._unfinished(off):
            exits = grid.beside(known) & blank
            if not 1 < exits.bit_count() <= MOST_WAYS_ON:
                continue
            for door in bits(exits):
                front, walked, shore = known, known, 0
                while front and (shore & circles & ~clue).bit_count() < number:
                    shore |= grid.beside(front)
                    front = shore & ground & ~(walked | door)
                    walked |= front
                if (left := (shore & circles & ~clue).bit_count()) < number:
                    deductions.append(
                        self.decides(
                            BOTTLENECK, clear=door, basis=shore & on, clues=clue, detail=left
                        )
                    )
        return deductions

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(count=found.detail) if found.detail else BOTTLENECK.entry("to-none")

    def refute(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> None:
        """It finds no contradictions, and cases would pay dearly to learn that."""

    def _unfinished(self, off: Bitboard) -> Iterator[tuple[Bitboard, int, Bitboard]]:
        """Each number that lacks circles: its cell, its value and the white ground that it has."""
        grid, circles = self.grid, self.circles
        for clue, number in self.numbers:
            known = grid.flood(clue, off & ~circles)
            if (grid.beside(known) & circles & ~clue).bit_count() < number:
                yield clue, number, known

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        blank = self.grid.cells & ~(on | off)
        for clue, _, known in self._unfinished(off):
            seen = known | self.grid.beside(known)
            if 1 < (seen & blank).bit_count() <= MOST_WAYS_ON:
                yield Subject(WAYS_ON, one_of(seen & blank, shaded=False), basis=seen, clues=clue)
            if most > FEW_CASES:
                yield from self._walks(clue, seen, off, blank)

    def _walks(
        self, clue: Bitboard, seen: Bitboard, off: Bitboard, blank: Bitboard
    ) -> Iterator[Subject]:
        """The beginnings of the walks to another circle, one cell longer each time.

        Only shortest walks count, so none comes back beside its own start.
        """
        grid, circles = self.grid, self.circles
        goal, ground = grid.beside(circles & ~seen), (off | blank) & ~circles
        walks = [(cell, cell, seen) for cell in bits(seen & blank)]
        for _ in range(1, LONGEST_WALK):
            longer = []
            for walk, end, passed in walks:
                if end & goal:
                    longer.append((walk, end, passed))
                else:
                    ahead = grid.beside(end)
                    seen |= ahead
                    longer += (
                        (walk | cell, cell, passed | ahead)
                        for cell in bits(ahead & ground & ~passed)
                    )
            if longer == walks or not 0 < len(longer) <= MOST_WALKS:
                return
            walks = longer
            ways = dict.fromkeys((0, walk & blank) for walk, _, _ in walks)
            yield Subject(WALKS_TO_A_CIRCLE, list(ways), basis=seen, clues=clue)
