"""Rules under which each clue allows a short list of patterns in the cells near it."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from tapa_engine.board.grid import Grid, bits
from tapa_engine.rules.base import Finding, Progress, Rule
from tapa_engine.rules.wording import capitalised, outcome


class Fit(NamedTuple):
    """What the patterns that fit some marks agree on among the blank cells, and those patterns."""

    on: int
    off: int
    patterns: tuple[int, ...]


class PatternTable(dict[int, Fit]):
    """Patterns over a window of cells, wherever it lies, memoised on `on | off << span`."""

    def __init__(self, window: int, patterns: Sequence[int]) -> None:
        self.window = window
        self.span = window.bit_length()
        self.patterns = patterns

    def __missing__(self, key: int) -> Fit:
        on = key & self.window
        known = on | key >> self.span
        fitting = tuple([pattern for pattern in self.patterns if pattern & known == on])
        fit = self[key] = Fit(*agreement(fitting, self.window & ~known), fitting)
        return fit


def agreement(patterns: Sequence[int], blank: int) -> tuple[int, int]:
    """The blank cells that are on in every pattern, and those that are off in every pattern."""
    if not patterns:
        return 0, 0
    always, ever = blank, 0
    for pattern in patterns:
        always &= pattern
        ever |= pattern
    return always, blank & ~ever


class Site(NamedTuple):
    """A pattern table laid on the board: `scope` is its window, moved up by `shift` bits."""

    scope: int
    shift: int
    table: PatternTable
    anchor: int

    def fit(self, on: int, off: int) -> Fit:
        scope, shift, table, _ = self
        return table[(on & scope) >> shift | (off & scope) >> shift << table.span]

    def patterns(self, on: int, off: int) -> list[int]:
        """The patterns that fit the marks, in board positions."""
        shift = self.shift
        return [pattern << shift for pattern in self.fit(on, off).patterns]


class ListsPatterns(Rule):
    """A rule whose clues can be weighed two at a time, against each other or another rule's."""

    grid: Grid
    in_pairs = True

    @property
    @abstractmethod
    def sites(self) -> list[Site]: ...

    @abstractmethod
    def subject(self, site: Site) -> str:
        """How a sentence names a site: "the 1 5 at R2C3"."""


class PatternRule(ListsPatterns):
    """Deduces from the lists alone. A finding's note is its site."""

    def __init__(self, grid: Grid, sites: list[Site]) -> None:
        self.grid = grid
        self._sites = sites

    @property
    def sites(self) -> list[Site]:
        return self._sites

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        findings: list[Finding] = []
        for site in self._sites:
            if site[0] & changed or changed < 0:
                # Site.fit, inlined: this is the hottest loop of the engine.
                scope, shift, table, _ = site
                key = (on & scope) >> shift | (off & scope) >> shift << table.span
                shade, clear, left = table[key]
                if shade or clear or not left:
                    findings.append((shade << shift, clear << shift, self, site))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        scope, shift, table, _ = finding[3]
        wanted >>= shift
        on, off = (on & scope) >> shift, (off & scope) >> shift
        needed: int = on | off
        for bit in bits(needed):
            fewer = needed ^ bit
            shade, clear, left = table[on & fewer | (off & fewer) << table.span]
            if (shade | clear) & wanted == wanted if wanted else not left:
                needed = fewer
        return int(needed << shift)

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        shade, clear, _, site = finding
        subject = capitalised(self.subject(site))
        fit = site.fit(on, off)
        ways = len(fit.patterns)
        result = outcome(self.grid, shade, clear)
        if not ways:
            return f"{subject} cannot be met."
        if ways > 1:
            every = "both" if ways == 2 else "all of them"
            return f"{subject} fits in {ways} ways, and in {every} {result}."
        if fit.on:
            return f"{subject} fits in only one way: {result}."
        return f"{subject} needs no more shading, so {result}."

    def focus(self, finding: Finding) -> int:
        site: Site = finding[3]
        return site.anchor

    def progress(self, on: int, off: int) -> Progress:
        met = pending = 0
        for site in self.sites:
            if site.scope & ~(on | off):
                pending |= site.anchor
            else:
                met |= site.anchor
        return Progress(met, pending)
