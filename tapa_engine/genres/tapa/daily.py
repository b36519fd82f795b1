"""Tapa's dailies, recipe 1. They are fixed for good, so what this file makes must not change.

That is why it shares no code with the generator. It rests only on `RandomStream`, and on which
cells the named techniques decide: never on the order of steps, on tries, or on the search. A new
recipe would be a new file, for dates from some future day on.
"""

from datetime import date
from typing import NamedTuple

from tapa_engine.board.grid import Bit, Bitboard, Grid, grid_of
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.genres.tapa.ring import RingClues, ring_clues
from tapa_engine.random_stream import RandomStream
from tapa_engine.rules.connectivity.connected import Connected
from tapa_engine.rules.placements.pairs import SharedCells
from tapa_engine.rules.protocol import EVERYTHING, Deducer
from tapa_engine.rules.regions.pools import NoPools, pool_makers
from tapa_engine.solver.propagation import deductions_of, propagate
from tapa_engine.tasks import Task


class Recipe(NamedTuple):
    side: int
    most_clues: int
    rounds: int
    """How often the easier techniques must run dry before the wall is complete."""


RECIPES = {
    Difficulty.EASY: Recipe(8, 16, 0),
    Difficulty.MEDIUM: Recipe(8, 13, 3),
    Difficulty.HARD: Recipe(10, 20, 5),
}


def tapa_daily(day: date, difficulty: Difficulty) -> Task[Puzzle]:
    stream = RandomStream(f"tapa daily 1 {day.year}-{day.month}-{day.day} {difficulty}")
    while True:
        baker = _Baker(difficulty, stream)
        layout, wall = trial = baker.start()
        cost = best = 10_000
        trouble = idle = 0
        while idle < 900:
            idle += 1
            limit = cost + sum(stream.percent(odds) for odds in (25, 6, 2))
            if baker.is_wall(trial[1]):
                puzzle, price, undecided = baker.taste(*trial)
                if not price:
                    return puzzle
                if price <= limit:
                    (layout, wall), cost, trouble = trial, price, undecided
                if price < best:
                    best, idle = price, 0
                yield None
            elif trial == (layout, wall):
                break
            trial = baker.varied(layout, wall, trouble)


class _Baker:
    def __init__(self, difficulty: Difficulty, stream: RandomStream) -> None:
        self.difficulty, self.recipe, self.stream = difficulty, RECIPES[difficulty], stream
        self.grid: Grid = grid_of(self.recipe.side, self.recipe.side)
        self.flips = stream.choice(((True, True), (True, True), (True, False), (False, True)))

    def pair(self, bit: Bit) -> Bitboard:
        if not bit:
            return 0
        places = zip(self.grid.cell(bit), self.flips, strict=True)
        return bit | self.grid.bit(*(self.recipe.side - 1 - n if flip else n for n, flip in places))

    def is_wall(self, wall: Bitboard) -> bool:
        grid = self.grid
        solid = not pool_makers(grid, wall) & wall and grid.flood(wall & -wall, wall) == wall
        return solid and 100 * wall.bit_count() >= 42 * self.recipe.side**2

    def start(self) -> tuple[int, int]:
        grid, stream, layout = self.grid, self.stream, 0
        while layout.bit_count() + 2 <= self.recipe.most_clues:
            layout |= self.pair(stream.bit(grid.cells & ~grid.beside(layout) & ~layout))
        wall = stream.bit(grid.cells ^ layout)
        for _ in range(self.recipe.side**2 * 56 // 100):
            wall |= stream.bit(grid.beside(wall) & ~layout & ~wall & ~pool_makers(grid, wall))
        return layout, wall

    def varied(self, layout: Bitboard, wall: Bitboard, trouble: int) -> tuple[int, int]:
        grid, stream = self.grid, self.stream
        spot = stream.bit(
            (grid.around(trouble) if trouble and stream.percent(85) else grid.cells) & ~layout
        )
        if stream.percent(40):
            layout ^= self.pair(stream.bit(grid.around(spot) & layout) or stream.bit(layout))
            layout |= self.pair(spot)
        else:
            wall ^= spot
        for _ in range(3):
            if not self.is_wall(wall & ~layout):
                patched = (wall ^ stream.bit(grid.around(spot) & ~spot)) & ~layout
                wall = patched if self.is_wall(patched) else wall
        return layout, wall & ~layout

    def taste(self, layout: Bitboard, wall: Bitboard) -> tuple[Puzzle, int, int]:
        """The puzzle, how far it is from finished, and the cells that are left undecided."""
        grid, rank = self.grid, self.difficulty.rank
        puzzle = Puzzle("tapa", grid.rows, grid.cols, ring_clues(grid, wall, grid.cells_of(layout)))
        rings = RingClues(puzzle)
        ladder: list[Deducer] = [
            rings,
            NoPools(puzzle),
            SharedCells(puzzle, lambda: rings.sites),
            Connected(puzzle),
        ]
        easier, own = (
            (ladder[: rank + 1], ladder[rank + 1 : rank + 2]) if rank else (ladder[:2], [])
        )
        on, off, changed, rounds = 0, layout, EVERYTHING, 0
        while changed:
            on, off = propagate(easier, on, off, changed) or (on, off)
            changed = 0
            for found in deductions_of(own, on, off, EVERYTHING):
                changed |= found.decided
            if changed and wall & ~on:
                rounds += 1
            on, off = on | (changed & wall), off | (changed & ~wall)
        undecided, count = grid.cells & ~(on | off), len(puzzle.clues)
        giveaways = sum(len(site.patterns(0, layout)) == 1 for site in rings.sites)
        shortfalls = (
            self.recipe.rounds - rounds,
            count - self.recipe.most_clues,
            (count + 2) // 3 - sum(len(clue) > 1 for _, clue in puzzle.clues),
            giveaways - count // (4 if rank else 2),
            (layout & grid.beside(layout)).bit_count() // 2 - count // 4,
            not rank and all(0 != wall & site.scope != site.scope for site in rings.sites),
        )
        return puzzle, undecided.bit_count() + 3 * sum(max(0, n) for n in shortfalls), undecided
