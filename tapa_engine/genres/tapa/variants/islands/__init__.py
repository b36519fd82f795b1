"""Tapa Islands."""

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Clue, Puzzle, stated
from tapa_engine.difficulty import Difficulty
from tapa_engine.genres.tapa.ring import SATURATED, ZERO, possible_lengths, ring_clues
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.islands.hidden_sizes import HiddenSizes
from tapa_engine.genres.tapa.variants.recipes import derived
from tapa_engine.recipe import Context, Sketch
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.islands import Islands

LARGEST_CLUED_ISLAND = 8


def islands(puzzle: Puzzle) -> list[Rule]:
    sizes = Islands(puzzle, _sizes, clueless=True, gaps=Difficulty.MEDIUM)
    return [sizes, HiddenSizes(puzzle)] if puzzle.cells_with(None) else [sizes]


def _sizes(clue: Clue) -> tuple[int, ...]:
    """The sizes that a clue's island may have."""
    return possible_lengths(clue) if None in clue else stated(clue)


def _layout(context: Context, sketch: Sketch) -> Bitboard:
    """Put a clue in every island where one can stand."""
    grid, layout = context.grid, 0
    for island in grid.groups(grid.cells ^ sketch.answer):
        if (size := island.bit_count()) <= LARGEST_CLUED_ISLAND:
            clues = ring_clues(grid, sketch.answer, grid.cells_of(island))
            fitting = grid.mask(cell for cell, clue in clues if size in clue)
            layout |= context.stream.bit((fitting & sketch.layout) or fitting)
    return layout


RECIPE = derived(_layout, 60)


GENRE = variant(
    "tapa-islands",
    islands,
    RECIPE,
    ratings=(1.4, 1.9),
    example="6/6/haenael4halma9i4h",
    never=(ZERO, SATURATED),
)
