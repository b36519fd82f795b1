"""Two clues together, for any rule that can list its patterns."""

from collections.abc import Callable, Iterable
from functools import cached_property

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, bits, several
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.placements.patterns import Site, agreement
from tapa_engine.rules.protocol import Deducer, Deduction, Pace, Pattern
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

SHARED_CELLS = Technique("placements.shared-cells", MEDIUM, order=10)


class SharedCells(Deducer):
    """Two sites that overlap keep only the patterns that agree on the cells that they share.

    A deduction's detail is the two sites.
    """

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
                shared = scope & second.scope
                if shared and several(shared):
                    overlaps.append((shared, scope | second.scope, first, second))
        return overlaps

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions = []
        blank = ~(on | off)
        for shared, scope, first, second in self.overlaps:
            if not scope & changed:
                continue
            shared &= blank
            # Over a single blank cell, two sites say nothing that each does not say alone.
            if not shared & (shared - 1):  # Not `several`, inlined.
                continue
            forced = _together(first, second, on, off)
            if forced != (0, 0):
                shade, clear = forced or (0, 0)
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
            forced = _together(first, second, on & fewer, off & fewer)
            if forced is None or (wanted and not wanted & ~(forced[0] | forced[1])):
                needed = fewer
        return needed

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        first, second = (site.subject for site in found.detail)
        both = naming.both(self.puzzle, first, second, found.clues, 0)
        if found.decided == found.cells:
            return SHARED_CELLS.entry("all-decided", both=both)
        return found.said(both=both)


def _together(first: Site, second: Site, on: Bitboard, off: Bitboard) -> Pattern | None:
    """What two sites force between them, or None if they cannot both be met.

    Each pattern decides all of its site, and the second site is the later on the board.
    """
    gap = second.shift - first.shift
    shared = (first.scope & second.scope) >> second.shift
    ours, theirs = first.fit(on, off).patterns, second.fit(on, off).patterns
    common = {(shade >> gap) & shared for shade, _ in ours} & {
        shade & shared for shade, _ in theirs
    }
    if not common:
        return None
    our_on, our_off = agreement([p for p in ours if (p[0] >> gap) & shared in common], -1)
    their_on, their_off = agreement([p for p in theirs if p[0] & shared in common], -1)
    shade = (our_on | (their_on << gap)) << first.shift
    clear = (our_off | (their_off << gap)) << first.shift
    blank = ~(on | off)
    return shade & blank, clear & blank
