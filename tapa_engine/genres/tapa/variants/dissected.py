"""Dissected Tapa."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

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
from tapa_engine.rules.protocol import Deducer, Deduction, FullBoard, Rule, Violation
from tapa_engine.rules.regions.pools import NoPools
from tapa_engine.rules.technique import Technique, untaught

_DIFFERENT = "The wall and the white area do not have the same shape."
SAME_SHAPE = untaught("Same shape", _DIFFERENT)
OPPOSITE_CELLS = Technique(
    "Opposite cells",
    EASY,
    5,
    "On these boards only a half turn can lay the wall on the white area, so cells that it swaps "
    "differ in colour.",
    "A half turn swaps the colours: {known}, so {result}.",
    "{known}, and a half turn must swap their colours.",
)

HALF_TURN_SIDES = (6, 8, 10)
"""The square boards on which a half turn is known to be the only way for the shapes to match."""


def half_turn(grid: Grid, mask: Bitboard) -> Bitboard:
    """Reversing a layer's bits turns the board, since its padding is symmetric."""
    return int(f"{mask:0{grid.layer_size}b}"[::-1], 2)


class Congruent(Rule):
    """Judges only a full board. The work is done by what it implies, given the wall rule."""

    techniques = (SAME_SHAPE,)
    name = "same shape"

    def check(self, board: FullBoard) -> Iterator[Violation]:
        white = set(self.grid.all_cells()) - board.shaded
        if turns_and_flips(tuple(board.shaded))[0] not in turns_and_flips(tuple(white)):
            yield Violation(self.name, _DIFFERENT, tuple(sorted(board.shaded or white)))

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
        return [] if matching else [Deduction(0, 0, self, SAME_SHAPE, grid.cells)]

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
            return [Deduction(0, 0, self, OPPOSITE_CELLS, pair) for pair in sorted(pairs)]
        deductions: list[Deduction] = []
        if shade := shade & ~on:
            deductions.append(Deduction(shade, 0, self, OPPOSITE_CELLS))
        if clear := clear & ~off:
            deductions.append(Deduction(0, clear, self, OPPOSITE_CELLS))
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        return half_turn(self.grid, wanted) if wanted else found.basis

    def fields(self, found: Deduction, on: Bitboard, off: Bitboard) -> Mapping[str, object]:
        known = self.reason(found, on, off, found.decided)
        return {"known": Marks(known & on, known & off)}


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


_LESSONS = """
Opposite cells: 6/6/p6ja8kaal6m ....../....../....../....../....../......
Ring agree: 6/6/p6ja8kaal6m ....../.#..../..#.../..#.../.#..../......
Avoid 2×2: 6/6/q1haaka8n2l ###.xx/#x###./#x.#xx/##.##x/#xxx#./##.xxx
Count reached: 4/4/na8g7k ..../x###/.x.#/####
All needed: 4/4/k7g3n ###x/#.#./#x#x/.xxx
No checkerboard: 6/6/q1haaka8n2l #...../#x##../#..#../...#.x/#.xx#./.....x
Shared cells: 6/6/s6h5n6haem .x..../###.#./....../.#..#./...x.x/....#.
Sealed: 6/6/o7ga8gafkabma8g2l .#####/#x#.x./#.###x/#.xx#x/###.#./xxxxxx
Unreachable: 8/8/p5ybnma9qbms
  xxxxx.#./x#.###.#/x###x#x#/x#xxxx.#/x#####.#/x#x#xxx#/x..xx#x#/.x.#####
Bridge: 6/6/1ga8m6w7g1ga8i .x.###/x#x#.#/..x.x./.#.#../x#x#.#/.x.###
Clue patterns: 6/6/1j1zaaa9n ....../..##x./....../....../.#..../#....#
Somewhere in the square: 6/6/p6ja8kaal6m ....../....../....../....../....../......
One careful try: 6/6/1ga8m6w7g1ga8i .x.###/x#...#/....../....../x#...#/.x.###
Long try: 6/6/o7ga8gafkabma8g2l ....../....../....../....../....../......
Either way: 6/6/1j1zaaa9n ....../....../....../....../....../......
Tries within a try: 6/6/q1haaka8n2l ....../#...../...#../...#../#...../......
"""

GENRE = replace(
    variant(
        "tapa-dissected",
        "Dissected Tapa",
        "The wall and the white area, clues included, have the same shape, "
        "though one may be turned or flipped.",
        lambda puzzle: [Congruent(puzzle)],
        RECIPE,
        summary="The wall and the white area have the same shape.",
        example="6/6/p6ja8kaal6m",
        tip="On these boards a half turn swaps the colours, so shade the cell opposite each clue.",
        lessons=_LESSONS,
        never=(ZERO, SATURATED),
    ),
    making=Making(RECIPE, HALF_TURN_SIDES, oblongs=(), generated_sides=HALF_TURN_SIDES),
)
