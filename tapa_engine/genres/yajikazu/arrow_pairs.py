"""Two arrows along one line, and the cases of one arrow, where shaded cells never touch."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.counting.counts import Quota
from tapa_engine.rules.counting.fillings import Limits
from tapa_engine.rules.counting.spacing import packing
from tapa_engine.rules.placements.listing import Lister, is_a_try, one_of
from tapa_engine.rules.protocol import Deduction, Pace
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.words.say import Say, Text, all_of

ARROWS_AT_ODDS = Technique("yajikazu.arrows-at-odds", MEDIUM, order=6)
ARROW_DIFFERENCE = Technique("yajikazu.arrow-difference", MEDIUM, order=7)
TRUE_OR_SHADED = Technique("yajikazu.true-or-shaded", MEDIUM, order=4)
ONE_ARROW_FALSE = by_cases("yajikazu.one-arrow-is-false")
ARROW_FILLINGS = by_cases("yajikazu.arrow-fillings")


class ArrowPairs(ListsCases):
    """What two arrows along one line say together. A deduction's detail is their two quotas."""

    techniques = (TRUE_OR_SHADED, ARROWS_AT_ODDS, ARROW_DIFFERENCE)
    case_techniques = (ONE_ARROW_FALSE,)
    pace = Pace.NEVER

    def __init__(self, puzzle: Puzzle, arrows: Sequence[Quota]) -> None:
        super().__init__(puzzle)
        self.arrows = arrows

    @cached_property
    def pairs(self) -> Batches[tuple[Bitboard, Quota, Quota]]:
        """The arrows that share a line. Those that only cross say little together."""
        return Batches(
            [
                (first.cells | second.cells | first.clues | second.clues, first, second)
                for position, first in enumerate(self.arrows, 1)
                for second in self.arrows[position:]
                if ((first.cells | first.clues) & (second.cells | second.clues)).bit_count() > 1
            ]
        )

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        blank, deductions = ~(on | off), []
        for cells, target, _, clue in self.arrows:
            is_full = clue & blank and (cells & on).bit_count() == target
            if is_full and (ahead := self.grid.beside(clue) & cells & blank):
                deductions.append(
                    self.decides(TRUE_OR_SHADED, clear=ahead, basis=cells & on, clues=clue)
                )
        for scope, first, second in self.pairs.touching(changed):
            clues = first.clues | second.clues
            if clues & on or not clues & off:
                continue
            pair = first, second
            if not (stretches := self._stretches(first, second, on, off)):
                deductions.append(
                    self.decides(
                        ARROWS_AT_ODDS, shade=clues & blank, basis=scope, clues=clues, detail=pair
                    )
                )
            if clues & blank:
                continue
            for cells, fewest, most in stretches:
                room, needed = packing(self.grid, cells & ~off, 1)
                shade = needed & blank if fewest == room else 0
                clear = cells & blank if most == (cells & on).bit_count() else 0
                if shade or clear:
                    deductions.append(
                        self.decides(
                            ARROW_DIFFERENCE,
                            shade=shade,
                            clear=clear,
                            basis=scope,
                            clues=clues,
                            cells=cells,
                            number=most,
                            detail=pair,
                        )
                    )
        return deductions

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        for scope, first, second in self.pairs.items:
            clues = first.clues | second.clues
            if not clues & (on | off) and not self._stretches(first, second, on, off):
                ways, name = one_of(clues, shaded=True), _both(first, second)
                yield Subject(ONE_ARROW_FALSE, ways, basis=scope, clues=clues, detail=name)

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.technique is TRUE_OR_SHADED:
            return found.said()
        return found.said(both=_both(*found.detail), count=found.number)

    def _stretches(
        self, first: Quota, second: Quota, on: Bitboard, off: Bitboard
    ) -> list[tuple[Bitboard, int, int]]:
        """The cells that two arrows share, and each one's own, if both arrows are true.

        Each stretch comes with the fewest and the most shaded cells that it can hold. There are
        none if the arrows cannot both be true.
        """
        free = ~(off | first.clues | second.clues)

        def bounds(cells: Bitboard) -> tuple[int, int]:
            return (cells & on).bit_count(), packing(self.grid, cells & free, 1)[0]

        shared = first.cells & second.cells
        fewest, most = bounds(shared)
        own = [(arrow.cells ^ shared, int(arrow.target)) for arrow in (first, second)]
        for cells, target in own:
            low, high = bounds(cells)
            fewest, most = max(fewest, target - high), min(most, target - low)
        if fewest > most:
            return []
        return [(shared, fewest, most), *((cells, n - most, n - fewest) for cells, n in own)]


def _both(first: Quota, second: Quota) -> Text:
    return all_of((first.subject, second.subject))


class ArrowFillings(Lister, ListsCases):
    """The ways to meet one arrow, with shading the arrow itself as one of them."""

    case_techniques = (ARROW_FILLINGS,)

    def __init__(self, puzzle: Puzzle, arrows: Sequence[Quota]) -> None:
        super().__init__(puzzle)
        self.arrows, self.limits = arrows, Limits(puzzle.grid, 1)

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        blank = ~(on | off)
        for cells, target, name, clue in self.arrows:
            if clue & on or not cells & blank:
                continue
            count = range(int(target), int(target) + 1)
            most_if_true = most - 1 if clue & blank else most
            if if_true := self.limits.fillings(cells, count, on, off | clue, most_if_true):
                ways = [(shade, clear | clue) for shade, clear in if_true]
                ways += one_of(clue & blank, shaded=True)
                if not is_a_try(ways, blank):
                    basis = cells | clue | (self.limits.view(cells) & on)
                    if clue & blank:
                        name = Say("yajikazu.undecided-arrow", arrow=name)
                    yield Subject(ARROW_FILLINGS, ways, basis=basis, clues=clue, detail=name)
