"""An island holds a stated number of clues, and they say what sizes it may have."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from tapa_engine.board.grid import Cell, bits, lowest
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Deducer, Finding, Progress, Rule, Violation
from tapa_engine.rules.connected import pieces
from tapa_engine.rules.wording import cell_name, counted, listed

_SHARING = "The clues at {at} cannot share an island."
_TOO_LARGE = "The island at {at} has too many cells."
ISLAND_COMPLETE = Argument(
    "Island complete",
    25,
    "The island at {at} is complete with {size}, so {result}.",
    _TOO_LARGE,
)
ONE_WAY_OUT = Argument(
    "One way out",
    47,
    "The island at {first} {detail} and has one way to grow, so {result}.",
    "The island at {first} {detail}, and is shut in.",
)
ISLANDS_APART = Argument(
    "Islands apart", 26, "The clues at {at} cannot share an island, so {result}.", _SHARING
)
ISLAND_TOO_LARGE = Argument(
    "Island too large",
    27,
    "If {it} were white, the island at {at} would have {size}, which is too many. So {result}.",
)
NO_PARTNER = Argument("No partner", 8, breach="The island at {at} can reach no second clue.")
WALLED_IN = Argument(
    "Walled in", 0, breach="The island at {at} {detail}, and is walled in with room for {size}."
)
ODD_CLUES = Argument("Odd clues", 0, breach="An odd number of clues cannot be paired up.")

Sizes = Callable[..., Sequence[int]]
"""From an island's clues, the sizes that it may have, in rising order."""


class Islands(Arguing, Rule):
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
    ) -> None:
        """`clueless` islands are free if they are allowed. `gaps` grades "Islands apart"."""
        super().__init__(puzzle)
        self.sizes, self.clues_each, self.clueless, self.gaps = sizes, clues_each, clueless, gaps
        self.clue_at: dict[int, Clue] = {
            self.grid.bit(*cell): clue
            for cell, clue in puzzle.clues
            if not isinstance(clue[0], str)
        }
        self.clues = sum(self.clue_at)
        self._allowed: dict[int, Sequence[int]] = {}

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        grid = self.grid
        for island in pieces(set(grid.all_cells()) - shaded):
            clues = [
                self.clue_at[bit] for cell in island if (bit := grid.bit(*cell)) in self.clue_at
            ]
            subject = f"The island at {cell_name(island[0])}"
            if len(clues) != self.clues_each:
                if clues or not self.clueless:
                    yield Violation(
                        self.name, f"{subject} has {counted(len(clues), 'clue')}.", island
                    )
            elif len(island) not in self.sizes(*clues):
                need = _need(self.sizes(*clues))
                message = f"{subject} has {counted(len(island), 'cell')}, but {need}."
                yield Violation("island size", message, island)

    def deducers(self) -> Sequence[Deducer]:
        return self, IslandGaps(self)

    def allowed(self, clues: int) -> Sequence[int]:
        """The sizes for an island with these clues. With too few, those that it may yet need."""
        if clues not in self._allowed:
            self._allowed[clues] = self._sizes_for(clues)
        return self._allowed[clues]

    @cached_property
    def _largest(self) -> int:
        """No island of two clues is larger than twice the largest number."""
        return 2 * max(self.puzzle.numbers.values())

    def _sizes_for(self, clues: int) -> Sequence[int]:
        if clues.bit_count() >= self.clues_each:
            full = clues.bit_count() == self.clues_each
            return self.sizes(*map(self.clue_at.get, bits(clues))) if full else ()
        if not clues:
            return range(1, self.grid.rows * self.grid.cols + 1)
        options = [
            sizes
            for other in bits(self.grid.within(clues, self._largest) & self.clues ^ clues)
            if (sizes := self.allowed(clues | other))
            and sizes[-1] > self.grid.distance(clues, other)
        ]
        if not options:
            return ()
        return range(min(sizes[0] for sizes in options), max(sizes[-1] for sizes in options) + 1)

    def near(self, off: int, changed: int) -> Iterator[int]:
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

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        if self.clues.bit_count() % self.clues_each:
            return [(0, 0, self, Note(ODD_CLUES, 0))]
        return [found for island in self.near(off, changed) if (found := self._judge(island, on))]

    def _judge(self, island: int, on: int) -> Finding | None:
        clues, size = island & self.clues, island.bit_count()
        allowed, has_its_clues = self.allowed(clues), clues.bit_count() == self.clues_each
        shore = self.grid.beside(island) & ~island
        exits = shore & ~on
        if not allowed and clues & clues - 1:
            return 0, 0, self, Note(ISLANDS_APART, island, clues)
        if not allowed:
            return 0, 0, self, Note(NO_PARTNER, island, clues)
        if size > allowed[-1]:
            return 0, 0, self, Note(ISLAND_COMPLETE, island, clues)
        if has_its_clues and size == allowed[-1]:
            return (
                (exits, 0, self, Note(ISLAND_COMPLETE, island, clues, 0, size)) if exits else None
            )
        if exits & exits - 1 or (has_its_clues and size in allowed):
            return None
        need = "needs a second clue" if clues else "needs a clue"
        note = Note(ONE_WAY_OUT, island | shore & on, clues, lowest(clues or island), 0, need)
        return 0, exits, self, note._replace(detail=_need(allowed)) if has_its_clues else note

    def progress(self, on: int, off: int) -> Progress:
        """A clue is met once shading encloses its island, with or without dots."""
        grid, met = self.grid, 0
        for area in grid.groups(grid.cells & ~on):
            clues = area & self.clues
            if clues.bit_count() == self.clues_each and area.bit_count() in self.allowed(clues):
                met |= clues
        return Progress(met, self.clues & ~met)

    def breaches(self, on: int, off: int) -> Iterator[Finding]:
        """Shading may also wall a clue in too tightly, with no dot to show it."""
        grid, told = self.grid, 0
        for breach in super().breaches(on, off):
            told |= breach[3].clues
            yield breach
        for area in grid.groups(grid.flood(self.clues & ~told & ~on, grid.cells & ~on)):
            clues, size, fence = area & self.clues, area.bit_count(), grid.beside(area) & on
            if clues.bit_count() < self.clues_each:
                yield 0, 0, self, Note(NO_PARTNER, fence, clues)
            elif (allowed := self.allowed(clues)) and size < allowed[0]:
                yield 0, 0, self, Note(WALLED_IN, fence, clues, 0, size, _need(allowed))


def _need(sizes: Sequence[int]) -> str:
    if not sizes:
        return "can have no size at all"
    if len(sizes) > 2 and isinstance(sizes, range):
        return f"must have a size from {sizes[0]} to {sizes[-1]}"
    return f"must have size {listed([str(size) for size in dict.fromkeys(sizes)], 'or')}"


class IslandGaps(Arguing):
    """A blank cell between an island and other white cells that it must not take in."""

    def __init__(self, islands: Islands) -> None:
        super().__init__(islands.puzzle)
        self.islands = islands
        self.difficulty = islands.gaps

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid, islands = self.grid, self.islands
        near_white = changed if changed < 0 else changed & off
        gaps = 0
        for island in islands.near(off, near_white):
            gaps |= grid.beside(island) & grid.beside(off & ~island)
        if islands.clueless:
            gaps |= grid.beside(grid.flood(near_white & off, off))
        findings: list[Finding] = []
        for gap in bits(gaps & ~(on | off)):
            joined = grid.flood(gap, off | gap) ^ gap
            if clues := joined & islands.clues:
                size = joined.bit_count() + 1
                if not (allowed := islands.allowed(clues)):
                    findings.append((gap, 0, self, Note(ISLANDS_APART, joined, clues)))
                elif size > allowed[-1] and grid.flood(lowest(joined), off) != joined:
                    findings.append((gap, 0, self, Note(ISLAND_TOO_LARGE, joined, clues, 0, size)))
        return findings
