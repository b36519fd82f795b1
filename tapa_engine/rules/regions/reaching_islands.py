"""Islands, with all the techniques of the Nurikabe family."""

from collections.abc import Sequence

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.drafts import InDrafts
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.regions.island_errands import IslandErrands
from tapa_engine.rules.regions.island_reach import IslandReach
from tapa_engine.rules.regions.islands import Islands
from tapa_engine.rules.technique import Technique

CORNER_CELL = Technique("regions.corner-cell", MEDIUM, order=5)


class ReachingIslands(Islands, InDrafts):
    def in_a_draft(self) -> Islands | None:
        """In a draft an island may yet get its clue, and one that needs two may get any partner."""
        if self.clues_each > 1:
            return None
        return ReachingIslands(
            self.puzzle, self.sizes, clueless=True, pools_banned=self.pools_banned
        )

    def deducers(self) -> Sequence[Deducer]:
        reach = IslandReach(self)
        errands = () if self.clueless else (IslandErrands(reach),)
        return *super().deducers(), CornerCell(self), reach, *errands


class CornerCell(Deducer):
    """An island lacks one cell, and both of its ways out touch the same blank cell."""

    techniques = (CORNER_CELL,)
    pace = Pace.NEVER
    can_refute = False

    def __init__(self, islands: Islands) -> None:
        super().__init__(islands.puzzle)
        self.islands = islands

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, rule = self.grid, self.islands
        deductions = []
        for island in rule.near(off, changed):
            shore, clues = grid.beside(island) & ~island, island & rule.clues
            if (exits := shore & ~on).bit_count() != 2 or clues.bit_count() != rule.clues_each:
                continue
            allowed, (first, second) = rule.allowed(clues), bits(exits)
            corner = grid.beside(first) & grid.beside(second) & ~(on | off)
            if corner and allowed and allowed[0] == allowed[-1] == island.bit_count() + 1:
                deductions.append(
                    self.decides(
                        CORNER_CELL, shade=corner, basis=island | shore, clues=clues, cells=exits
                    )
                )
        return deductions
