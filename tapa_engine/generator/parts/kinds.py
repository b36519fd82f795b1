"""Recipes that several families start from, each changing what it needs with `replace`."""

from collections.abc import Sequence
from dataclasses import replace

from tapa_engine.board.directions import STEPS, ahead, ray
from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Clue
from tapa_engine.difficulty import Difficulty
from tapa_engine.generator.parts.answers import flip_cell, flip_nearby, solve_nearby
from tapa_engine.generator.parts.floor_plans import (
    number_all_rooms,
    number_room,
    room_totals,
    some_rooms,
)
from tapa_engine.generator.parts.layouts import (
    BLANK,
    Reader,
    at_each_place,
    is_blank,
    move_clue,
    next_clue,
    spread_clues,
)
from tapa_engine.recipe import Aim, Context, Forwards, Move, Recipe, Stage, Style
from tapa_engine.rules.counting.group_totals import total_at


def clued(
    first_answer: Stage, reader: Reader, aims: Sequence[Aim], styles: Sequence[Style]
) -> Recipe:
    """Each clue is read off the answer by itself."""
    return Recipe(
        start=(spread_clues, first_answer),
        moves=((40, flip_cell), (60, move_clue)),
        repairs=(flip_nearby,),
        finish=(at_each_place(reader),),
        aims=aims,
        styles=styles,
    )


def set_forwards(recipe: Recipe, *grades: Difficulty) -> Recipe:
    """For a `clued` recipe, at the grades where that gives a better path or is quicker."""
    _, *first_answer = recipe.start
    return replace(recipe, forwards=Forwards(next_clue, first_answer, grades))


def numbered_rooms(
    start: Sequence[Stage], reshape: Move, fill: Move, aims: Sequence[Aim], styles: Sequence[Style]
) -> Recipe:
    """`fill` gives a room as many shaded cells as it can hold, or none."""
    return Recipe(
        start=(*start, some_rooms),
        moves=((45, reshape), (18, flip_cell), (12, fill), (25, number_room)),
        menders=(flip_cell, fill),
        repairs=(flip_nearby, solve_nearby(100, linked=Grid.around)),
        finish=(room_totals,),
        lavish=(number_all_rooms,),
        clues_are_white=False,
        aims=aims,
        styles=styles,
    )


def arrow_at(context: Context, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue:
    """A new arrow points at the cell that needs help, if it can."""
    grid = context.grid
    if old:
        direction = str(old[1])
    else:
        rays = {way: cells for way in STEPS if len(cells := ray(grid, cell, way)) > 1}
        aimed = [way for way, cells in rays.items() if context.spot in cells]
        direction = context.stream.choice(aimed or list(rays))
    return (answer & ahead(grid, cell, direction)).bit_count(), direction


def group_total(least: int) -> Reader:
    """For numbers that add up the shaded groups beside them."""

    def read(context: Context, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue | None:
        grid = context.grid
        if (total := total_at(grid, grid.bit(*cell), answer)) < least:
            return None
        return BLANK if is_blank(context, old) else (total,)

    return read
