"""An island holds a stated number of clues, and they say what sizes it may have."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from tapa_engine.board import naming
from tapa_engine.board.grid import (
    MAX_SIDE,
    Bit,
    Bitboard,
    Grid,
    bits,
    lowest,
    several,
    union,
)
from tapa_engine.board.puzzle import Clue, Puzzle, stated
from tapa_engine.difficulty import EASY, Difficulty
from tapa_engine.rules.connectivity.connected import pieces
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.regions.island_gaps import ISLANDS_APART, IslandGaps
from tapa_engine.rules.regions.island_shapes import IslandShapes
from tapa_engine.rules.technique import Technique, untaught
from tapa_engine.words.say import Place, Say, any_of

ISLAND_COMPLETE = Technique("regions.island-complete", EASY, order=25)
ONE_WAY_OUT = Technique("regions.one-way-out", EASY, order=47)
NO_PARTNER = untaught("regions.no-partner")
WALLED_IN = untaught("regions.walled-in")
ODD_CLUES = untaught("regions.odd-clues")

Sizes = Callable[..., Sequence[int]]
"""From an island's clues, the sizes that it may have, in rising order."""


def stated_size(clue: Clue) -> tuple[int, ...] | range:
    """The size that a clue states, or any size for a ?."""
    return stated(clue) or range(1, MAX_SIDE**2 + 1)


class Islands(Rule, GivesFeedback):
    """Each group of white cells holds `clues_each` clues, and has a size that they allow."""

    techniques = (ISLAND_COMPLETE, ONE_WAY_OUT)
    name = "island"
    about_clues = True

    def __init__(
        self,
        puzzle: Puzzle,
        sizes: Sizes,
        *,
        clues_each: int = 1,
        clueless: bool = False,
        gaps: Difficulty = Difficulty.EASY,
        pools_banned: bool = False,
    ) -> None:
        """`clueless` allows islands with no clue, of any size.

        `gaps` is the grade of the steps that keep islands apart. `pools_banned` says that another
        rule wants a white cell in every 2×2 square.
        """
        super().__init__(puzzle)
        self.sizes, self.clues_each, self.clueless, self.gaps = sizes, clues_each, clueless, gaps
        self.pools_banned = pools_banned
        self.clue_at: dict[Bit, Clue] = {
            self.grid.bit(*cell): clue
            for cell, clue in puzzle.clues
            if not isinstance(clue[0], str)
        }
        self.clues = union(self.clue_at)
        self._allowed: dict[Bitboard, Sequence[int]] = {}

    def check(self, board: FullBoard) -> Iterator[Breach]:
        grid = self.grid
        for island in pieces(set(grid.all_cells()) - board.shaded):
            clues = [
                self.clue_at[bit] for cell in island if (bit := grid.bit(*cell)) in self.clue_at
            ]
            if len(clues) != self.clues_each:
                if clues or not self.clueless:
                    named = island_name(grid, grid.mask(island))
                    said = Say("regions.wrong-clue-count", island=named, count=len(clues))
                    yield Breach(self.name, said, island)
            elif len(island) not in (sizes := self.sizes(*clues)):
                yield Breach("island size", _wrong_size(grid, grid.mask(island), sizes), island)

    def deducers(self) -> Sequence[Deducer]:
        return self, IslandGaps(self, self.gaps), IslandShapes(self)

    def allowed(self, clues: Bitboard) -> Sequence[int]:
        """The sizes for an island with these clues. With too few, those that it may yet need."""
        if clues not in self._allowed:
            self._allowed[clues] = self._sizes_for(clues)
        return self._allowed[clues]

    @cached_property
    def _cells_by_clue(self) -> dict[Clue, Bitboard]:
        cells: dict[Clue, Bitboard] = {}
        for bit, clue in self.clue_at.items():
            cells[clue] = cells.get(clue, 0) | bit
        return cells

    def _sizes_for(self, clues: Bitboard) -> Sequence[int]:
        if clues.bit_count() > self.clues_each:
            return ()
        if clues.bit_count() == self.clues_each:
            return self.sizes(*(self.clue_at[clue] for clue in bits(clues)))
        if not clues:
            return range(1, self.grid.rows * self.grid.cols + 1)
        return self._sizes_with_a_partner(clues)

    def _sizes_with_a_partner(self, clue: Bit) -> Sequence[int]:
        """The range of sizes that a clue could have with any other that is near enough."""
        grid, own, options = self.grid, self.clue_at[clue], []
        within = [clue]  # By a number of steps, the cells that are no further away.
        for partner, cells in self._cells_by_clue.items():
            if sizes := self.sizes(own, partner):
                steps = min(sizes[-1] - 1, grid.rows + grid.cols)
                while len(within) <= steps and not within[-1] & cells & ~clue:
                    within.append(within[-1] | grid.beside(within[-1]))
                if within[min(steps, len(within) - 1)] & cells & ~clue:
                    options.append(sizes)
        if not options:
            return ()
        return range(min(sizes[0] for sizes in options), max(sizes[-1] for sizes in options) + 1)

    def near(self, off: Bitboard, changed: Bitboard) -> Iterator[Bitboard]:
        """The islands that a change has touched."""
        grid, stride = self.grid, self.grid.stride
        if self.clueless and changed < 0:
            seeds = off & self.clues
        else:
            seeds = off & (changed | grid.beside(changed & grid.cells))
        while seeds:
            # `grid.flood`, written out for speed.
            island = front = seeds & -seeds
            while front := (
                ((front << 1) | (front >> 1) | (front << stride) | (front >> stride))
                & off
                & ~island
            ):
                island |= front
            seeds &= ~island
            if island & self.clues or not self.clueless:
                yield island

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        if self.clues.bit_count() % self.clues_each:
            return [self.contradiction(ODD_CLUES)]
        return [found for island in self.near(off, changed) if (found := self._judge(island, on))]

    def _judge(self, island: Bitboard, on: Bitboard) -> Deduction | None:
        clues, size = island & self.clues, island.bit_count()
        allowed, has_its_clues = self.allowed(clues), clues.bit_count() == self.clues_each
        shore = self.grid.beside(island) & ~island
        exits = shore & ~on
        if not allowed and several(clues):
            return self.contradiction(ISLANDS_APART, basis=island, clues=clues)
        if not allowed:
            return self.contradiction(NO_PARTNER, basis=island, clues=clues)
        if size > allowed[-1]:
            return self.contradiction(ISLAND_COMPLETE, basis=island, clues=clues)
        if has_its_clues and size == allowed[-1]:
            if not exits:
                return None
            return self.decides(
                ISLAND_COMPLETE, shade=exits, basis=island, clues=clues, number=size
            )
        if exits.bit_count() > 1 or (has_its_clues and size in allowed):
            return None
        basis, first = island | (shore & on), lowest(clues or island)
        return self.decides(ONE_WAY_OUT, clear=exits, basis=basis, clues=clues, cells=first)

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.technique not in (ONE_WAY_OUT, WALLED_IN):
            return found.said()
        if not found.clues:
            return ONE_WAY_OUT.entry("to-a-clue" if found.clear else "none-to-a-clue")
        if found.clues.bit_count() < self.clues_each:
            return ONE_WAY_OUT.entry("to-a-partner" if found.clear else "none-to-a-partner")
        return found.said(sizes=_sizes_named(self.allowed(found.clues)))

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        """A clue is met once shading encloses its island, with or without dots."""
        grid, met = self.grid, 0
        for area in grid.groups(grid.cells & ~on):
            clues = area & self.clues
            if clues.bit_count() == self.clues_each and area.bit_count() in self.allowed(clues):
                met |= clues
        return Progress(met, self.clues & ~met)

    def faults(self, plain: Sequence[Deducer], on: Bitboard, off: Bitboard) -> Iterator[Deduction]:
        """Shading may also wall a clue in too tightly, with no dot to show it."""
        grid, reported = self.grid, 0
        for found in super().faults(plain, on, off):
            reported |= found.clues
            yield found
        for area in grid.groups(grid.flood(self.clues & ~reported & ~on, grid.cells & ~on)):
            clues, size, fence = area & self.clues, area.bit_count(), grid.beside(area) & on
            if clues.bit_count() < self.clues_each:
                yield self.contradiction(NO_PARTNER, basis=fence, clues=clues)
            elif (allowed := self.allowed(clues)) and size < allowed[0]:
                yield self.contradiction(WALLED_IN, basis=fence, clues=clues, number=size)


def island_name(grid: Grid, island: Bitboard) -> Place:
    """An island as a noun: "the island at R2C5", or "the tinted island"."""
    return Place("regions.island", island, at=naming.names(grid, lowest(island)))


def _wrong_size(grid: Grid, island: Bitboard, sizes: Sequence[int]) -> Say:
    named, count = island_name(grid, island), island.bit_count()
    if not sizes:
        return Say("regions.no-size", island=named, count=count)
    return Say("regions.wrong-size", island=named, count=count, sizes=_sizes_named(sizes))


def _sizes_named(sizes: Sequence[int]) -> Say:
    if len(sizes) > 2 and isinstance(sizes, range):
        return Say("regions.size-range", least=sizes[0], most=sizes[-1])
    return Say("regions.sizes", sizes=any_of(dict.fromkeys(sizes)))
