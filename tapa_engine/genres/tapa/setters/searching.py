"""A setter for rules that a random wall would never meet: the search finds its answers."""

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Marks
from tapa_engine.generator.setters.base import FIRST_SEARCH_STEPS, LOCAL_SEARCH_STEPS
from tapa_engine.genre import Draft
from tapa_engine.genres.tapa.setters.ring import RingSetter

LOCAL_SEARCH_PERCENT = 30


class SearchingSetter(RingSetter):
    opening = False

    def linked(self, cells: Bitboard) -> Bitboard:
        """The cells, with any that the rules tie to them."""
        return cells

    def start(self) -> Draft | None:
        """Clues on the edge constrain the most, so they stay only where the answer suits them."""
        grid, layout = self.grid, self.first_layout()
        inner = layout & ~grid.around(grid.padding)
        answer = self.searched(
            self.unclued, Marks(off=inner), self.first_answer(inner), FIRST_SEARCH_STEPS
        )
        for covered in bits(layout & answer):
            layout &= ~self.pair(covered)
        return self.draft(answer, layout) if answer else None

    def mended(self, answer: Bitboard, layout: Bitboard, changed: Bitboard) -> Bitboard:
        """When no single flip mends it, solve the neighbourhood of the change afresh."""
        if quick := super().mended(answer, layout, changed):
            return quick
        if not self.stream.percent(LOCAL_SEARCH_PERCENT):
            return 0
        grid = self.grid
        loose = self.linked(grid.beside(grid.around(changed))) & ~changed & ~layout
        kept = grid.cells & ~loose
        return self.searched(
            self.unclued, Marks(answer & kept, ~answer & kept), answer, LOCAL_SEARCH_STEPS
        )
