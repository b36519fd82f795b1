"""What makes a Tapa look hand-set."""

from functools import cached_property

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.generator.setters.walls import grow_wall
from tapa_engine.genre import Draft
from tapa_engine.genres.tapa.ring import ring_clues, ring_site
from tapa_engine.genres.tapa.setters.layout import LayoutSetter


class RingSetter(LayoutSetter):
    clue_percent: tuple[int, ...] = (25, 24, 20, 18)
    """The most cells that may hold clues, for each grade from easy up."""
    wall_percent = 56
    """Where a first wall stops growing. No answer may have under three quarters of this."""
    counts_shaded = True
    opening = True
    """Whether an easy puzzle offers a 0 or a saturated clue to start from."""

    @cached_property
    def leeway(self) -> int:
        """Extra clues and flaws. On a small board they decide whether a variant can be made."""
        return self.stream.below(4) if self.genre.base and self.grid.rows < 8 else 0

    def clue_limit(self) -> int:
        return self.share(self.clue_percent[self.difficulty.rank]) + self.leeway

    def first_answer(self, layout: Bitboard) -> Bitboard:
        grid, stream = self.grid, self.stream
        allowed, seed = grid.cells ^ layout, 0
        if self.opening and self.difficulty is Difficulty.EASY:
            clue = stream.bit(layout)
            ring = grid.around(clue) & allowed
            if stream.percent(40):
                allowed ^= ring
            else:
                seed = ring
        size = self.share(self.wall_percent)
        wall = grow_wall(grid, seed, allowed, size, stream)
        return wall if wall.bit_count() >= size * 3 // 4 else 0

    def clued(self, answer: Bitboard, cells: tuple[Cell, ...]) -> Puzzle:
        grid, blank = self.grid, self.blank
        clues = ring_clues(grid, answer if self.counts_shaded else grid.cells ^ answer, cells)
        return Puzzle(blank.genre, blank.rows, blank.cols, clues, blank.pivot)

    def flaws(self, draft: Draft) -> int:
        return max(0, super().flaws(draft) - self.leeway)

    def shortfalls(self, draft: Draft) -> tuple[int, ...]:
        grid = self.grid
        puzzle, answer, layout = draft
        count = len(puzzle.clues)
        several = giveaways = openings = 0
        for cell, clue in puzzle.clues:
            site = ring_site(grid, cell, clue, self.counts_shaded)
            several += len(clue) > 1
            giveaways += len(site.fit(0, layout).patterns) == 1
            openings += answer & site.scope in (0, site.scope)
        side_by_side = (layout & layout >> 1).bit_count() + (
            layout & layout >> grid.stride
        ).bit_count()
        easy = self.difficulty is Difficulty.EASY
        return (
            (count + 2) // 3 - several,
            giveaways - (count // 2 if easy else count // 4),
            easy and self.opening and not openings,
            side_by_side - count // 4,
            self.share(self.wall_percent) * 3 // 4 - answer.bit_count(),
        )
