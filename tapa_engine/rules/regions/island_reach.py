"""How far each island can still grow."""

from typing import NamedTuple

from tapa_engine.board.grid import Bit, Bitboard, bits, lowest, union
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.cases import Subject
from tapa_engine.rules.highlights import MOST_OUTLINED, Highlights
from tapa_engine.rules.protocol import EVERYTHING, Deduction, Pace
from tapa_engine.rules.regions.islands import NO_PARTNER, Islands
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

OUT_OF_REACH = Technique("regions.out-of-reach", MEDIUM, order=6)
ROOM_TO_GROW = Technique("regions.room-to-grow", MEDIUM, order=7)
ONLY_WAY_TO_A_CLUE = Technique("regions.only-way-to-a-clue", MEDIUM, order=9)
_CONTRADICTION = 0
"""As the cells that a deduction decides."""


class Growth(NamedTuple):
    """What an island with a clue may still become."""

    island: Bitboard
    steps: int
    """How many more cells it may take."""
    barred: Bitboard
    """Shading, and the islands that it may not join, with their shores."""
    reach: Bitboard
    """The island, and every cell that it could take."""


class IslandReach(Highlights):
    """Finds what no island can reach, and what one cannot do without.

    A deduction's detail is the growth of every island with a clue.
    """

    pace = Pace.SLOW

    def __init__(self, islands: Islands) -> None:
        super().__init__(islands.puzzle)
        self.islands = islands
        for_strays = () if islands.clueless else (OUT_OF_REACH, ONLY_WAY_TO_A_CLUE)
        self.techniques = ROOM_TO_GROW, *for_strays
        self._latest: tuple[Bitboard, Bitboard, list[Growth]] = (-1, -1, [])

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, rule = self.grid, self.islands
        growths = self.growths(on, off)
        deductions: list[Deduction] = []
        if not all(rule.allowed(growth.island & rule.clues) for growth in growths):
            return deductions  # The rule itself reports that, and nothing here would be sound.
        covered = clued = 0
        for growth in growths:
            covered |= growth.reach
            clued |= growth.island
            if growth.steps:
                deductions += self._room_to_grow(growth, off, growths)
        if rule.clueless:
            return deductions
        for pocket in grid.groups(grid.cells & ~on & ~covered):
            stranded = lowest(pocket & off)
            shade = 0 if stranded else pocket
            deductions.append(
                self.decides(OUT_OF_REACH, shade=shade, cells=stranded, detail=growths)
            )
        for stray in grid.groups(off & covered & ~clued):
            if (door := grid.beside(stray) & ~stray & covered).bit_count() == 1:
                deductions.append(
                    self.decides(ONLY_WAY_TO_A_CLUE, clear=door, cells=stray, detail=growths)
                )
        return deductions

    def growths(self, on: Bitboard, off: Bitboard) -> list[Growth]:
        """The growth of each island with a clue. The latest are kept, since others ask again."""
        if self._latest[:2] != (on, off):
            self._latest = on, off, self._growths(on, off)
        return self._latest[2]

    def _growths(self, on: Bitboard, off: Bitboard) -> list[Growth]:
        grid, rule, stride = self.grid, self.islands, self.grid.stride
        islands = [island for island in rule.near(off, EVERYTHING) if island & rule.clues]
        everyone, growths = union(islands), []
        for island in islands:
            clues = island & rule.clues
            allowed = rule.allowed(clues)
            steps = max(0, allowed[-1] - island.bit_count()) if allowed else 0
            if not steps:
                growths.append(Growth(island, 0, 0, island))
                continue
            rivals = everyone ^ island
            if clues.bit_count() < rule.clues_each:
                near = grid.groups(grid.flood(grid.within(island, steps + 1) & rivals, off))
                rivals = union(
                    other for other in near if not rule.allowed((other & rule.clues) | clues)
                )
            barred = on | rivals | grid.beside(rivals)
            unreached = free = grid.cells & ~barred & ~island
            front = island
            for _ in range(steps):
                # This is `grid.beside`, written out for speed.
                front = (
                    (front << 1) | (front >> 1) | (front << stride) | (front >> stride)
                ) & unreached
                if not front:
                    break
                unreached ^= front
            growths.append(Growth(island, steps, barred, island | (free ^ unreached)))
        return growths

    def _room_to_grow(
        self, growth: Growth, off: Bitboard, growths: list[Growth]
    ) -> list[Deduction]:
        """The cells that an island needs to get to its least size, or that it cannot get there."""
        grid, rule = self.grid, self.islands
        island, _, _, reach = growth
        clues = island & rule.clues
        least, room = rule.allowed(clues)[0], reach.bit_count()
        technique = ROOM_TO_GROW
        if clues.bit_count() < rule.clues_each and reach & rule.clues == clues:
            technique, needed = NO_PARTNER, [_CONTRADICTION]
        elif room < least:
            needed = [_CONTRADICTION]
        elif room == least:
            if not reach & ~off:
                return []
            needed = [reach & ~off]
        elif island.bit_count() >= least or room > 2 * least + 4:
            return []
        else:
            exits = grid.beside(island) & reach & ~island
            if (island | exits).bit_count() > least:  # Any one of them can be spared.
                return []
            needed = [
                bit for bit in bits(exits) if grid.flood(island, reach ^ bit).bit_count() < least
            ]
        return [
            self.decides(
                technique, clear=cells, clues=clues, cells=island, number=least, detail=growths
            )
            for cells in needed
        ]

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(count=found.decided.bit_count())

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        grid = self.grid
        growths: list[Growth] = found.detail
        if found.technique in (ROOM_TO_GROW, NO_PARTNER):
            growth = next(growth for growth in growths if growth.island == found.cells)
            has_room_to_spare = growth.reach.bit_count() > found.number
            without = found.clear if has_room_to_spare else 0
            area = grid.flood(growth.island, growth.reach & ~without)
            return growth.island | self.marks_behind(grid.beside(area) & growth.barred, on, off)
        if found.technique is OUT_OF_REACH:
            targets, basis = wanted or found.cells, found.cells
        else:
            shore = grid.beside(found.cells) & ~found.cells
            targets, basis = shore & ~on & ~wanted, found.cells | (shore & on)
        for target in bits(targets):
            basis |= self.why_unreachable(target, growths, on, off)
        return basis

    def evidence(self, reason: Bitboard, on: Bitboard, off: Bitboard) -> Bitboard:
        """Of a long reason only the islands are outlined. Shading is plainly in their way."""
        if reason.bit_count() <= MOST_OUTLINED:
            return reason
        return reason & off or reason

    def area(self, about: Deduction | Subject) -> Bitboard:
        """A hint about cells out of reach tints how far the closest islands get."""
        area = 0
        if isinstance(about, Deduction) and about.shade:
            for growth in self._closest(about):
                area |= growth.reach
        return area or super().area(about)

    def near_misses(self, found: Deduction) -> Bitboard:
        return union(growth.island for growth in self._closest(found)) & self.islands.clues

    def _closest(self, found: Deduction) -> list[Growth]:
        """The islands whose reach ends beside the cells."""
        if found.technique is not OUT_OF_REACH:
            return []
        shore = self.grid.beside(found.shade or found.cells)
        growths: list[Growth] = found.detail
        return [growth for growth in growths if growth.reach & shore]

    def why_unreachable(
        self, target: Bit, growths: list[Growth], on: Bitboard, off: Bitboard
    ) -> Bitboard:
        """For each clue that is near enough to matter, what stands in its island's way."""
        grid, rule = self.grid, self.islands
        pocket = grid.flood(target, grid.cells & ~on)
        if not pocket & rule.clues:
            return grid.beside(pocket) & on
        basis = obstacles = 0
        around = [target]
        for island, steps, barred, _ in growths:
            clue = lowest(island & rule.clues)
            largest = rule.allowed(clue)
            if not largest or grid.distance(clue, target) >= largest[-1] or not island & pocket:
                continue
            basis |= island
            while len(around) < min(steps, grid.rows + grid.cols):
                around.append(around[-1] | grid.beside(around[-1]))
            seen = front = island
            while steps and front:
                steps -= 1
                front = grid.beside(front) & around[min(steps, len(around) - 1)] & ~seen
                obstacles |= front & barred
                seen |= front
                front &= ~barred
        fenced_out = any(not growth.island & pocket for growth in growths)
        fence = grid.beside(pocket) & on if fenced_out else 0
        return basis | fence | self.marks_behind(obstacles, on, off)

    def marks_behind(self, obstacles: Bitboard, on: Bitboard, off: Bitboard) -> Bitboard:
        """The marks that make obstacles of some cells: their shading, or an island next to them."""
        unshaded = obstacles & ~on
        islands = self.grid.flood((unshaded | self.grid.beside(unshaded)) & off, off)
        return (obstacles & on) | islands
