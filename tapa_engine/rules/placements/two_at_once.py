"""The cases of two neighbouring clues or rooms, taken together."""

from collections.abc import Iterator
from itertools import combinations

from tapa_engine.board.grid import Bitboard
from tapa_engine.rules.placements.listing import FEW_CASES, Lister, is_a_try
from tapa_engine.rules.protocol import Deducer, Pattern, Subject
from tapa_engine.rules.technique import by_cases

TWO_AT_ONCE = by_cases(
    "Two at once",
    "Neighbours with few ways each have fewer still together. Picture both at once, drop the ways "
    "that break a rule, and see what the rest agree on.",
    "Taken together, {detail} can go {count}",
)
MOST_EACH = 10
MOST_TOGETHER = 24


class TwoAtOnce(Lister):
    """The detail of each of the source's subjects must be its name."""

    case_techniques = (TWO_AT_ONCE,)

    def __init__(self, source: Deducer) -> None:
        super().__init__(source.puzzle)
        self.source = source

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        if most <= FEW_CASES:
            return
        grid, blank = self.grid, ~(on | off)
        singles = []
        for subject in self.source.subjects(on, off, MOST_EACH):
            scope = 0
            for shade, clear in subject.candidates:
                scope |= shade | clear
            cells = grid.flattened(scope & blank)
            if subject.technique == self.source.case_techniques[0]:
                singles.append((subject, cells, grid.around(cells)))
        for (first, _, near), (second, cells, _) in combinations(singles, 2):
            if near & cells:
                both = _compatible(first, second)
                if 0 < len(both) <= min(most, MOST_TOGETHER) and not is_a_try(both, blank):
                    about = first.basis | second.basis, first.clues | second.clues
                    named = f"{first.detail} and {second.detail}"
                    yield Subject(TWO_AT_ONCE, both, *about, first.cells | second.cells, named)


def _compatible(first: Subject, second: Subject) -> list[Pattern]:
    return [
        (on | other_on, off | other_off)
        for on, off in first.candidates
        for other_on, other_off in second.candidates
        if not (on & other_off or off & other_on)
    ]
