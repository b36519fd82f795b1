"""Grows a tree of white cells round a star, and points arrows along it."""

from tapa_engine.board.directions import STEPS, away
from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, flip_nearby, scatter, solve_nearby
from tapa_engine.generator.parts.layouts import move_clue, with_clues
from tapa_engine.generator.parts.styles import SCATTERED_CLUES
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genres.guidearrow.notation import STAR
from tapa_engine.recipe import Aim, Context, Recipe, Sketch, Style
from tapa_engine.rules.connectivity.tree import steps_to


def _star(context: Context, sketch: Sketch) -> Sketch:
    return with_clues(sketch, {context.grid.cell(context.stream.bit(context.grid.cells)): STAR})


def _arrows(context: Context, sketch: Sketch) -> Sketch | None:
    grid, star = context.grid, sketch.puzzle.cells_with(STAR[0])
    if not star or sketch.answer & star:
        return None
    steps = steps_to(set(grid.cells_of(grid.cells ^ sketch.answer)), grid.cell(star))
    clues: dict[Cell, Clue] = {grid.cell(star): STAR}
    for cell in grid.cells_of(sketch.layout & ~star):
        clues[cell] = (next(way for way in STEPS if steps.get(away(cell, way)) == steps[cell] - 1),)
    return with_clues(sketch, clues)


def _commonest_arrow(sketch: Sketch) -> Count:
    arrows = [clue for _, clue in sketch.puzzle.clues]
    return max(map(arrows.count, arrows)), len(arrows)


RECIPE = Recipe(
    start=(_star, scatter),
    moves=((10, flip_cell), (90, move_clue)),
    repairs=(flip_nearby, solve_nearby(30)),
    finish=(_arrows,),
    aims=(Aim(traits.clues, 0, 14, drift=7),),
    styles=(SCATTERED_CLUES, Style("one prevailing arrow", [Aim(_commonest_arrow, 50, firm=True)])),
)
