"""Creek is set by drawing the white area, and numbering some of the grid points."""

from dataclasses import replace

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Clue
from tapa_engine.difficulty import MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import white_wall
from tapa_engine.generator.parts.kinds import clued
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, few_clues
from tapa_engine.genres.creek.points import corners_of, meeting_at
from tapa_engine.recipe import Aim, Context, Style, Theme


def _shaded_round(context: Context, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue:
    return ((answer & meeting_at(context.grid, context.grid.bit(*cell))).bit_count(),)


RECIPE = replace(
    clued(
        white_wall(52),
        _shaded_round,
        aims=(
            Aim(traits.clues, 0, 28, drift=20),
            Aim(traits.shading, 36),
            Aim(traits.zeros, 0, 9),
            Aim(traits.mean_number, 180, 235),
        ),
        styles=(
            few_clues(32),
            Theme("no zeros or fours", [Aim(traits.numbers(1, 3), 100, firm=True)], easiest=MEDIUM),
            SCATTERED_CLUES,
            Style("few ones", [Aim(traits.ones, 0, 15, firm=True)]),
        ),
    ),
    clues_are_white=False,
    sources=corners_of,
)
