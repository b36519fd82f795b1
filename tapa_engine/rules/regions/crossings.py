"""A white run crosses one border at most."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from tapa_engine.board.grid import Grid, bits
from tapa_engine.board.naming import cell_name
from tapa_engine.board.rooms import Walls
from tapa_engine.difficulty import EASY
from tapa_engine.rules.placements.two_at_once import SharedChoice
from tapa_engine.rules.protocol import Breach, Deducer, FullBoard
from tapa_engine.rules.regions.forbidden import Banned, NotAll
from tapa_engine.rules.technique import Technique, by_cases

TWO_BORDERS = Technique("regions.two-borders", EASY, order=45)
BREAK_THE_RUN = by_cases("regions.break-the-run")


class OneBorderAtMost(NotAll):
    name = "two borders"
    techniques = (TWO_BORDERS,)
    case_techniques = (BREAK_THE_RUN,)

    def deducers(self) -> Sequence[Deducer]:
        return self, SharedChoice(self)

    def banned(self) -> list[Banned]:
        return _crossings(self.grid, self.puzzle.walls)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        grid = self.grid
        walls = set(map(grid.cells_of, self.puzzle.walls.pairs(grid)))
        for line in grid.lines():
            for is_shaded, cells in groupby(line, lambda cell: cell in board.shaded):
                run = tuple(cells)
                if not is_shaded and len(walls.intersection(pairwise(run))) > 1:
                    said = TWO_BORDERS.entry(
                        "broken", first=cell_name(run[0]), last=cell_name(run[-1])
                    )
                    yield Breach(self.name, said, run)


@lru_cache(maxsize=8)
def _crossings(grid: Grid, borders: Walls) -> list[Banned]:
    """The spans that run from the cell before a border to the cell after the next one."""
    sets = []
    for walls, step in zip(borders, (1, grid.stride), strict=True):
        for start in bits(walls):
            run, cell = start, start << step
            while cell & grid.cells & ~walls:
                run, cell = run | cell, cell << step
            if cell & walls:
                sets.append((run | cell | (cell << step), 0))
    return sets
