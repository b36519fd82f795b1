"""Clues and rooms that can list their patterns: what each shades, and what it needs white."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, highest, lowest, union
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.placements.listing import is_a_try
from tapa_engine.rules.protocol import Deduction, Pattern
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.words.say import Text

MOST_REMEMBERED = 8192
"""Enough for every state of eight cells."""

CLUE_PATTERNS = by_cases("placements.clue-patterns")


class Fit(NamedTuple):
    """What the patterns that fit some marks agree on among the blank cells, and those patterns."""

    on: Bitboard
    off: Bitboard
    patterns: Sequence[Pattern]


class PatternTable(dict[int, Fit]):
    """Patterns over a window of cells, wherever it lies, memoised on `on | off << span`."""

    def __init__(self, window: Bitboard, patterns: Sequence[Pattern]) -> None:
        self.window = window
        self.span = window.bit_length()
        self.patterns = patterns

    @classmethod
    def of_shadings(cls, window: Bitboard, shadings: Iterable[Bitboard]) -> "PatternTable":
        """A table whose patterns each decide the whole window."""
        return cls(window, [(shading, window ^ shading) for shading in shadings])

    def __missing__(self, key: int) -> Fit:
        on, off = key & self.window, key >> self.span
        fitting = [p for p in self.patterns if not (p[0] & off or p[1] & on)]
        if len(self) > MOST_REMEMBERED:
            self.clear()
        fit = self[key] = Fit(*agreement(fitting, self.window & ~(on | off)), fitting)
        return fit


def agreement(patterns: Sequence[Pattern], blank: Bitboard) -> Pattern:
    """The blank cells that are on in every pattern, and those that are off in every pattern."""
    shade = clear = blank if patterns else 0
    for on, off in patterns:
        shade &= on
        clear &= off
    return shade, clear


def refuting(patterns: Iterable[Pattern], on: Bitboard, off: Bitboard, wanted: Pattern) -> Bitboard:
    """Just enough marks to rule out each pattern that lacks what is wanted; with none, all."""
    shade, clear = wanted
    clashes = [
        (needs_on & off) | (needs_off & on)
        for needs_on, needs_off in patterns
        if (shade & ~needs_on) or (clear & ~needs_off) or not (shade or clear)
    ]
    needed = 0
    for clash in sorted(clashes):
        if not clash & needed:
            needed |= highest(clash)
    return needed


class Site(NamedTuple):
    """A pattern table laid on the board: `scope` is its window, moved up by `shift` bits."""

    scope: Bitboard
    shift: int
    table: PatternTable
    clue: Bitboard
    technique: Technique
    subject: Text = ""
    """How a sentence names it: "the 1 5 at R2C3"."""

    @classmethod
    def of(cls, patterns: Sequence[Pattern], clue: Bitboard, technique: Technique) -> "Site":
        """The site of some patterns that are given in board positions."""
        scope = union(on | off for on, off in patterns)
        shift = max(0, lowest(scope).bit_length() - 1)
        table = PatternTable(scope >> shift, [(on >> shift, off >> shift) for on, off in patterns])
        return cls(scope, shift, table, clue, technique)

    def fit(self, on: Bitboard, off: Bitboard) -> Fit:
        """What fits the marks, in the table's own positions."""
        scope, shift, table = self.scope, self.shift, self.table
        return table[((on & scope) >> shift) | ((off & scope) >> shift << table.span)]

    def patterns(self, on: Bitboard, off: Bitboard) -> list[Pattern]:
        """The patterns that fit the marks, in board positions."""
        shift = self.shift
        return [(shade << shift, clear << shift) for shade, clear in self.fit(on, off).patterns]


class Patterns(ListsCases):
    """A deducer of what all the patterns that still fit a site agree on.

    A deduction's detail is its site.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        sites: Iterable[Site],
        *techniques: Technique,
        cases: Technique = CLUE_PATTERNS,
    ) -> None:
        super().__init__(puzzle)
        self._unlisted = sites
        self.techniques, self.case_techniques = techniques, (cases,)

    @cached_property
    def sites(self) -> list[Site]:
        """The sites, listed on first use, since that may cost more than a whole solve."""
        return list(self._unlisted)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions = []
        for site in self.sites:
            if site[0] & changed or changed < 0:
                # Site.fit, inlined: this is the hottest loop of the engine.
                scope, shift, table, clue, technique, _ = site
                key = ((on & scope) >> shift) | ((off & scope) >> shift << table.span)
                shade, clear, left = table[key]
                if shade or clear or not left:
                    deductions.append(
                        self.decides(
                            technique,
                            shade=shade << shift,
                            clear=clear << shift,
                            clues=clue,
                            number=len(left),
                            detail=site,
                        )
                    )
        return deductions

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        for site in self.sites:
            if site.scope & ~(on | off) and 1 < len(site.fit(on, off).patterns) <= most:
                technique, patterns = self.case_techniques[0], site.patterns(on, off)
                if not is_a_try(patterns, ~(on | off)):
                    yield Subject(
                        technique, patterns, basis=site.scope, clues=site.clue, detail=site.subject
                    )

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        site: Site = found.detail
        scope, shift = site.scope, site.shift
        on, off = (on & scope) >> shift, (off & scope) >> shift
        part = (found.shade & wanted) >> shift, (found.clear & wanted) >> shift
        return refuting(site.table.patterns, on, off, part) << shift
