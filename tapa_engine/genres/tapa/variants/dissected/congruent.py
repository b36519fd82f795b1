"""The wall and the white area have the same shape."""

from collections.abc import Iterator, Sequence

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, Grid, bits
from tapa_engine.board.puzzle import Marks
from tapa_engine.board.symmetry import turns_and_flips
from tapa_engine.difficulty import EASY
from tapa_engine.genres.tapa.variants.two_colours import WhiteConnectedToo
from tapa_engine.rules.connectivity.connected import BRIDGE, SEALED, UNREACHABLE
from tapa_engine.rules.counting.counts import Counts, Quota
from tapa_engine.rules.feedback import GivesFeedback
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.regions.pools import NoPools
from tapa_engine.rules.technique import Technique, untaught
from tapa_engine.words.say import Say, Text

SAME_SHAPE = untaught("tapa-dissected.same-shape")
OPPOSITE_CELLS = Technique("tapa-dissected.opposite-cells", EASY, order=5)

_WHITE_STEPS = {
    SEALED: "tapa-dissected.white-sealed",
    UNREACHABLE: "tapa-dissected.white-unreachable",
    BRIDGE: "tapa-dissected.white-bridge",
}

HALF_TURN_SIDES = (6, 8, 10)
"""The square boards on which a half turn is known to be the only way for the shapes to match."""


def half_turn(grid: Grid, mask: Bitboard) -> Bitboard:
    """The mask turned by half a circle. Reversing its bits does that: the padding is symmetric."""
    return int(f"{mask:0{grid.layer_size}b}"[::-1], 2)


class Congruent(Rule, GivesFeedback):
    """The wall and the white area have the same shape.

    This judges only a full board. The work is done by what it implies, given the wall rule.
    """

    techniques = (SAME_SHAPE,)
    name = "same shape"

    def check(self, board: FullBoard) -> Iterator[Breach]:
        white = set(self.grid.all_cells()) - board.shaded
        if turns_and_flips(tuple(board.shaded))[0] not in turns_and_flips(tuple(white)):
            yield Breach(
                self.name, SAME_SHAPE.entry("broken"), tuple(sorted(board.shaded or white))
            )

    def deducers(self) -> Sequence[Deducer]:
        puzzle, grid = self.puzzle, self.grid
        implied = [self, NoWhitePools(puzzle, shaded=False), *WhiteLikeTheWall(puzzle).deducers()]
        if grid.rows == grid.cols and grid.rows in HALF_TURN_SIDES:
            return [OppositeCells(puzzle), *implied]
        half = Quota(grid.cells, grid.rows * grid.cols / 2, Say("tapa-variants.board"))
        counts = Counts(puzzle, [half], in_pairs=False)
        counts.case_techniques = ()
        return [counts, *implied]

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        if on | off != grid.cells or half_turn(grid, on) == off:
            return []
        matching = on.bit_count() == off.bit_count() and not any(self.check(FullBoard.of(grid, on)))
        return [] if matching else [self.contradiction(SAME_SHAPE, basis=grid.cells)]

    def preface(self, fault: Deduction) -> Text:
        return "" if fault.source is self else Say("tapa-dissected.shapes-must-differ")


class NoWhitePools(NoPools):
    """No rule bans a white pool, so its contradiction says why it is one."""

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.is_contradiction:
            return Say("tapa-dissected.white-pool")
        return super().sentence(found, on, off)


class WhiteLikeTheWall(WhiteConnectedToo):
    """No rule says that the white cells join up, so each sentence first says why they do."""

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        parts = super().sentence(found, on, off).parts
        if found.is_contradiction:
            return Say("tapa-dissected.white-cut-off", **parts)
        return Say(_WHITE_STEPS[found.technique], **parts)


class OppositeCells(Deducer):
    """Cells that a half turn swaps have opposite colours."""

    techniques = (OPPOSITE_CELLS,)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        shade, clear = half_turn(grid, off), half_turn(grid, on)
        if alike := (shade & off) | (clear & on):
            pairs = {bit | half_turn(grid, bit) for bit in bits(alike)}
            return [self.contradiction(OPPOSITE_CELLS, basis=pair) for pair in sorted(pairs)]
        deductions: list[Deduction] = []
        if shade := shade & ~on:
            deductions.append(self.decides(OPPOSITE_CELLS, shade=shade))
        if clear := clear & ~off:
            deductions.append(self.decides(OPPOSITE_CELLS, clear=clear))
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        return half_turn(self.grid, wanted) if wanted else found.basis

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        known = self.reason(found, on, off, found.decided)
        return found.said(known=naming.colours(self.grid, Marks(known & on, known & off)))
