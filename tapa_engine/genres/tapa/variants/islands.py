"""Tapa Islands."""

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Clue, Puzzle, stated
from tapa_engine.difficulty import Difficulty
from tapa_engine.genres.tapa.ring import SATURATED, ZERO, possible_lengths, ring_clues
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.hidden_sizes import HiddenSizes
from tapa_engine.genres.tapa.variants.recipes import derived
from tapa_engine.recipe import Sketch, Studio
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.islands import Islands

LARGEST_CLUED_ISLAND = 8


def islands(puzzle: Puzzle) -> list[Rule]:
    sizes = Islands(puzzle, _sizes, clueless=True, gaps=Difficulty.MEDIUM)
    return [sizes, HiddenSizes(puzzle)] if puzzle.cells_with(None) else [sizes]


def _sizes(clue: Clue) -> tuple[int, ...]:
    return possible_lengths(clue) if None in clue else stated(clue)


def _layout(studio: Studio, sketch: Sketch) -> Bitboard:
    """A clue in every island where one can stand."""
    grid, layout = studio.grid, 0
    for island in grid.groups(grid.cells ^ sketch.answer):
        if (size := island.bit_count()) <= LARGEST_CLUED_ISLAND:
            clues = ring_clues(grid, sketch.answer, grid.cells_of(island))
            fitting = grid.mask(cell for cell, clue in clues if size in clue)
            layout |= studio.stream.bit(fitting & sketch.layout or fitting)
    return layout


RECIPE = derived(_layout, 60)


_LESSONS = """
Island complete: 6/6/haenael4halma9i4h .#.#../.#x#../....../....../....../......
Ring agree: 6/6/haenael4halma9i4h ....../....../....../....../....../......
Avoid 2×2: 6/6/ha9h2iago5ia9jagg2k .#.##./.##.#x/x.#x##/x.###./.##..#/...#.#
One way out: 6/6/haenael4halma9i4h .#.###/.#x#x./.#####/.#x.x#/.####./..x.##
Shared cells: 6/6/2haenaej3nabi2i3g .x#.#./###x#./.x###./##...x/x#..#./.#....
Islands apart: 6/6/2j2l4hagvaeg3g ....../.####./.#x.#./.###x#/.#x##x/.#.#.x
Island too large: 6/6/2j2l4hagvaeg3g .x#x../#####./.#x.#./x###x#/x#x##x/x#.#.x
Sealed: 6/6/2j2hagjbnoaen4h2 .####./x#.x#x/#.####/##x#x./x#####/.x.#x.
Unreachable: 6/6/2pael3iagq3g ...###/.#.#x./...###/.#.x.#/...##x/......
Bridge: 6/6/h3h2oaloagja7iaeg ....../..#.#./....../###.#./#.x#x#/.###.#
Clue patterns: 6/6/2pael3iagq3g ...###/.#.#x./....##/.#..../....#./......
Somewhere in the square: 6/6/haenael4halma9i4h .#.#../.#x#../....../....../....../......
Island shapes: 6/6/pabhabx4g3g ...#.#/##x.../#.##.#/##x..#/x####x/xx.#.x
Ways to grow: 6/6/haenael4halma9i4h ....../....../....../....../....../......
One careful try: 6/6/h3h2oaloagja7iaeg .x..../..###./x#x.x#/######/#.x#x#/.###.#
Long try: 6/6/haenael4halma9i4h ....../....../....../....../....../......
Either way: 6/6/haenael4halma9i4h .#.#../.#x#../....../....../....../......
Tries within a try: 6/6/haenael4halma9i4h ....../....../....../....../....../......
"""

GENRE = variant(
    "tapa-islands",
    "Tapa Islands",
    "A group of white cells holds one clue at most. If it has one, its size, "
    "the clue cell included, is one of that clue's numbers. A ? is one number, the same for the "
    "ring and for the island.",
    islands,
    RECIPE,
    summary="A clue also gives the size of its island.",
    example="6/6/haenael4halma9i4h",
    tip="Shade between any two clues that would otherwise share an island.",
    lessons=_LESSONS,
    never=(ZERO, SATURATED),
)
