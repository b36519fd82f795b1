"""An island holds a stated number of clues, and they say what sizes it may have."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from tapa_engine.board.grid import MAX_SIDE, Bitboard, bits, lowest
from tapa_engine.board.puzzle import Clue, Puzzle, stated
from tapa_engine.difficulty import EASY, Difficulty
from tapa_engine.rules.connectivity.connected import pieces
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.regions.island_shapes import IslandShapes
from tapa_engine.rules.technique import Technique, untaught
from tapa_engine.wording import cell_name, counted, listed

_SHARING = "The clues at {at} cannot share an island."
_TOO_LARGE = "The island at {at} has too many cells."
ISLAND_COMPLETE = Technique("regions.island-complete", EASY, order=25)
ONE_WAY_OUT = Technique("regions.one-way-out", EASY, order=47)
ISLANDS_APART = Technique("regions.islands-apart", EASY, order=26)
ISLAND_TOO_LARGE = Technique("regions.island-too-large", EASY, order=27)
NO_PARTNER = untaught("regions.no-partner")
WALLED_IN = untaught("regions.walled-in")
ODD_CLUES = untaught("regions.odd-clues")

Sizes = Callable[..., Sequence[int]]
"""From an island's clues, the sizes that it may have, in rising order."""


def stated_size(clue: Clue) -> tuple[int, ...] | range:
    """A ? allows any size."""
    return stated(clue) or range(1, MAX_SIDE**2 + 1)


class Islands(Rule, GivesFeedback):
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
        """`clueless` islands are free if they are allowed. `gaps` grades "Islands apart"."""
        super().__init__(puzzle)
        self.sizes, self.clues_each, self.clueless, self.gaps = sizes, clues_each, clueless, gaps
        self.pools_banned = pools_banned
        self.clue_at: dict[int, Clue] = {
            self.grid.bit(*cell): clue
            for cell, clue in puzzle.clues
            if not isinstance(clue[0], str)
        }
        self.clues = sum(self.clue_at)
        self._allowed: dict[int, Sequence[int]] = {}

    def check(self, board: FullBoard) -> Iterator[Breach]:
        grid = self.grid
        for island in pieces(set(grid.all_cells()) - board.shaded):
            clues = [
                self.clue_at[bit] for cell in island if (bit := grid.bit(*cell)) in self.clue_at
            ]
            subject = f"The island at {cell_name(island[0])}"
            if len(clues) != self.clues_each:
                if clues or not self.clueless:
                    yield Breach(self.name, f"{subject} has {counted(len(clues), 'clue')}.", island)
            elif len(island) not in self.sizes(*clues):
                need = _need(self.sizes(*clues))
                message = f"{subject} has {counted(len(island), 'cell')}, but {need}."
                yield Breach("island size", message, island)

    def deducers(self) -> Sequence[Deducer]:
        return self, IslandGaps(self), IslandShapes(self)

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
        if clues.bit_count() >= self.clues_each:
            full = clues.bit_count() == self.clues_each
            return self.sizes(*map(self.clue_at.get, bits(clues))) if full else ()
        if not clues:
            return range(1, self.grid.rows * self.grid.cols + 1)
        grid, own, options, within = self.grid, self.clue_at[clues], [], [clues]
        for partner, cells in self._cells_by_clue.items():
            if sizes := self.sizes(own, partner):
                steps = min(sizes[-1] - 1, grid.rows + grid.cols)
                while len(within) <= steps and not within[-1] & cells & ~clues:
                    within.append(within[-1] | grid.beside(within[-1]))
                if within[min(steps, len(within) - 1)] & cells & ~clues:
                    options.append(sizes)
        if not options:
            return ()
        return range(min(sizes[0] for sizes in options), max(sizes[-1] for sizes in options) + 1)

    def near(self, off: Bitboard, changed: Bitboard) -> Iterator[int]:
        """The islands that a change has touched."""
        grid = self.grid
        seeds = off & (
            self.clues
            if self.clueless and changed < 0
            else changed | grid.beside(changed & grid.cells)
        )
        while seeds:
            island = grid.flood(seeds & -seeds, off)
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
        if not allowed and clues & clues - 1:
            return self.contradiction(ISLANDS_APART, basis=island, clues=clues)
        if not allowed:
            return self.contradiction(NO_PARTNER, basis=island, clues=clues)
        if size > allowed[-1]:
            return self.contradiction(ISLAND_COMPLETE, basis=island, clues=clues)
        if has_its_clues and size == allowed[-1]:
            return (
                self.decides(ISLAND_COMPLETE, shade=exits, basis=island, clues=clues, number=size)
                if exits
                else None
            )
        if exits & exits - 1 or (has_its_clues and size in allowed):
            return None
        need = (
            _need(allowed) if has_its_clues else "needs a second clue" if clues else "needs a clue"
        )
        basis, first = island | shore & on, lowest(clues or island)
        return self.decides(
            ONE_WAY_OUT, clear=exits, basis=basis, clues=clues, cells=first, detail=need
        )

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
        grid, told = self.grid, 0
        for found in super().faults(plain, on, off):
            told |= found.clues
            yield found
        for area in grid.groups(grid.flood(self.clues & ~told & ~on, grid.cells & ~on)):
            clues, size, fence = area & self.clues, area.bit_count(), grid.beside(area) & on
            if clues.bit_count() < self.clues_each:
                yield self.contradiction(NO_PARTNER, basis=fence, clues=clues)
            elif (allowed := self.allowed(clues)) and size < allowed[0]:
                yield self.contradiction(
                    WALLED_IN, basis=fence, clues=clues, number=size, detail=_need(allowed)
                )


def _need(sizes: Sequence[int]) -> str:
    if not sizes:
        return "can have no size at all"
    if len(sizes) > 2 and isinstance(sizes, range):
        return f"must have a size from {sizes[0]} to {sizes[-1]}"
    return f"must have size {listed([str(size) for size in dict.fromkeys(sizes)], 'or')}"


class IslandGaps(Deducer):
    """A blank cell between an island and other white cells that it must not take in."""

    def __init__(self, islands: Islands) -> None:
        super().__init__(islands.puzzle)
        self.islands = islands
        self.techniques = ISLANDS_APART.graded(islands.gaps), ISLAND_TOO_LARGE.graded(islands.gaps)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, islands = self.grid, self.islands
        apart, too_large = self.techniques
        near_white = changed if changed < 0 else changed & off
        gaps = 0
        for island in islands.near(off, near_white):
            gaps |= grid.beside(island) & grid.beside(off & ~island)
        if islands.clueless:
            gaps |= grid.beside(grid.flood(near_white & off, off))
        deductions: list[Deduction] = []
        for gap in bits(gaps & ~(on | off)):
            joined = grid.flood(gap, off | gap) ^ gap
            if clues := joined & islands.clues:
                size = joined.bit_count() + 1
                if not (allowed := islands.allowed(clues)):
                    deductions.append(self.decides(apart, shade=gap, basis=joined, clues=clues))
                elif size > allowed[-1] and grid.flood(lowest(joined), off) != joined:
                    deductions.append(
                        self.decides(too_large, shade=gap, basis=joined, clues=clues, number=size)
                    )
        return deductions
