"""What makes a Tapa look hand-set."""

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.genre import Draft
from tapa_engine.making.layout_setter import LayoutSetter
from tapa_engine.making.walls import grow_wall
from tapa_engine.rules.ring import ring_clues, ring_site

MOST_CLUES_PERCENT = {
    Difficulty.EASY: 25,
    Difficulty.MEDIUM: 24,
    Difficulty.HARD: 20,
    Difficulty.EXPERT: 18,
}
WALL_PERCENT = 56
LEAST_WALL_PERCENT = 42


class RingSetter(LayoutSetter):
    def clue_limit(self) -> int:
        area = self.grid.rows * self.grid.cols
        return area * MOST_CLUES_PERCENT[self.difficulty] // 100

    def first_answer(self, layout: int) -> int:
        grid, chance = self.grid, self.chance
        allowed, seed = grid.cells ^ layout, 0
        if self.difficulty is Difficulty.EASY:
            clue = chance.bit(layout)
            ring = grid.around(clue) & allowed
            if chance.percent(40):
                allowed ^= ring
            else:
                seed = ring
        size = grid.rows * grid.cols * WALL_PERCENT // 100
        wall = grow_wall(grid, seed, allowed, size, chance)
        return wall if wall.bit_count() >= size * 3 // 4 else 0

    def clued(self, answer: int, cells: tuple[Cell, ...]) -> Puzzle:
        grid = self.grid
        return Puzzle(self.genre.id, grid.rows, grid.cols, ring_clues(grid, answer, cells))

    def flaws(self, draft: Draft) -> int:
        grid = self.grid
        puzzle, answer, layout = draft
        count = len(puzzle.clues)
        several = giveaways = openings = 0
        for cell, clue in puzzle.clues:
            site = ring_site(grid, cell, clue)
            several += len(clue) > 1
            giveaways += len(site.fit(0, layout).patterns) == 1
            openings += answer & site.scope in (0, site.scope)
        side_by_side = (layout & layout >> 1).bit_count() + (
            layout & layout >> grid.stride
        ).bit_count()
        easy = self.difficulty is Difficulty.EASY
        shortfalls = (
            (count + 2) // 3 - several,
            giveaways - (count // 2 if easy else count // 4),
            easy and not openings,
            side_by_side - count // 4,
            grid.rows * grid.cols * LEAST_WALL_PERCENT // 100 - answer.bit_count(),
        )
        return sum(shortfall for shortfall in shortfalls if shortfall > 0)
