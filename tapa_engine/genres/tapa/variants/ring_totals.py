"""A clue's numbers add up to the shading round it, which a rule of totals can count in advance."""

from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Puzzle, stated
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.cases import Subject
from tapa_engine.rules.highlights import Highlights
from tapa_engine.rules.protocol import Deduction, Pace
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

RING_TOTALS = Technique("tapa-variants.ring-totals", MEDIUM, order=0)


class Difference(NamedTuple):
    """A rule that `plus` has `lead` more shaded cells than `minus` has."""

    plus: Bitboard
    minus: Bitboard
    lead: int
    step: str
    """The entry for a step, in which the rule can only just be met."""
    broken: str
    """The entry for a contradiction. Both have the fields that `RingTotals.sentence` gives."""


class RingTotals(Highlights):
    """Each ring that lies on one side is counted in advance, which may settle the other cells.

    A deduction's detail is the shading that each side then has, and the blanks that each has left.
    """

    techniques = (RING_TOTALS,)
    pace = Pace.NEVER

    def __init__(self, puzzle: Puzzle, difference: Difference) -> None:
        super().__init__(puzzle)
        self.difference = difference

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        plus, minus, wanted, _, _ = self.difference
        uncounted = blank = grid.cells & ~(on | off)
        in_plus, in_minus = (plus & on).bit_count(), (minus & on).bit_count()
        clues, basis = 0, plus | minus
        for cell, clue in self.puzzle.clues:
            bit = grid.bit(*cell)
            ring = grid.around(bit)
            open_cells = ring & blank
            is_in_plus, is_in_minus = not open_cells & ~plus, not open_cells & ~minus
            if is_in_plus == is_in_minus or open_cells & ~uncounted or None in clue:
                continue
            needed = sum(stated(clue)) - (ring & on).bit_count()
            if is_in_plus:
                in_plus += needed
            else:
                in_minus += needed
            uncounted ^= open_cells
            clues |= bit
            basis |= ring
        plus, minus = plus & uncounted, minus & uncounted
        lead = in_plus - in_minus
        least, most = lead - minus.bit_count(), lead + plus.bit_count()
        if not clues or least < wanted < most or least == wanted == most:
            return []
        shade, clear = {least: (minus, plus), most: (plus, minus)}.get(wanted, (0, 0))
        found = self.decides(
            RING_TOTALS,
            shade=shade,
            clear=clear,
            basis=basis,
            clues=clues,
            detail=(in_plus, in_minus, plus, minus),
        )
        return [found]

    def evidence(self, reason: Bitboard, on: Bitboard, off: Bitboard) -> Bitboard:
        """The shading that is counted."""
        return reason & on

    def area(self, about: Deduction | Subject) -> Bitboard:
        """The rings that are counted in advance."""
        return self.grid.around(about.clues) & self.grid.cells & ~about.clues

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        in_plus, in_minus, plus, minus = found.detail
        return Say(
            self.difference.broken if found.is_contradiction else self.difference.step,
            plus=in_plus,
            minus=in_minus,
            plus_blanks=Say("words.cells", count=plus.bit_count()),
            minus_blanks=Say("words.cells", count=minus.bit_count()),
            lead=self.difference.lead,
        )
