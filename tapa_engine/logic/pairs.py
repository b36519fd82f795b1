"""Two clues together, for any rule that can list its patterns."""

from functools import cached_property

from tapa_engine.board.grid import bits
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.base import Deducer, Finding, Technique
from tapa_engine.rules.patterns import ListsPatterns, Site, agreement
from tapa_engine.rules.wording import capitalised, names, outcome

SHARED_CELLS = Technique("Shared cells", 10)


class Pairs(Deducer):
    """Drops each pattern that fits none of an overlapping site's. Notes are pairs of sites."""

    difficulty = Difficulty.MEDIUM
    in_search = False

    def __init__(self, rules: list[ListsPatterns]) -> None:
        self.rules = rules

    @cached_property
    def overlaps(self) -> list[tuple[int, int, Site, Site]]:
        """The shared cells, all the cells, and the two sites, for each pair that could matter."""
        sites = sorted((site for rule in self.rules for site in rule.sites), key=_shift)
        overlaps = []
        for position, first in enumerate(sites, 1):
            scope, end = first.scope, first.scope.bit_length()
            for second in sites[position:]:
                if second[1] >= end:
                    break
                if (shared := scope & second[0]) and shared & shared - 1:
                    overlaps.append((shared, scope | second[0], first, second))
        return overlaps

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        findings: list[Finding] = []
        blank = ~(on | off)
        for shared, scope, first, second in self.overlaps:
            # Over a single blank cell, two sites say nothing that each does not say alone.
            if scope & changed and (shared := shared & blank) & shared - 1:
                decided = _together(first, second, on, off)
                if decided is None:
                    findings.append((0, 0, self, (first, second)))
                elif decided[0] or decided[1]:
                    findings.append((*decided, self, (first, second)))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        first, second = finding[3]
        needed: int = (first.scope | second.scope) & (on | off)
        for bit in bits(needed):
            fewer = needed ^ bit
            decided = _together(first, second, on & fewer, off & fewer)
            if decided is None or (wanted and (decided[0] | decided[1]) & wanted == wanted):
                needed = fewer
        return needed

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return SHARED_CELLS

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        shade, clear, _, (first, second) = finding
        grid = self.rules[0].grid
        both = capitalised(f"{self._subject(first)} and {self._subject(second)}")
        shared = names(grid, first.scope & second.scope & ~(on | off))
        if not shade | clear:
            return f"{both} cannot agree on {shared}."
        return f"{both} share {shared}. Whenever both fit, {outcome(grid, shade, clear)}."

    def focus(self, finding: Finding) -> int:
        first, second = finding[3]
        return int(first.anchor | second.anchor)

    def _subject(self, site: Site) -> str:
        return next(rule.subject(site) for rule in self.rules if site in rule.sites)


def _shift(site: Site) -> int:
    return site[1]


def _together(first: Site, second: Site, on: int, off: int) -> tuple[int, int] | None:
    """What two sites force between them, or None if they cannot both be met."""
    shared = first.scope & second.scope
    ours, theirs = first.patterns(on, off), second.patterns(on, off)
    common = {pattern & shared for pattern in ours} & {pattern & shared for pattern in theirs}
    if not common:
        return None
    blank = ~(on | off)
    our_on, our_off = agreement([p for p in ours if p & shared in common], first.scope & blank)
    their_on, their_off = agreement(
        [p for p in theirs if p & shared in common], second.scope & blank
    )
    return our_on | their_on, our_off | their_off
