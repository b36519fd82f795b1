"""Places that some island must get to: a stray white cell, or a square that would be a pool."""

from collections.abc import Iterator

from tapa_engine.board.grid import Bitboard, bits, lowest
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.regions.island_reach import Growth, IslandReach
from tapa_engine.rules.regions.pools import squares_in
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import clue_name, names
from tapa_engine.words.say import Say

ONE_CLUE_IN_REACH = Technique("regions.one-clue-in-reach", MEDIUM, order=10)
REACH_THE_SQUARE = Technique("regions.reach-the-square", MEDIUM, order=11)
SPOKEN_FOR = Technique("regions.spoken-for", MEDIUM, order=12)


class IslandErrands(Deducer):
    """A deduction's cells are the place, and its detail is the growth of the island that goes."""

    pace = Pace.NEVER

    def __init__(self, reach: IslandReach) -> None:
        super().__init__(reach.puzzle)
        self.reach, self.islands = reach, reach.islands
        for_squares = [REACH_THE_SQUARE] * self.islands.pools_banned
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
        """Those that lie in one island's `own` reach, and not in that of the `others`."""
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
        island, steps, _, reach = growth

        # A stray comes in whole, so its other cells are not free for the way there.
        steps -= max(0, (place & off).bit_count() - 1)
        outward = self._rings(island, reach, steps, place)
        if not outward[-1] & place:
            yield self.contradiction(
                technique, clues=island & self.islands.clues, cells=place, detail=growth
            )
            return
        needed, way = 0, place & outward[-1]
        for ring in outward[-2::-1]:
            is_narrow = not way & way - 1 and not way & off
            if is_narrow and not self._rings(island, reach ^ way, steps, place)[-1] & place:
                needed |= way
            way = self.grid.beside(way) & ring
        if needed:
            yield self.decides(
                technique,
                clear=needed,
                clues=island & self.islands.clues,
                cells=place,
                detail=growth,
            )
        elif lost := own & ~off & ~place and self._beyond(
            growth, place, steps, own & ~off & ~place
        ):
            yield self.decides(
                SPOKEN_FOR,
                shade=lost,
                clues=island & self.islands.clues,
                cells=place,
                detail=growth,
            )

    def _rings(self, start: Bitboard, within: Bitboard, steps: int, goal: int = 0) -> list[int]:
        """The cells at each distance from the start, until the goal is met."""
        rings, stride = [start], self.grid.stride
        within &= ~start
        while len(rings) <= steps and not start & goal:
            start = (start << 1 | start >> 1 | start << stride | start >> stride) & within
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
        forks = [0] * (steps + 1)
        for gone, ring in enumerate(outward):
            for to_go, other in enumerate(inward[: steps - gone + 1]):
                forks[gone + to_go] |= ring & other
        # Past the place, a branch may start at any of its cells for no more than getting there.
        forks[next(gone for gone, ring in enumerate(outward) if ring & place)] |= place & reach
        reached = 0
        for fork in forks:
            reached |= self.grid.beside(reached) & reach | fork
            if not cells & ~reached:
                return 0
        # So too at any cell of the island, once the way is paid for.
        spare = steps - next(gone for gone, ring in enumerate(outward) if ring & place)
        return cells & ~reached & ~sum(outward[: spare + 1])

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        grid, clues, place = self.grid, found.clues, found.cells
        if clues.bit_count() == 1:
            island = f"the island of {clue_name(self.puzzle, clues)}"
        else:
            island = f"the island at {names(grid, clues)}"
        if place & off == place:
            errand = f"reach the white cell at {names(grid, lowest(place))}"
        else:
            ends = names(grid, lowest(place)), names(grid, 1 << place.bit_length() - 1)
            errand = f"keep the square from {ends[0]} to {ends[1]} from being a pool"
        return found.said(island=island, errand=errand)

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        growths, goer = self.reach.growths(on, off), found.detail
        others = [growth for growth in growths if not goer or growth.island != goer.island]
        basis = found.cells & (on | off)
        for target in bits(found.cells & ~on | found.shade & wanted):
            basis |= self.reach.why_unreachable(target, others, on, off)
        if goer:
            fence = self.grid.beside(goer.reach) & goer.barred
            basis |= goer.island | self.reach.marks_behind(fence, on, off)
        return basis
