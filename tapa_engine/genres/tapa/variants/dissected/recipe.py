"""Dissected Tapa is generated with opposite cells always in opposite colours."""

from dataclasses import replace

from tapa_engine.board.grid import Bit
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.generator.parts.answers import flip_cell, noise, solve_nearby
from tapa_engine.generator.parts.layouts import move_clue
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, SYMMETRIC_CLUES
from tapa_engine.genres.tapa.variants.dissected.congruent import (
    half_turn,
)
from tapa_engine.genres.tapa.variants.recipes import variant_recipe
from tapa_engine.recipe import Context, Move, Sketch


def _opposites_differ(move: Move) -> Move:
    """The move, with the cell opposite each one that it flips flipped too."""

    def both(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
        if not (moved := move(context, sketch, spot)):
            return None
        flipped = (moved.answer & ~moved.layout) ^ sketch.answer
        answer = sketch.answer ^ (flipped | half_turn(context.grid, flipped))
        return None if answer & moved.layout else moved._replace(answer=answer)

    return both


RECIPE = replace(
    variant_recipe(8),
    forwards=None,
    start=(noise(50),),
    moves=((50, _opposites_differ(flip_cell)), (50, _opposites_differ(move_clue))),
    repairs=(solve_nearby(50, linked=lambda grid, cells: cells | half_turn(grid, cells)),),
    # Opposite cells differ in colour, so they cannot both be clues.
    styles=(
        replace(SYMMETRIC_CLUES, symmetries=(Symmetry.LEFT_RIGHT, Symmetry.TOP_BOTTOM)),
        SCATTERED_CLUES,
    ),
)
