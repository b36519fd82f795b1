"""The wall can be cut into snakes, each with a circle at both ends and none between."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tapa_engine.board import snakes
from tapa_engine.board.directions import neighbours
from tapa_engine.board.grid import Cell, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Deducer, Finding, Rule, Violation
from tapa_engine.rules.dead_ends import NoDeadEnds
from tapa_engine.rules.pool import pool_makers

_UNCUT = "The wall cannot be cut into snakes that run from circle to circle."
SNAKES = Argument("Snakes", 90, breach=_UNCUT)
FOLLOW_THE_SNAKES = Argument(
    "Follow the snakes",
    8,
    "Follow the snakes near {first} where they have no choice: then {result}.",
    "Follow the snakes where they have no choice: none can pass {first} as it should.",
)


class Snakes(Arguing, Rule):
    """Judges only a full board. Two ways to cut one wall are one answer, so links are no marks."""

    name = "snakes"
    difficulty = Difficulty.HARD
    check_is_a_search = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.circles = puzzle.cells_with("circle")

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        grid, circles = self.grid, set(self.grid.cells_of(self.circles))
        paths = snakes.snakes(grid, self.circles, grid.mask(shaded)) or []
        sound = all(
            len(path) > 1
            and [cell for cell in path if cell in circles] == [path[0], path[-1]]
            and all(second in neighbours(first) for first, second in pairwise(path))
            for path in paths
        )
        if not sound or sorted(cell for path in paths for cell in path) != sorted(shaded):
            stuck = snakes.settle(grid, self.circles, grid.mask(shaded), grid.mask(shaded)).stuck
            yield Violation(self.name, _UNCUT, grid.cells_of(stuck) or tuple(sorted(shaded)))

    def impossible_givens(self) -> Iterator[Violation]:
        if (count := self.circles.bit_count()) % 2 or not count:
            message = f"The board needs an even number of circles, 2 or more, and has {count}."
            yield Violation(self.name, message, ())

    def deducers(self) -> Sequence[Deducer]:
        return self, NoDeadEnds(self.puzzle, self.circles, shaded=True), SnakeLinks(self)

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid = self.grid
        if (
            on | off != grid.cells
            or pool_makers(grid, on) & on
            or snakes.cut(grid, self.circles, on)
        ):
            return []
        return [(0, 0, self, Note(SNAKES, grid.cells))]


class SnakeLinks(Arguing):
    difficulty = Difficulty.MEDIUM

    def __init__(self, rule: Snakes) -> None:
        super().__init__(rule.puzzle)
        self.circles = rule.circles

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        shade, clear, stuck = self._settled(on, off)
        if stuck:
            return [(0, 0, self, Note(FOLLOW_THE_SNAKES, 0, 0, lowest(stuck)))]
        return [
            (bit & shade, bit & clear, self, Note(FOLLOW_THE_SNAKES, 0, 0, bit))
            for bit in bits(shade | clear)
        ]

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        """The marks in the smallest square round the cell that is enough."""
        near: int = finding[3].cells
        while near != self.grid.cells:
            near = self.grid.around(near)
            shade, clear, stuck = self._settled(on & near, off & near)
            if stuck or (shade | clear) & wanted:
                break
        return near & (on | off)

    def _settled(self, on: int, off: int) -> tuple[int, int, int]:
        free = self.grid.cells & ~off
        _, filled, possible, stuck = snakes.settle(self.grid, self.circles, on, free)
        return filled & ~on, free & ~possible, stuck
