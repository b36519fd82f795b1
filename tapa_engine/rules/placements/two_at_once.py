"""The cases of two neighbouring clues or rooms, taken together."""

from collections.abc import Callable, Iterator
from itertools import combinations

from tapa_engine.board.grid import Bitboard, bits, union
from tapa_engine.board.naming import both
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.placements.listing import FEW_CASES, Lister, is_a_try, one_of
from tapa_engine.rules.protocol import Pattern
from tapa_engine.rules.technique import Technique, by_cases

TWO_AT_ONCE = by_cases("placements.two-at-once")
ONE_OR_BOTH = by_cases("placements.one-or-both")
MOST_EACH = 10
MOST_TOGETHER = 24


class TwoAtOnce(Lister, ListsCases):
    """The ways in which two neighbouring subjects can go together.

    The detail of each of the source's subjects must be its name.
    """

    case_techniques = (TWO_AT_ONCE,)

    def __init__(
        self, source: ListsCases, cover: Callable[[Bitboard], Bitboard] | None = None
    ) -> None:
        """`cover` gives the cells that some options take, if the candidates are options."""
        super().__init__(source.puzzle)
        self.source, self.cover = source, cover or self.grid.flattened

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        if most <= FEW_CASES:
            return
        grid, blank = self.grid, ~(on | off)
        singles = []
        for subject in self.source.subjects(on, off, MOST_EACH):
            scope = 0
            for shade, clear in subject.candidates:
                scope |= shade | clear
            cells = self.cover(scope & blank)
            if subject.technique == self.source.case_techniques[0]:
                singles.append((subject, cells, grid.around(cells)))
        for (first, _, near), (second, cells, _) in combinations(singles, 2):
            if near & cells:
                ways = _compatible(first, second)
                if 0 < len(ways) <= min(most, MOST_TOGETHER) and not is_a_try(ways, blank):
                    yield _joint(self.puzzle, TWO_AT_ONCE, ways, first, second)


class SharedChoice(Lister, ListsCases):
    """The ways to meet two needs that share a cell: with that cell, or with one cell each.

    Each of the source's subjects needs one of some cells shaded, and has its name as its detail.
    """

    case_techniques = (ONE_OR_BOTH,)

    def __init__(self, source: ListsCases) -> None:
        super().__init__(source.puzzle)
        self.source = source

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        if most <= FEW_CASES:
            return
        needs = {
            union(shade for shade, _ in subject.candidates): subject
            for subject in self.source.subjects(on, off, 3)
        }
        for (ours, first), (theirs, second) in combinations(needs.items(), 2):
            if (shared := ours & theirs) and ours != shared != theirs:
                apart = [(a | b, 0) for a in bits(ours ^ shared) for b in bits(theirs ^ shared)]
                ways = one_of(shared, shaded=True) + apart
                yield _joint(self.puzzle, ONE_OR_BOTH, ways, first, second)


def _joint(
    puzzle: Puzzle, technique: Technique, ways: list[Pattern], first: Subject, second: Subject
) -> Subject:
    clues, cells = first.clues | second.clues, first.cells | second.cells
    return Subject(
        technique,
        ways,
        basis=first.basis | second.basis,
        clues=clues,
        cells=cells,
        detail=both(puzzle, first.detail, second.detail, clues, cells),
    )


def _compatible(first: Subject, second: Subject) -> list[Pattern]:
    return [
        (on | other_on, off | other_off)
        for on, off in first.candidates
        for other_on, other_off in second.candidates
        if not (on & other_off or off & other_on)
    ]
