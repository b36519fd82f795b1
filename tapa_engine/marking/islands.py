"""Shading, with a running size on each island that dots have started."""

from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Marks
from tapa_engine.marking.shading import Shading
from tapa_engine.notation.glyphs import at_cell, text


class IslandSizes(Shading):
    how = f"{Shading.how} Dot an island's cells, and a small number keeps count until it is closed."

    def figures(self, marks: Marks, solved: bool) -> str:
        grid, white = self.grid, (marks.off | self.given.off) & self.grid.cells
        started = grid.flood(self.given.off & grid.beside(marks.off), white) if not solved else 0
        counters = []
        for island in grid.groups(started):
            if grid.beside(island) & ~(white | marks.on):
                *_, last = bits(island & marks.off)
                counters.append(
                    at_cell(grid.cell(last), text(island.bit_count(), 31, 31, 13), "count")
                )
        return "".join(counters)
