"""The shapes that an island can still take, as cases."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.placements.growth import Lister, are_cases, shapes_from
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.protocol import EVERYTHING, Subject
from tapa_engine.rules.regions.pools import squares_in
from tapa_engine.rules.technique import Technique, by_cases

ISLAND_SHAPES = by_cases(
    "Island shapes",
    "Picture each shape of an island, and drop those that cut the wall or leave another island no "
    "room. A cell in all of the rest is white, and a cell beside all of them is shaded.",
    "The island at {at} can be finished in {count}",
)
STRAY_SHAPES = by_cases(
    "Whose island?",
    "Picture each island that can take in a stray white cell, and see what they agree on.",
    "The white cell at {first} can be part of a clue's island in {count}",
)
SQUARE_SHAPES = by_cases(
    "Island for a square",
    "Some island must come into each 2×2 square. Picture those that can, and see what they agree "
    "on.",
    "An island must keep the square from {first} to {last} from being a pool, and can in {count}",
)
WAYS_TO_GROW = by_cases(
    "Ways to grow",
    "An unfinished island must use one of its few free sides. Drop those that break a rule, and "
    "see what the rest agree on.",
    "The island at {first} is not finished, and can take its next cell in {count}",
)
MOST_WAYS_TO_GROW = 4


class IslandRule(Protocol):
    """What is needed of `Islands`, which brings this lister with it."""

    puzzle: Puzzle
    clues: Bitboard
    clues_each: int
    clueless: bool
    pools_banned: bool

    def allowed(self, clues: Bitboard) -> Sequence[int]: ...

    def near(self, off: Bitboard, changed: Bitboard) -> Iterator[int]: ...


class IslandShapes(Lister):
    def __init__(self, islands: IslandRule) -> None:
        super().__init__(islands.puzzle)
        self.islands = islands
        self.case_techniques = (ISLAND_SHAPES, WAYS_TO_GROW)
        if not islands.clueless:
            self.case_techniques += (STRAY_SHAPES, *[SQUARE_SHAPES] * islands.pools_banned)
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
                yield Subject(WAYS_TO_GROW, ways, island | shore, clues, island)
        if SQUARE_SHAPES in self.case_techniques:
            for square in squares_in(grid, grid.cells & ~off):
                seeds = list(bits(square & ~on))
                if len(seeds) in (2, 3) and (
                    listed := self._listed(SQUARE_SHAPES, seeds, square, on, off, most)
                ):
                    yield listed

    def _listed(
        self, technique: Technique, seeds: list[int], cells: int, on: int, off: int, most: int
    ) -> Subject | None:
        grid, blank = self.grid, self.grid.cells & ~(on | off)
        if not (shapes := shapes_from(grid, seeds, off, blank, self._verdict, most)):
            return None
        candidates = [(grid.beside(shape) & ~shape, shape) for shape in shapes.found]
        if not are_cases(candidates, blank):
            return None
        clues = cells & self.islands.clues
        return Subject(technique, candidates, shapes.basis | cells, clues, cells)

    def _verdict(self, shape: Bitboard) -> tuple[bool, bool]:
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
