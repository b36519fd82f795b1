"""A clue's numbers add up to the shading round it, which a rule of totals can count in advance."""

from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

_COUNTED = "Count the shading that the clues at {at} still need. With that, "
RING_TOTALS = Technique("tapa-variants.ring-totals", MEDIUM, order=0)


class Total(NamedTuple):
    """The shaded cells of `plus` are more than those of `minus` by `lead`."""

    plus: Bitboard
    minus: Bitboard
    lead: int
    tight: str
    broken: str


class RingTotals(Deducer):
    techniques = (RING_TOTALS,)
    pace = Pace.NEVER

    def __init__(self, puzzle: Puzzle, total: Total) -> None:
        super().__init__(puzzle)
        self.total = total

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, (plus, minus, wanted, _, _) = self.grid, self.total
        loose = blank = grid.cells & ~(on | off)
        lead, clues, basis = (plus & on).bit_count() - (minus & on).bit_count(), 0, plus | minus
        for cell, clue in self.puzzle.clues:
            ring = grid.around(bit := grid.bit(*cell))
            open_cells = ring & blank
            sign = (not open_cells & ~plus) - (not open_cells & ~minus)
            if sign and not open_cells & ~loose and None not in clue:
                lead += sign * (sum(map(int, filter(None, clue))) - (ring & on).bit_count())
                loose, clues, basis = loose ^ open_cells, clues | bit, basis | ring
        plus, minus = plus & loose, minus & loose
        least, most = lead - minus.bit_count(), lead + plus.bit_count()
        if not clues or least < wanted < most or (least == wanted == most):
            return []
        shade, clear = {least: (minus, plus), most: (plus, minus)}.get(wanted, (0, 0))
        return [self.decides(RING_TOTALS, shade=shade, clear=clear, basis=basis, clues=clues)]

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(tight=self.total.tight, broken=self.total.broken)
