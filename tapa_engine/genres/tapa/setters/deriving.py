"""A setter for rules under which few cells can hold a clue: the layout follows from the answer."""

from abc import abstractmethod

from tapa_engine.board.grid import Bit, Bitboard
from tapa_engine.generator.setters.walls import is_wall
from tapa_engine.genre import Draft
from tapa_engine.genres.tapa.setters.ring import RingSetter


class DerivingSetter(RingSetter):
    opening = False

    @abstractmethod
    def layout_for(self, answer: Bitboard, preferred: int) -> Bitboard:
        """Cells that can hold clues for an answer, keeping the `preferred` ones where it can."""

    def is_valid(self, answer: Bitboard) -> bool:
        return is_wall(self.grid, answer)

    def start(self) -> Draft | None:
        answer = self.first_answer(0)
        return self.draft(answer, self.layout_for(answer, 0)) if self.is_valid(answer) else None

    def vary(self, draft: Draft, near: Bitboard) -> Draft | None:
        grid, stream = self.grid, self.stream
        _, answer, layout = draft
        spot = stream.bit(near)
        if stream.percent(20):
            preferred = layout & ~grid.around(spot) | spot & ~layout
        else:
            preferred, answer = layout, self.varied_answer(answer, spot)
        if not answer:
            return None
        layout = self.layout_for(answer, preferred & ~answer)
        return self.draft(answer, layout) if (answer, layout) != draft[1:] else None

    def varied_answer(self, answer: Bitboard, spot: Bit) -> int:
        """Another answer that differs at or near the spot, or 0."""
        if self.stream.percent(40):
            spot |= self.stream.bit(self.grid.around(spot))
        return self.mended(answer ^ spot, 0, spot)
