"""Tapa 1-n is generated from a staircase, by swapping its lines."""

from dataclasses import replace

from tapa_engine.board.grid import Bit, Bitboard
from tapa_engine.generator.parts.answers import wall_rules
from tapa_engine.generator.parts.layouts import move_clue
from tapa_engine.genres.tapa.variants.recipes import variant_recipe
from tapa_engine.recipe import Context, Sketch
from tapa_engine.rules.regions.pools import pool_makers

SHUFFLES = 600


def _staircase(context: Context, sketch: Sketch) -> Sketch | None:
    """Every answer with totals 1 to n is a staircase with its rows and columns shuffled."""
    grid = context.grid

    def faults(answer: Bitboard) -> int:
        return (pool_makers(grid, answer) & answer).bit_count() + len(list(grid.groups(answer))) - 1

    answer = grid.mask((row, col) for row, col in grid.all_cells() if col <= row)
    for _ in range(SHUFFLES):
        swapped = _swapped(context, answer, context.stream.bit(grid.cells))
        if faults(swapped) <= faults(answer) and not faults(answer := swapped):
            return sketch._replace(answer=answer)
    return None


def _swap_lines(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    swaps = (_swapped(context, sketch.answer, spot) for _ in range(8))
    answer = next(filter(context.model(sketch).accepts, swaps), 0)
    return Sketch(sketch.puzzle, answer, sketch.layout & ~context.pair(answer)) if answer else None


def _swapped(context: Context, answer: Bitboard, spot: Bit) -> Bitboard:
    """Exchange the spot's row, or its column, with another."""
    grid, across = context.grid, context.stream.percent(50)
    row, col = grid.cell(spot)
    low, high = sorted((row if across else col, context.stream.below(grid.rows)))
    line = grid.row(low) if across else grid.column(low)
    distance = (high - low) * (grid.stride if across else 1)
    differing = (answer ^ (answer >> distance)) & line
    return answer ^ differing ^ (differing << distance)


def _clue_a_white_cell(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    moved = move_clue(context, sketch, spot)
    return None if moved and moved.layout & moved.answer else moved


RECIPE = replace(
    variant_recipe(11),
    forwards=None,
    start=(_staircase,),
    moves=((30, _swap_lines), (70, _clue_a_white_cell)),
    answer_rules=wall_rules,
)
