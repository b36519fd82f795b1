"""Two clues together, for any rule that can list its patterns."""

from collections.abc import Callable, Iterable
from functools import cached_property

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.placements.patterns import Site, agreement
from tapa_engine.rules.protocol import Deducer, Deduction, Pace, Pattern
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import listed
from tapa_engine.words.say import Say

SHARED_CELLS = Technique("placements.shared-cells", MEDIUM, order=10)


class SharedCells(Deducer):
    """Drops each pattern that fits none of an overlapping site's. A detail is the two sites."""

    techniques = (SHARED_CELLS,)
    pace = Pace.NEVER

    def __init__(self, puzzle: Puzzle, sites: Callable[[], Iterable[Site]]) -> None:
        super().__init__(puzzle)
        self._sites = sites

    @cached_property
    def overlaps(self) -> list[tuple[Bitboard, Bitboard, Site, Site]]:
        """The shared cells, all the cells, and the two sites, for each pair that could matter."""
        sites = sorted(self._sites(), key=lambda site: site.shift)
        overlaps = []
        for position, first in enumerate(sites, 1):
            scope, end = first.scope, first.scope.bit_length()
            for second in sites[position:]:
                if second.shift >= end:
                    break
                if (shared := scope & second.scope) and shared & shared - 1:
                    overlaps.append((shared, scope | second.scope, first, second))
        return overlaps

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions = []
        blank = ~(on | off)
        for shared, scope, first, second in self.overlaps:
            # Over a single blank cell, two sites say nothing that each does not say alone.
            if scope & changed and (shared := shared & blank) & shared - 1:
                decided = _together(first, second, on, off)
                if decided != (0, 0):
                    shade, clear = decided or (0, 0)
                    deductions.append(
                        self.decides(
                            SHARED_CELLS,
                            shade=shade,
                            clear=clear,
                            basis=scope,
                            clues=first.clue | second.clue,
                            cells=shared,
                            detail=(first, second),
                        )
                    )
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        first, second = found.detail
        needed = found.basis & (on | off)
        for bit in bits(needed):
            fewer = needed ^ bit
            decided = _together(first, second, on & fewer, off & fewer)
            if decided is None or (wanted and sum(decided) & wanted == wanted):
                needed = fewer
        return needed

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(
            both=listed([site.subject for site in found.detail]),
            shared=naming.cells(self.grid, found.cells),
        )


def _together(first: Site, second: Site, on: Bitboard, off: Bitboard) -> Pattern | None:
    """What two sites force between them, or None if they cannot both be met.

    Each pattern decides all of its site, and the second site is the later on the board.
    """
    gap = second.shift - first.shift
    shared = (first.scope & second.scope) >> second.shift
    ours, theirs = first.fit(on, off).patterns, second.fit(on, off).patterns
    common = {shade >> gap & shared for shade, _ in ours} & {shade & shared for shade, _ in theirs}
    if not common:
        return None
    our_on, our_off = agreement([p for p in ours if p[0] >> gap & shared in common], -1)
    their_on, their_off = agreement([p for p in theirs if p[0] & shared in common], -1)
    shift, blank = first.shift, ~(on | off)
    return (our_on | their_on << gap) << shift & blank, (
        our_off | their_off << gap
    ) << shift & blank
