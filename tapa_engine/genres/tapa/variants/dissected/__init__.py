"""Dissected Tapa."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tapa_engine.board import naming
from tapa_engine.board.grid import Bit, Bitboard, Grid, bits
from tapa_engine.board.puzzle import Marks
from tapa_engine.board.symmetry import Symmetry, turns_and_flips
from tapa_engine.difficulty import EASY
from tapa_engine.generator.parts.answers import flip_cell, noise, solve_nearby
from tapa_engine.generator.parts.layouts import move_clue
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, SYMMETRIC_CLUES
from tapa_engine.genre import Making
from tapa_engine.genres.tapa.ring import SATURATED, ZERO
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.recipes import variant_recipe
from tapa_engine.genres.tapa.variants.two_colours import WhiteConnectedToo
from tapa_engine.recipe import Move, Sketch, Studio
from tapa_engine.rules.counting.counts import Counts, Quota
from tapa_engine.rules.feedback import GivesFeedback
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.regions.pools import NoPools
from tapa_engine.rules.technique import Technique, untaught
from tapa_engine.words.say import Say

_DIFFERENT = "The wall and the white area do not have the same shape."
SAME_SHAPE = untaught("tapa-dissected.same-shape")
OPPOSITE_CELLS = Technique("tapa-dissected.opposite-cells", EASY, order=5)

HALF_TURN_SIDES = (6, 8, 10)
"""The square boards on which a half turn is known to be the only way for the shapes to match."""


def half_turn(grid: Grid, mask: Bitboard) -> Bitboard:
    """Reversing a layer's bits turns the board, since its padding is symmetric."""
    return int(f"{mask:0{grid.layer_size}b}"[::-1], 2)


class Congruent(Rule, GivesFeedback):
    """Judges only a full board. The work is done by what it implies, given the wall rule."""

    techniques = (SAME_SHAPE,)
    name = "same shape"

    def check(self, board: FullBoard) -> Iterator[Breach]:
        white = set(self.grid.all_cells()) - board.shaded
        if turns_and_flips(tuple(board.shaded))[0] not in turns_and_flips(tuple(white)):
            yield Breach(self.name, _DIFFERENT, tuple(sorted(board.shaded or white)))

    def deducers(self) -> Sequence[Deducer]:
        puzzle, grid = self.puzzle, self.grid
        implied = [self, NoPools(puzzle, shaded=False), *WhiteConnectedToo(puzzle).deducers()]
        if grid.rows == grid.cols in HALF_TURN_SIDES:
            return [OppositeCells(puzzle), *implied]
        half = Quota(grid.cells, grid.rows * grid.cols / 2, "the board")
        counts = Counts(puzzle, [half], in_pairs=False)
        counts.case_techniques = ()
        return [counts, *implied]

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        if on | off != grid.cells or half_turn(grid, on) == off:
            return []
        matching = on.bit_count() == off.bit_count() and not any(self.check(FullBoard.of(grid, on)))
        return [] if matching else [self.contradiction(SAME_SHAPE, basis=grid.cells)]

    def preface(self, fault: Deduction) -> str:
        return "The wall and the white area can no longer have the same shape." * (
            fault.source is not self
        )


class OppositeCells(Deducer):
    """Cells that a half turn swaps have opposite colours."""

    techniques = (OPPOSITE_CELLS,)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        shade, clear = half_turn(grid, off), half_turn(grid, on)
        if alike := shade & off | clear & on:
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


def _opposites_differ(move: Move) -> Move:
    def both(studio: Studio, sketch: Sketch, spot: Bit) -> Sketch | None:
        if not (moved := move(studio, sketch, spot)):
            return None
        flipped = moved.answer & ~moved.layout ^ sketch.answer
        answer = sketch.answer ^ (flipped | half_turn(studio.grid, flipped))
        return None if answer & moved.layout else moved._replace(answer=answer)

    return both


RECIPE = replace(
    variant_recipe(8),
    start=(noise(50),),
    moves=((50, _opposites_differ(flip_cell)), (50, _opposites_differ(move_clue))),
    repairs=(solve_nearby(50, linked=lambda grid, cells: cells | half_turn(grid, cells)),),
    # Opposite cells differ in colour, so they cannot both be clues.
    styles=(
        SYMMETRIC_CLUES._replace(symmetries=(Symmetry.LEFT_RIGHT, Symmetry.TOP_BOTTOM)),
        SCATTERED_CLUES,
    ),
)


GENRE = replace(
    variant(
        "tapa-dissected",
        lambda puzzle: [Congruent(puzzle)],
        RECIPE,
        example="6/6/p6ja8kaal6m",
        never=(ZERO, SATURATED),
    ),
    making=Making(RECIPE, HALF_TURN_SIDES, oblongs=(), generated_sides=HALF_TURN_SIDES),
)
