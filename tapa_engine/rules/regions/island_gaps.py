"""A blank cell between an island and other white cells that it must not take in."""

from tapa_engine.board.grid import Bitboard, bits, lowest
from tapa_engine.difficulty import EASY, Difficulty
from tapa_engine.rules.protocol import Deducer, Deduction
from tapa_engine.rules.regions.island_shapes import IslandRule
from tapa_engine.rules.technique import Technique

ISLANDS_APART = Technique("regions.islands-apart", EASY, order=26)
ISLAND_TOO_LARGE = Technique("regions.island-too-large", EASY, order=27)


class IslandGaps(Deducer):
    can_refute = False

    def __init__(self, islands: IslandRule, grade: Difficulty) -> None:
        super().__init__(islands.puzzle)
        self.islands = islands
        self.techniques = ISLANDS_APART.graded(grade), ISLAND_TOO_LARGE.graded(grade)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, islands = self.grid, self.islands
        apart, too_large = self.techniques
        near_white = changed if changed < 0 else changed & off
        if not near_white:
            return []
        gaps = 0
        for island in islands.near(off, near_white):
            gaps |= grid.beside(island) & grid.beside(off & ~island)
        if islands.clueless:
            gaps |= grid.beside(grid.flood(near_white & off, off))
        deductions: list[Deduction] = []
        for gap in bits(gaps & ~(on | off)):
            joined = grid.flood(gap, off | gap) ^ gap
            if clues := joined & islands.clues:
                size = joined.bit_count() + 1
                if not (allowed := islands.allowed(clues)):
                    deductions.append(self.decides(apart, shade=gap, basis=joined, clues=clues))
                elif size > allowed[-1] and grid.flood(lowest(joined), off) != joined:
                    deductions.append(
                        self.decides(too_large, shade=gap, basis=joined, clues=clues, number=size)
                    )
        return deductions
