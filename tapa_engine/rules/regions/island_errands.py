"""Places that some island must get to: a stray white cell, or a square that would be a pool."""

from collections.abc import Iterator

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, bits, several, union
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.highlights import Highlights
from tapa_engine.rules.protocol import Deduction, Pace
from tapa_engine.rules.regions.island_reach import Growth, IslandReach
from tapa_engine.rules.regions.pools import squares_in
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

ONE_CLUE_IN_REACH = Technique("regions.one-clue-in-reach", MEDIUM, order=10)
REACH_THE_SQUARE = Technique("regions.reach-the-square", MEDIUM, order=11)
SPOKEN_FOR = Technique("regions.spoken-for", MEDIUM, order=12)


class IslandErrands(Highlights):
    """Finds what follows when only one island can get to such a place.

    A deduction's cells are the place, and its detail is the growth of that island.
    """

    pace = Pace.NEVER

    def __init__(self, reach: IslandReach) -> None:
        super().__init__(reach.puzzle)
        self.reach, self.islands = reach, reach.islands
        for_squares = [REACH_THE_SQUARE] if self.islands.pools_banned else []
        self.techniques = ONE_CLUE_IN_REACH, *for_squares, SPOKEN_FOR

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        rule, growths = self.islands, self.reach.growths(on, off)
        if not all(rule.allowed(growth.island & rule.clues) for growth in growths):
            return []
        covered = shared = clued = 0
        for growth in growths:
            shared |= covered & growth.reach
            covered |= growth.reach
            clued |= growth.island
        if rule.pools_banned:
            for square in squares_in(self.grid, self.grid.cells & ~covered & ~off):
                if square & ~on:
                    return [self.contradiction(REACH_THE_SQUARE, cells=square)]
        return [
            found
            for growth in growths
            if (own := growth.reach & ~shared & ~clued)
            for technique, place in self._places(own, covered & ~own, off & ~clued)
            for found in self._errand(technique, place, growth, own, off)
        ]

    def _places(
        self, own: Bitboard, others: Bitboard, strays: Bitboard
    ) -> Iterator[tuple[Technique, Bitboard]]:
        """The places that lie in one island's `own` reach, and not in that of the `others`."""
        grid = self.grid
        for stray in grid.groups(grid.flood(own & strays, strays)):
            if not stray & others:
                yield ONE_CLUE_IN_REACH, stray
        if self.islands.pools_banned:
            for square in squares_in(grid, grid.around(own) & ~others & ~strays):
                if square & own:
                    yield REACH_THE_SQUARE, square

    def _errand(
        self, technique: Technique, place: Bitboard, growth: Growth, own: Bitboard, off: Bitboard
    ) -> Iterator[Deduction]:
        """The cells that an island needs to get to a place, or else those that it must give up."""
        island, steps, _, reach = growth
        clues = island & self.islands.clues
        # A stray comes in whole, so its other cells are not free for the way there.
        steps -= max(0, (place & off).bit_count() - 1)
        outward = self._rings(island, reach, steps, place)
        if not outward[-1] & place:
            yield self.contradiction(technique, clues=clues, cells=place, detail=growth)
            return
        needed, way = 0, place & outward[-1]
        for ring in outward[-2::-1]:
            is_narrow = not several(way) and not way & off
            if is_narrow and not self._rings(island, reach ^ way, steps, place)[-1] & place:
                needed |= way
            way = self.grid.beside(way) & ring
        if needed:
            yield self.decides(technique, clear=needed, clues=clues, cells=place, detail=growth)
            return
        elsewhere = own & ~off & ~place
        if elsewhere and (lost := self._beyond(growth, place, steps, elsewhere)):
            yield self.decides(SPOKEN_FOR, shade=lost, clues=clues, cells=place, detail=growth)

    def _rings(
        self, start: Bitboard, within: Bitboard, steps: int, goal: Bitboard = 0
    ) -> list[Bitboard]:
        """The cells at each distance from the start, until the goal is met."""
        rings, stride = [start], self.grid.stride
        within &= ~start
        while len(rings) <= steps and not start & goal:
            start = ((start << 1) | (start >> 1) | (start << stride) | (start >> stride)) & within
            if not start:
                break
            within ^= start
            rings.append(start)
        return rings

    def _beyond(self, growth: Growth, place: Bitboard, steps: int, cells: Bitboard) -> Bitboard:
        """Those of the cells that no side branch of a way to the place can get to."""
        island, _, _, reach = growth
        outward = self._rings(island, reach, steps)
        inward = self._rings(place & reach, reach, steps)
        to_the_place = next(gone for gone, ring in enumerate(outward) if ring & place)
        # By the length of a way to the place, the cells at which a branch could leave it.
        forks = [0] * (steps + 1)
        for gone, ring in enumerate(outward):
            for to_go, other in enumerate(inward[: steps - gone + 1]):
                forks[gone + to_go] |= ring & other
        # Past the place, a branch may start at any of its cells for no more than getting there.
        forks[to_the_place] |= place & reach
        reached = 0
        for fork in forks:
            reached |= (self.grid.beside(reached) & reach) | fork
            if not cells & ~reached:
                return 0
        # So too at any cell of the island, once the way is paid for.
        spare = steps - to_the_place
        return cells & ~reached & ~union(outward[: spare + 1])

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        count, square = (
            found.decided.bit_count(),
            naming.span("regions.square", self.grid, found.cells),
        )
        is_a_stray = not found.cells & ~off
        if found.technique is SPOKEN_FOR and not is_a_stray:
            return SPOKEN_FOR.entry("by-a-square", count=count, square=square)
        return found.said(count=count, square=square)

    def evidence(self, reason: Bitboard, on: Bitboard, off: Bitboard) -> Bitboard:
        return self.reach.evidence(reason, on, off)

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        growths, going = self.reach.growths(on, off), found.detail
        others = [growth for growth in growths if not going or growth.island != going.island]
        basis = found.cells & (on | off)
        for target in bits((found.cells & ~on) | (found.shade & wanted)):
            basis |= self.reach.why_unreachable(target, others, on, off)
        if going:
            fence = self.grid.beside(going.reach) & going.barred
            basis |= going.island | self.reach.marks_behind(fence, on, off)
        return basis
