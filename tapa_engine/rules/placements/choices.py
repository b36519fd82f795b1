"""Answers that are made of options: symbols, stitches, moves, bars.

An option is a variable in a further layer. It *covers* some cells, and a cell is shaded exactly
when a chosen option covers it. Options come in *groups*, and one of each group is chosen.
"""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tapa_engine.board import naming
from tapa_engine.board.grid import Bit, Bitboard, bits, lowest, union
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.highlights import Highlights
from tapa_engine.rules.options import HasOptions
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.protocol import Deducer, Deduction, Rule
from tapa_engine.rules.technique import Technique, by_cases, untaught
from tapa_engine.words.say import Say, Text

CLASH = untaught("placements.clash")
GIVEN = untaught("placements.given")
ALWAYS_COVERED = Technique("placements.always-covered", EASY, order=22)
EACH_OPTION = by_cases("placements.each-in-turn")


class Group(NamedTuple):
    """Options of which exactly one is chosen."""

    options: Bitboard
    clues: Bitboard
    subject: Text
    """How a sentence names what is being placed: "the bar at R2C3"."""


class Choices(Rule, ListsCases, Highlights, GivesFeedback, HasOptions):
    """A rule that chooses one option of each group, and shades just the cells that they cover."""

    about_clues = True
    only_option: Technique | None = None
    """For a group with one option left. Its `detail` is the group's subject."""
    no_cover: Technique
    """For cells that no option is left to cover. Its step has their `count`."""
    only_cover: Technique
    """For a shaded cell that one option is left to cover."""
    options_overlap = False
    """Whether two options of one group can cover the same cell."""

    def __init__(self, puzzle: Puzzle, options: Bitboard, groups: Sequence[Group]) -> None:
        super().__init__(puzzle)
        self.layers = options
        self.groups = Batches(groups)
        self.techniques = (self.only_cover, self.no_cover)
        if self.only_option:
            if self.options_overlap:
                self.techniques = (ALWAYS_COVERED, *self.techniques)
            self.techniques = (self.only_option, *self.techniques)
            self.case_techniques = (EACH_OPTION,)

    @abstractmethod
    def cover(self, options: Bitboard) -> Bitboard:
        """The cells that any of the options covers."""

    @abstractmethod
    def covering(self, cells: Bitboard) -> Bitboard:
        """The options that cover any of the cells."""

    def rivals(self, option: Bit) -> Bitboard:
        """The options that cannot be chosen together with this one."""
        rivals = self.covering(self.cover(option))
        for group in self.groups.touching(option):
            rivals |= group.options
        return rivals & ~option

    def clash(self, first: Bit, second: Bit) -> Say:
        """The sentence that says why two rivals cannot both be chosen."""
        return CLASH.entry(
            "broken", one=self.statement(first, True), another=self.statement(second, True)
        )

    def deducers(self) -> Sequence[Deducer]:
        return Bookkeeping(self), self

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        deductions: list[Deduction] = []
        for options, clues, subject in self.groups.touching(changed):
            if options & on:
                continue
            live = options & ~off
            if not live & (live - 1):  # Not `several`, inlined.
                assert self.only_option
                deductions.append(
                    self.decides(
                        self.only_option, shade=live, basis=options, clues=clues, detail=subject
                    )
                )
            elif self.options_overlap and (common := self._common_cover(live) & ~(on | off)):
                deductions.append(
                    self.decides(
                        ALWAYS_COVERED, shade=common, basis=options, clues=clues, detail=subject
                    )
                )
        live = self.layers & ~off
        uncovered = grid.cells & ~off & ~self.cover(live)
        for cells in grid.groups(uncovered) if uncovered else ():
            if stuck := cells & on:
                deductions.append(self.contradiction(self.no_cover, cells=lowest(stuck)))
            else:
                deductions.append(self.decides(self.no_cover, clear=cells, cells=cells))
        for cell in bits(on & grid.cells & ~self.cover(on & self.layers)):
            options = self.covering(cell)
            if (options & live).bit_count() == 1:
                deductions.append(
                    self.decides(
                        self.only_cover, shade=options & live, basis=cell | options, cells=cell
                    )
                )
        return deductions

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(count=found.decided.bit_count())

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        for options, clues, name in self.groups.items:
            if not options & on and 1 < (live := options & ~off).bit_count() <= most:
                yield Subject(
                    EACH_OPTION, one_of(live, shaded=True), basis=options, clues=clues, detail=name
                )

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        if found.technique is self.no_cover:
            return self.covering(wanted) if wanted else found.cells | self.covering(found.cells)
        return found.basis & (on | off)

    def evidence(self, reason: Bitboard, on: Bitboard, off: Bitboard) -> Bitboard:
        """An option that is ruled out leaves no mark, so the mark that rules it out stands in."""
        cells = (reason & self.grid.cells) | self.cover(reason & on & self.layers)
        ruled_out = reason & off & self.layers
        for option in bits(ruled_out):
            cells |= self._obstacle(option, on, off)
        if cells & ~reason:
            return cells
        # Failing that, the options were struck out one by one, and that shows where they lie.
        return cells | self.cover(ruled_out)

    def _obstacle(self, option: Bit, on: Bitboard, off: Bitboard) -> Bitboard:
        """A white cell in an option's way, or else the cells of a chosen rival."""
        cover = self.cover(option)
        if white := cover & off:
            return lowest(white)
        rivals = self.rivals(option) & on
        overlapping = rivals & self.covering(cover)
        return self.cover(lowest(overlapping or rivals))

    def area(self, about: Deduction | Subject) -> Bitboard:
        """A group with no clue to ring is shown by its cells."""
        is_of_group = about.technique in (self.only_option, ALWAYS_COVERED, EACH_OPTION)
        return self.home(about.basis) if is_of_group and not about.clues else super().area(about)

    def home(self, options: Bitboard) -> Bitboard:
        """The cells that a group belongs to."""
        return self.cover(options)

    def near_misses(self, found: Deduction) -> Bitboard:
        """The clues that once had a way to the cells, or else the nearest."""
        if found.technique is not self.no_cover:
            return 0
        cells, groups = found.clear or found.cells, self.groups
        had_a_way = union(group.clues for group in groups.touching(self.covering(cells)))
        return had_a_way or self.nearest(cells, union(group.clues for group in groups.items))

    def nearest(self, cells: Bitboard, clues: Bitboard) -> Bitboard:
        """The clues that come closest to some cells."""
        while clues and not cells & clues:
            cells |= self.grid.beside(cells)
        return cells & clues

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        return Progress(union(clues for options, clues, _ in self.groups.items if options & on))

    def _common_cover(self, options: Bitboard) -> Bitboard:
        """The cells that every one of the options covers."""
        common = self.grid.cells
        while options and common:
            option = options & -options  # `lowest`, inlined.
            common &= self.cover(option)
            options ^= option
        return common


class Bookkeeping(Highlights):
    """A chosen option shades its cells and rules out its rivals; a white cell rules out options."""

    techniques = (CLASH,)
    goes_without_saying = True

    def __init__(self, rule: Choices) -> None:
        super().__init__(rule.puzzle)
        self.rule = rule

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        rule, grid = self.rule, self.grid
        deductions: list[Deduction] = []
        if lost := rule.given.on & off:
            given = lowest(lost)
            deductions.append(self.contradiction(GIVEN, basis=given, clues=grid.flattened(given)))
        blocked = rule.covering(off & changed & grid.cells)
        for option in bits(on & rule.layers & (changed | blocked)):
            cover, rivals = rule.cover(option), rule.rivals(option)
            if clashing := (rivals & on) or (cover & off):
                clash = lowest(clashing)
                # Two rivals report their clash once.
                if not clash & changed & rule.layers or clash > option:
                    deductions.append(self._clash(option, clash))
            elif cover & ~on or rivals & ~off:
                deductions.append(
                    self.decides(CLASH, shade=cover & ~on, clear=rivals & ~off, basis=option)
                )
        if blocked := blocked & ~(on | off):
            deductions.append(self.decides(CLASH, clear=blocked))
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        basis = found.basis
        if not basis:
            for option in bits(wanted):
                basis |= lowest(self.rule.cover(option) & off)
        return basis

    def evidence(self, reason: Bitboard, on: Bitboard, off: Bitboard) -> Bitboard:
        return self.rule.evidence(reason, on, off)

    def _clash(self, option: Bit, other: Bit) -> Deduction:
        """The contradiction between a chosen option and a rival, or a white cell under it."""
        rule, both = self.rule, option | other
        clues = union(group.clues for group in rule.groups.touching(both & rule.layers))
        givens = self.grid.flattened(both & rule.layers & rule.given.on)
        return self.contradiction(CLASH, basis=both, clues=clues | givens)

    def culprits(self, found: Deduction, on: Bitboard, off: Bitboard) -> Bitboard:
        return found.basis | self.rule.cover(found.basis & self.rule.layers)

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        options, white = found.basis & self.rule.layers, found.basis & self.grid.cells
        if options.bit_count() == 2:
            return self.rule.clash(*bits(options))
        if found.is_contradiction and found.technique is CLASH:
            chosen = self.rule.statement(options, True)
            blocked = naming.colours(self.grid, Marks(off=white))
            return CLASH.entry("broken", one=chosen, another=blocked)
        return found.said()
