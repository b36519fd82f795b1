"""Every island is an L. A circle is on its bend, and an arrow on a tip, pointing to the bend."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from tapa_engine.board.directions import STEPS, at_least, away, ray, stepped
from tapa_engine.board.grid import Bitboard, Cell, Grid, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.connectivity.connected import pieces
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.placements.growth import are_cases, shapes_from
from tapa_engine.rules.placements.patterns import Patterns, Site
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.wording import cell_name

KEEP_THE_L = Technique("sashikabe.keep-the-l", EASY, order=25)
UNFINISHED_L = Technique("sashikabe.unfinished-l", EASY, order=47)
BEND = Technique("sashikabe.bend", EASY, order=30, counts_ways=True)
EACH_L = by_cases("sashikabe.each-l-in-turn")
LARGEST_LISTED = 60


class Elbows(Rule, ListsCases, GivesFeedback):
    techniques = (KEEP_THE_L, UNFINISHED_L)
    case_techniques = (EACH_L,)
    name = "L shape"
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        grid = self.grid
        self.numbers = {grid.bit(*cell): number for cell, number in puzzle.numbers.items()}
        self.circles = sum(self.numbers) | puzzle.cells_with(None)
        self.arrows = {
            bit: stepped(grid, bit, way) for way in STEPS for bit in bits(puzzle.cells_with(way))
        }
        self.tips = sum(self.arrows)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        clues = dict(self.puzzle.clues)
        for island in pieces(set(self.grid.all_cells()) - board.shaded):
            inside = set(island)
            ways = {at: [way for way in STEPS if away(at, way) in inside] for at in island}
            straight = (["up", "down"], ["left", "right"])
            bends = [at for at in island if len(ways[at]) > 1 and ways[at] not in straight]
            if len(bends) != 1 or len(ways[bends[0]]) != 2:
                yield Breach(
                    self.name, f"The island at {cell_name(island[0])} is not an L.", island
                )
                continue
            for cell in filter(clues.__contains__, island):
                (clue,) = clues[cell]
                if isinstance(clue, str):
                    fault = "is not on a tip, pointing to the bend" * (ways[cell] != [clue])
                elif cell != bends[0]:
                    fault = "is not on the bend"
                else:
                    fault = f"has {len(island)} cells" * (clue not in (None, len(island)))
                if fault:
                    yield Breach("clue", f"The clue at {cell_name(cell)} {fault}.", island)

    def deducers(self) -> Sequence[Deducer]:
        grid = self.grid
        bends = [
            _bends(grid, grid.cell(bit), number if number <= LARGEST_LISTED else 0)
            for bit in bits(self.circles)
            for number in [self.numbers.get(bit, 0)]
        ]
        return self, Patterns(self.puzzle, bends, BEND)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        deductions: list[Deduction] = []
        seeds = off & (changed | grid.beside(changed & grid.cells))
        while seeds:
            island = grid.flood(seeds & -seeds, off)
            seeds &= ~island
            clues, shore = island & (self.circles | self.tips), grid.beside(island) & ~island
            exits = shore & ~on
            if not self._can_grow_into_an_l(island):
                deductions.append(
                    self.contradiction(KEEP_THE_L, basis=island, clues=clues, cells=island)
                )
                continue
            if not exits & exits - 1 and not self._is_finished(island):
                deductions.append(
                    self.decides(
                        UNFINISHED_L, clear=exits, basis=island | shore, clues=clues, cells=island
                    )
                )
            if island & changed:
                wrong = basis = 0
                for bit in bits(exits):
                    if not self._can_grow_into_an_l(joined := grid.flood(bit, off | bit)):
                        wrong, basis = wrong | bit, basis | joined
                if wrong:
                    deductions.append(
                        self.decides(
                            KEEP_THE_L, shade=wrong, basis=basis, clues=clues, cells=island
                        )
                    )
        return deductions

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        grid, blank = self.grid, self.grid.cells & ~(on | off)
        for island in grid.groups(grid.flood(off & grid.beside(blank), off)):
            if shapes := shapes_from(grid, [island], off, blank, self._verdict, most):
                ways = [(grid.beside(shape) & ~shape, shape) for shape in shapes.found]
                if are_cases(ways, blank):
                    clues = island & (self.circles | self.tips)
                    yield Subject(EACH_L, ways, basis=shapes.basis, clues=clues, cells=island)

    def _verdict(self, shape: Bitboard) -> tuple[bool, bool]:
        possible = self._can_grow_into_an_l(shape)
        return possible and self._is_finished(shape), possible

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        grid, clues, met = self.grid, self.circles | self.tips, 0
        for area in grid.groups(grid.flood(clues, grid.cells & ~on)):
            met |= area if self._can_grow_into_an_l(area) and self._is_finished(area) else 0
        return Progress(met & clues)

    def _bend(self, island: Bitboard) -> int:
        stride = self.grid.stride
        return island & (island << 1 | island >> 1) & (island << stride | island >> stride)

    def _can_grow_into_an_l(self, island: Bitboard) -> bool:
        _, two, three, _ = at_least(self.grid, island)
        bend, circles = self._bend(island), island & self.circles
        if three & island or (bend | circles).bit_count() > 1 or circles & two & ~bend:
            return False
        if circles in self.numbers and island.bit_count() + (not bend) > self.numbers[circles]:
            return False
        tips = bits(island & self.tips)
        return not any(self.grid.beside(tip) & island & ~self.arrows[tip] for tip in tips)

    def _is_finished(self, island: Bitboard) -> bool:
        size = island.bit_count()
        return (
            bool(self._bend(island))
            and self.numbers.get(lowest(island & self.circles), size) == size
        )


@lru_cache(maxsize=2048)
def _bends(grid: Grid, cell: Cell, size: int) -> Site:
    """The Ls of a size that bend at a cell; for size 0, only how each starts."""
    bit, patterns = grid.bit(*cell), []
    for upright, level in product(("up", "down"), ("left", "right")):
        first, second = (ray(grid, cell, way, size + 2) for way in (upright, level))
        for length in range(1, max(size - 1, 2)):
            other = size - 1 - length if size else 1
            if length <= len(first) and other <= len(second):
                island = bit | sum(first[:length]) | sum(second[:other])
                onward = 0 if size else sum(first[1:2]) | sum(second[1:2])
                patterns.append((grid.beside(island) & ~island & ~onward, island))
    return Site.of(patterns, bit, BEND)
