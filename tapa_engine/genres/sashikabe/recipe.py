"""Shades a wall that leaves Ls, and puts clues on their bends and tips."""

from dataclasses import replace

from tapa_engine.board.directions import STEPS, stepped
from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Clue
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, flip_nearby, solve_nearby, wall
from tapa_engine.generator.parts.kinds import clued
from tapa_engine.generator.parts.layouts import BLANK, hide_or_show, is_blank, move_clue
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, high_numbers
from tapa_engine.recipe import Aim, Context


def _clue(context: Context, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue | None:
    """An arrow for a tip, a circle for a bend, and nothing for any other cell."""
    grid, bit = context.grid, context.grid.bit(*cell)
    ways = [way for way in STEPS if stepped(grid, bit, way) & ~answer]
    if bit & answer or ways in (["up", "down"], ["left", "right"]):
        return None
    if len(ways) == 1:
        return (ways[0],)
    return BLANK if is_blank(context, old) else (grid.flood(bit, grid.cells ^ answer).bit_count(),)


RECIPE = replace(
    clued(
        wall(56),
        _clue,
        aims=(
            Aim(traits.clues, 0, 12, drift=6),
            Aim(traits.blank_clues, 5, 30),
            Aim(traits.mean_number, 420),
        ),
        styles=(SCATTERED_CLUES, high_numbers(550)),
    ),
    moves=((20, flip_cell), (72, move_clue), (8, hide_or_show)),
    repairs=(flip_nearby, solve_nearby(60)),
    clues_are_white=False,
)
