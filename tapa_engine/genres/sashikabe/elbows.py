"""Every island is an L. A circle is on its bend, and an arrow on a tip, pointing to the bend."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from tapa_engine.board import naming
from tapa_engine.board.directions import STEPS, at_least, away, ray, stepped
from tapa_engine.board.grid import Bitboard, Cell, Grid, bits, lowest, union
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.connectivity.connected import pieces
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.placements.growth import are_cases, shapes_from
from tapa_engine.rules.placements.patterns import Patterns, Site
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.regions.islands import island_name
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.words.say import Say

KEEP_THE_L = Technique("sashikabe.keep-the-l", EASY, order=25)
UNFINISHED_L = Technique("sashikabe.unfinished-l", EASY, order=47)
BEND = Technique("sashikabe.bend", EASY, order=30, counts_ways=True)
EACH_L = by_cases("sashikabe.each-l-in-turn")
LARGEST_LISTED = 60
"""The Ls of a larger number are too many to list, so it is treated as an empty circle."""


class Elbows(Rule, ListsCases, GivesFeedback):
    techniques = (KEEP_THE_L, UNFINISHED_L)
    case_techniques = (EACH_L,)
    name = "L shape"
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        grid = self.grid
        self.numbers = {grid.bit(*cell): number for cell, number in puzzle.numbers.items()}
        self.circles = union(self.numbers) | puzzle.cells_with(None)
        self.arrows = {
            bit: stepped(grid, bit, way) for way in STEPS for bit in bits(puzzle.cells_with(way))
        }
        """For each arrow, the cell that it points at."""
        self.tips = union(self.arrows)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        clues = dict(self.puzzle.clues)
        for island in pieces(set(self.grid.all_cells()) - board.shaded):
            inside = set(island)
            ways = {at: [way for way in STEPS if away(at, way) in inside] for at in island}
            straight = (["up", "down"], ["left", "right"])
            bends = [at for at in island if len(ways[at]) > 1 and ways[at] not in straight]
            if len(bends) != 1 or len(ways[bends[0]]) != 2:
                named = island_name(self.grid, self.grid.mask(island))
                yield Breach(self.name, Say("sashikabe.not-an-l", island=named), island)
                continue
            for cell in (cell for cell in island if cell in clues):
                (clue,) = clues[cell]
                named = naming.placed_clue(self.grid, cell, clues[cell])
                if isinstance(clue, str):
                    if ways[cell] != [clue]:
                        at = naming.cell_name(cell)
                        yield Breach("clue", Say("sashikabe.arrow-off-a-tip", at=at), island)
                elif cell != bends[0]:
                    yield Breach("clue", Say("sashikabe.circle-off-the-bend", clue=named), island)
                elif clue not in (None, len(island)):
                    said = Say("sashikabe.wrong-size", clue=named, count=len(island))
                    yield Breach("clue", said, island)

    def deducers(self) -> Sequence[Deducer]:
        grid, bends = self.grid, []
        for circle in bits(self.circles):
            size = self.numbers.get(circle, 0)
            bends.append(_bends(grid, grid.cell(circle), size if size <= LARGEST_LISTED else 0))
        return self, Patterns(self.puzzle, bends, BEND)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        deductions: list[Deduction] = []
        seeds = off & (changed | grid.beside(changed & grid.cells))
        while seeds:
            first = seeds & -seeds
            island = grid.flood(first, off)
            seeds &= ~island
            clues, shore = island & (self.circles | self.tips), grid.beside(island) & ~island
            exits = shore & ~on
            if not self._can_grow_into_an_l(island):
                deductions.append(
                    self.contradiction(KEEP_THE_L, basis=island, clues=clues, cells=island)
                )
                continue
            if exits.bit_count() <= 1 and not self._is_finished(island):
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

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        island = island_name(self.grid, found.cells)
        return found.said(island=island, count=found.decided.bit_count())

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        grid, blank = self.grid, self.grid.cells & ~(on | off)
        for island in grid.groups(grid.flood(off & grid.beside(blank), off)):
            if shapes := shapes_from(grid, [island], off, blank, self._verdict, most):
                ways = [(grid.beside(shape) & ~shape, shape) for shape in shapes.found]
                if are_cases(ways, blank):
                    clues = island & (self.circles | self.tips)
                    yield Subject(EACH_L, ways, basis=shapes.basis, clues=clues, cells=island)

    def _verdict(self, shape: Bitboard) -> tuple[bool, bool]:
        """Whether a shape is a finished L, and whether it may grow further."""
        possible = self._can_grow_into_an_l(shape)
        return possible and self._is_finished(shape), possible

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        grid, clues, met = self.grid, self.circles | self.tips, 0
        for area in grid.groups(grid.flood(clues, grid.cells & ~on)):
            if self._can_grow_into_an_l(area) and self._is_finished(area):
                met |= area
        return Progress(met & clues)

    def _bend(self, island: Bitboard) -> Bitboard:
        """The cells of an island that have a neighbour both in their row and in their column."""
        stride = self.grid.stride
        return island & ((island << 1) | (island >> 1)) & ((island << stride) | (island >> stride))

    def _can_grow_into_an_l(self, island: Bitboard) -> bool:
        _, two, three, _ = at_least(self.grid, island)
        bend, circles = self._bend(island), island & self.circles
        forks, circles_on_an_arm = three & island, circles & two & ~bend
        if forks or circles_on_an_arm or (bend | circles).bit_count() > 1:
            return False
        if circles in self.numbers:
            least = island.bit_count() if bend else island.bit_count() + 1
            if least > self.numbers[circles]:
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
                island = bit | union(first[:length] + second[:other])
                onward = 0 if size else union(first[1:2] + second[1:2])
                patterns.append((grid.beside(island) & ~island & ~onward, island))
    return Site.of(patterns, bit, BEND)
