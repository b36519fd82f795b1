"""The shapes that an island can still take, as cases."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.placements.growth import Lister, are_cases, shapes_from
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.protocol import EVERYTHING
from tapa_engine.rules.regions.pools import squares_in
from tapa_engine.rules.technique import Technique, by_cases

ISLAND_SHAPES = by_cases("regions.island-shapes")
STRAY_SHAPES = by_cases("regions.whose-island")
SQUARE_SHAPES = by_cases("regions.island-for-a-square")
WAYS_TO_GROW = by_cases("regions.ways-to-grow")
MOST_WAYS_TO_GROW = 4


class IslandRule(Protocol):
    """What its deducers need of `Islands`, whose module imports theirs."""

    puzzle: Puzzle
    clues: Bitboard
    clues_each: int
    clueless: bool
    pools_banned: bool

    def allowed(self, clues: Bitboard) -> Sequence[int]: ...

    def near(self, off: Bitboard, changed: Bitboard) -> Iterator[Bitboard]: ...


class IslandShapes(Lister, ListsCases):
    def __init__(self, islands: IslandRule) -> None:
        super().__init__(islands.puzzle)
        self.islands = islands
        self.case_techniques = (ISLAND_SHAPES, WAYS_TO_GROW)
        if not islands.clueless:
            self.case_techniques += (STRAY_SHAPES,)
            if islands.pools_banned:
                self.case_techniques += (SQUARE_SHAPES,)
        self._in_range: dict[tuple[Bitboard, int], Bitboard] = {}

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        grid, rule = self.grid, self.islands
        for island in rule.near(off, EVERYTHING):
            shore, clues = grid.beside(island) & ~island, island & rule.clues
            if not (exits := shore & ~on):
                continue
            technique = ISLAND_SHAPES if clues else STRAY_SHAPES
            listed = self._listed(technique, [island], island, on, off, most)
            if listed:
                yield listed
            if 1 < exits.bit_count() <= MOST_WAYS_TO_GROW and not self._verdict(island)[0]:
                ways = one_of(exits, shaded=False)
                yield Subject(WAYS_TO_GROW, ways, basis=island | shore, clues=clues, cells=island)
        if SQUARE_SHAPES in self.case_techniques:
            for square in squares_in(grid, grid.cells & ~off):
                seeds = list(bits(square & ~on))
                if len(seeds) in (2, 3) and (
                    listed := self._listed(SQUARE_SHAPES, seeds, square, on, off, most)
                ):
                    yield listed

    def _listed(
        self,
        technique: Technique,
        seeds: list[Bitboard],
        cells: Bitboard,
        on: Bitboard,
        off: Bitboard,
        most: int,
    ) -> Subject | None:
        """The islands that can grow from one of the seeds, as the cases of `cells`."""
        grid, blank = self.grid, self.grid.cells & ~(on | off)
        if not (shapes := shapes_from(grid, seeds, off, blank, self._verdict, most)):
            return None
        candidates = [(grid.beside(shape) & ~shape, shape) for shape in shapes.found]
        if not are_cases(candidates, blank):
            return None
        clues = cells & self.islands.clues
        return Subject(technique, candidates, basis=shapes.basis | cells, clues=clues, cells=cells)

    def _verdict(self, shape: Bitboard) -> tuple[bool, bool]:
        """Whether a shape is a finished island, and whether it may grow further."""
        rule, size = self.islands, shape.bit_count()
        clues = shape & rule.clues
        if clues.bit_count() < rule.clues_each:
            return False, bool(shape & self._near_a_clue(clues, size))
        allowed = rule.allowed(clues)
        return size in allowed, bool(allowed) and size < allowed[-1]

    def _near_a_clue(self, clues: Bitboard, size: int) -> Bitboard:
        """Where a shape that lacks a clue must have a cell, to get to one in time."""
        if (clues, size) not in self._in_range:
            near = 0
            for other in bits(self.islands.clues & ~clues):
                if (allowed := self.islands.allowed(clues | other)) and allowed[-1] > size:
                    near |= self.grid.within(other, allowed[-1] - size)
            self._in_range[clues, size] = near
        return self._in_range[clues, size]
