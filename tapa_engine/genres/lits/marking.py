"""Shading in which each finished tetromino shows its kind, by a tint and by its letter."""

from collections.abc import Iterator, Mapping

from tapa_engine.board.grid import lowest
from tapa_engine.board.puzzle import Marks
from tapa_engine.genres.lits.shapes import KINDS, kind_of
from tapa_engine.marking.shading import Shading
from tapa_engine.notation.glyphs import at_cell, on_wall, text


class LetteredPieces(Shading):
    def tints(self, marks: Marks) -> Mapping[int, int]:
        tints = dict.fromkeys(range(len(KINDS)), 0)
        for piece, kind in self._finished(marks):
            tints[KINDS.index(kind)] |= piece
        return tints

    def figures(self, marks: Marks, solved: bool) -> str:
        return "".join(
            at_cell(self.grid.cell(lowest(piece)), on_wall(text(kind, size=18)), "letter")
            for piece, kind in self._finished(marks)
        )

    def _finished(self, marks: Marks) -> Iterator[tuple[int, str]]:
        for room in self.puzzle.rooms:
            for piece in self.grid.groups(room & marks.on):
                if piece.bit_count() == 4 and (kind := kind_of(self.grid, piece)):
                    yield piece, kind
