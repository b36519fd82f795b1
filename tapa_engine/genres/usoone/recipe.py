"""Uso-one is set by numbering most of the white cells, and making one number in each room lie."""

from tapa_engine.board.grid import Cell, bits
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, flip_nearby, scatter
from tapa_engine.generator.parts.floor_plans import rectangles, retile
from tapa_engine.generator.parts.layouts import move_clue, with_clues
from tapa_engine.generator.parts.styles import SYMMETRIC_ROOMS, rooms_of
from tapa_engine.recipe import Aim, Context, Recipe, Sketch
from tapa_engine.rules.connectivity.scatter import scatter_rules


def _number_the_rooms(context: Context, sketch: Sketch) -> Sketch | None:
    """Each room gets at least one clue, and keeps its liar if it can."""
    grid, stream, (puzzle, answer, layout) = context.grid, context.stream, sketch
    old, clues = puzzle.numbers, dict[Cell, int]()
    for room in puzzle.rooms:
        if not (inside := room & layout or stream.bit(room & ~answer)):
            return None
        true = {grid.cell(bit): (grid.beside(bit) & answer).bit_count() for bit in bits(inside)}
        lies = {cell: old[cell] for cell in true if old.get(cell, true[cell]) != true[cell]}
        liar = stream.choice(list(lies or true))
        false = [number for number in (0, 0, 1, 1, 2, 2, 3) if number != true[liar]]
        clues |= true | {liar: lies.get(liar, stream.choice(false))}
    return with_clues(sketch, {cell: (number,) for cell, number in clues.items()})


def _most_white_cells(context: Context, sketch: Sketch) -> Sketch:
    return sketch._replace(layout=context.sprinkled(context.grid.cells ^ sketch.answer, 68))


RECIPE = Recipe(
    start=(rectangles, scatter, _most_white_cells),
    moves=((20, retile), (20, flip_cell), (60, move_clue)),
    repairs=(flip_nearby,),
    finish=(_number_the_rooms,),
    answer_rules=scatter_rules,
    aims=(
        Aim(traits.rooms, 15, 20, drift=4),
        Aim(traits.clues, 40, 48, drift=5),
        Aim(traits.shading, 20),
    ),
    styles=(SYMMETRIC_ROOMS, rooms_of("small rooms", 22, 26)),
)
