"""Shading, with a running size on each island that dots have started."""

from tapa_engine.board.grid import highest
from tapa_engine.board.puzzle import Marks
from tapa_engine.marking.shading import Shading
from tapa_engine.notation.glyphs import at_cell, text
from tapa_engine.words.say import Say, sentences


class IslandSizes(Shading):
    how = sentences(Shading.how, Say("regions.how-islands-are-counted"))

    def figures(self, marks: Marks, solved: bool) -> str:
        if solved:
            return ""
        grid, white = self.grid, (marks.off | self.given.off) & self.grid.cells
        started = grid.flood(self.given.off & grid.beside(marks.off), white)
        counters = []
        for island in grid.groups(started):
            is_open = grid.beside(island) & ~(white | marks.on)
            if is_open:
                last_dot = grid.cell(highest(island & marks.off))
                counters.append(at_cell(last_dot, text(island.bit_count(), 31, 31, 13), "count"))
        return "".join(counters)
