"""How a number that lacks circles can still get to them."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.placements.listing import FEW_CASES, one_of
from tapa_engine.rules.protocol import Deducer, Deduction, Subject
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.wording import counted

BOTTLENECK = Technique(
    "Bottleneck",
    MEDIUM,
    9,
    "If a number would be left too few circles without a cell, that cell is white.",
    "Without {it}, {clue} could reach only {detail}. So {result}.",
)
WAYS_ON = by_cases(
    "Ways on",
    "A number that needs more circles must use one of its few free sides. Drop those that break a "
    "rule, and see what the rest agree on.",
    "{clue} needs more circles, and can walk on in {count}",
)
WALKS_TO_A_CIRCLE = by_cases(
    "Walks to a circle",
    "Follow each walk from a number for a few cells, toward its next circle. Drop those that meet "
    "too many or break a rule, and see what the rest agree on.",
    "{clue} needs more circles, and the walk to the next can begin in {count}",
)
MOST_WAYS_ON = 4
LONGEST_WALK = 4
MOST_WALKS = 16


class WaysOn(Deducer):
    techniques = (BOTTLENECK,)
    case_techniques = (WAYS_ON, WALKS_TO_A_CIRCLE)
    in_search = False

    def __init__(
        self, puzzle: Puzzle, circles: Bitboard, numbers: Sequence[tuple[int, int]]
    ) -> None:
        super().__init__(puzzle)
        self.circles, self.numbers = circles, numbers

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, circles, deductions = self.grid, self.circles, []
        blank, ground = grid.cells & ~(on | off), grid.cells & ~(on | circles)
        for clue, number, known in self._unfinished(off):
            exits = grid.beside(known) & blank
            for door in bits(exits) if 1 < exits.bit_count() <= MOST_WAYS_ON else ():
                front, walked, shore = known, known, 0
                while front and (shore & circles & ~clue).bit_count() < number:
                    shore |= grid.beside(front)
                    walked |= (front := shore & ground & ~(walked | door))
                if (left := (shore & circles & ~clue).bit_count()) < number:
                    about = shore & on, clue, 0, 0, counted(left, "circle")
                    deductions.append(Deduction(0, door, self, BOTTLENECK, *about))
        return deductions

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
                yield Subject(WAYS_ON, one_of(seen & blank, shaded=False), seen, clue)
            if most > FEW_CASES:
                yield from self._walks(clue, seen, off, blank)

    def _walks(
        self, clue: Bitboard, seen: Bitboard, off: Bitboard, blank: Bitboard
    ) -> Iterator[Subject]:
        """Only shortest walks count, so none comes back beside its own start."""
        grid, circles = self.grid, self.circles
        goal, ground = grid.beside(circles & ~seen), (off | blank) & ~circles
        walks = [(cell, cell, seen) for cell in bits(seen & blank)]
        for _ in range(1, LONGEST_WALK):
            longer = []
            for walk, end, passed in walks:
                if end & goal:
                    longer.append((walk, end, passed))
                else:
                    seen |= (ahead := grid.beside(end))
                    longer += (
                        (walk | c, c, passed | ahead) for c in bits(ahead & ground & ~passed)
                    )
            if longer == walks or not 0 < len(longer) <= MOST_WALKS:
                return
            walks = longer
            ways = dict.fromkeys((0, walk & blank) for walk, _, _ in walks)
            yield Subject(WALKS_TO_A_CIRCLE, list(ways), seen, clue)
