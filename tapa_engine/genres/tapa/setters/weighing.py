"""A setter for rules that weigh one total against another."""

from abc import abstractmethod

from tapa_engine.board.grid import Bitboard
from tapa_engine.generator.setters.walls import is_wall
from tapa_engine.genres.tapa.setters.ring import RingSetter

FLIPS_TRIED = 40


class WeighingSetter(RingSetter):
    """After each change it flips further cells, anywhere, until the totals agree again."""

    @abstractmethod
    def imbalance(self, answer: Bitboard, layout: Bitboard) -> int:
        """0 when the totals agree."""

    def is_valid(self, answer: Bitboard) -> bool:
        return is_wall(self.grid, answer)

    def first_answer(self, layout: Bitboard) -> Bitboard:
        return self._levelled(super().first_answer(layout), layout, 0, 10 * FLIPS_TRIED)

    def mended(self, answer: Bitboard, layout: Bitboard, changed: Bitboard) -> Bitboard:
        return self._levelled(super().mended(answer, layout, changed), layout, changed, FLIPS_TRIED)

    def _levelled(self, answer: Bitboard, layout: Bitboard, kept: Bitboard, flips: int) -> int:
        gap = abs(self.imbalance(answer, layout))
        for _ in range(flips if answer else 0):
            if not gap:
                break
            flipped = answer ^ self.stream.bit(self.grid.cells & ~layout & ~kept)
            new_gap = abs(self.imbalance(flipped, layout))
            if new_gap < gap and self.is_valid(flipped):
                answer, gap = flipped, new_gap
        return 0 if gap else answer
