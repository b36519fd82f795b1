"""The wall can be cut into snakes, each with a circle at both ends and none between."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tapa_engine.board import naming
from tapa_engine.board.directions import neighbours
from tapa_engine.board.grid import Bitboard, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import HARD, MEDIUM
from tapa_engine.genres.golemgrad.paths import cut, follow_links, snake_paths
from tapa_engine.rules.connectivity.dead_ends import NoDeadEnds
from tapa_engine.rules.drafts import InDrafts, LimitsGivens
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Pace, Rule
from tapa_engine.rules.regions.pools import pool_makers
from tapa_engine.rules.search_aids import AidsSearch
from tapa_engine.rules.technique import Technique, untaught
from tapa_engine.words.say import Say

SNAKES = untaught("golemgrad.snakes", grade=HARD)
FOLLOW_THE_SNAKES = Technique("golemgrad.follow-the-snakes", MEDIUM, order=8)


class Snakes(Rule, InDrafts, LimitsGivens, AidsSearch):
    """The rule judges only a full board.

    Two ways to cut one wall are one answer, so the links within snakes are not variables.
    """

    needs_every_clue = True
    techniques = (SNAKES,)
    name = "snakes"
    check_is_a_search = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.circles = puzzle.cells_with("circle")

    def check(self, board: FullBoard) -> Iterator[Breach]:
        grid, circles = self.grid, set(self.grid.cells_of(self.circles))
        wall = grid.mask(board.shaded)
        paths = snake_paths(grid, self.circles, wall) or []
        sound = all(
            len(path) > 1
            and [cell for cell in path if cell in circles] == [path[0], path[-1]]
            and all(second in neighbours(first) for first, second in pairwise(path))
            for path in paths
        )
        if not sound or sorted(cell for path in paths for cell in path) != sorted(board.shaded):
            stuck = follow_links(grid, self.circles, wall, wall).stuck
            yield Breach(self.name, SNAKES.entry("broken"), grid.cells_of(stuck or wall))

    def impossible_givens(self) -> Iterator[Breach]:
        if (count := self.circles.bit_count()) % 2 or not count:
            yield Breach(self.name, Say("golemgrad.wrong-circle-count", count=count), ())

    def deducers(self) -> Sequence[Deducer]:
        return self, NoDeadEnds(self.puzzle, self.circles, shaded=True), TracedSnakeLinks(self)

    def search_aids(self) -> Sequence[Deducer]:
        return (SnakeLinks(self),)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        if on | off != grid.cells:
            return []
        # A wall with a pool is wrong already, and may be slow to cut.
        if pool_makers(grid, on) & on or cut(grid, self.circles, on):
            return []
        return [self.contradiction(SNAKES, basis=grid.cells)]


class SnakeLinks(Deducer):
    """Finds the cells that a snake must pass, or cannot, by counting the links of each cell."""

    techniques = (FOLLOW_THE_SNAKES,)

    def __init__(self, rule: Snakes) -> None:
        super().__init__(rule.puzzle)
        self.circles = rule.circles

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        shade, clear, stuck = self._settled(on, off)
        if stuck:
            return [self.contradiction(FOLLOW_THE_SNAKES, cells=lowest(stuck))]
        return [
            self.decides(FOLLOW_THE_SNAKES, shade=bit & shade, clear=bit & clear, cells=bit)
            for bit in bits(shade | clear)
        ]

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        """The marks in the smallest square round the cell that is enough."""
        near = found.cells
        while near != self.grid.cells:
            near = self.grid.around(near)
            shade, clear, stuck = self._settled(on & near, off & near)
            if stuck or (shade | clear) & wanted:
                break
        return near & (on | off)

    def _settled(self, on: Bitboard, off: Bitboard) -> tuple[Bitboard, Bitboard, Bitboard]:
        """The cells to shade, those to clear, and those that cannot have their links."""
        free = self.grid.cells & ~off
        _, filled, possible, stuck = follow_links(self.grid, self.circles, on, free)
        return filled & ~on, free & ~possible, stuck


class TracedSnakeLinks(SnakeLinks):
    """The same for hints, where it is worth the time to drop every mark that plays no part."""

    pace = Pace.NEVER

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        grid, basis = self.grid, super().reason(found, on, off, wanted)
        for mark in sorted(bits(basis), key=lambda bit: -grid.distance(bit, found.cells)):
            rest = basis ^ mark
            shade, clear, stuck = self._settled(on & rest, off & rest)
            holds = (shade & found.shade) | (clear & found.clear) if wanted else stuck & found.cells
            if holds:
                basis = rest
        return basis

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        marks = self.reason(found, on, off, found.decided)
        named = naming.cells(self.grid, marks) if marks else Say("golemgrad.the-edges")
        if found.clear:
            return FOLLOW_THE_SNAKES.entry("none-left", marks=named)
        return found.said(marks=named)
