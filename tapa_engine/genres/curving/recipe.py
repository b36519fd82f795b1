"""Curving Road is set by adding circles until every white cell is in view of one."""

from tapa_engine.board.grid import Bit
from tapa_engine.difficulty import MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import scatter, solve_nearby
from tapa_engine.generator.parts.chains import WEIGHT, middling_chains
from tapa_engine.generator.parts.layouts import with_circles
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genres.curving.roads import in_view
from tapa_engine.recipe import Aim, Context, Recipe, Sketch, Style


def _fill(context: Context, sketch: Sketch) -> Sketch:
    """Add circles until every white cell is in view of one."""
    grid, (_, answer, circles) = context.grid, sketch
    while free := grid.cells & ~answer & ~in_view(grid, circles, ~answer):
        circles |= context.stream.bit(free)
    return with_circles(sketch, circles)


def _move_circle(context: Context, sketch: Sketch, spot: Bit) -> Sketch:
    """A circle comes or goes. One that comes may drive out those that it would see."""
    grid, (_, answer, circles) = context.grid, sketch
    if spot & circles:
        return with_circles(sketch, circles ^ spot)
    if not spot & answer and context.stream.percent(50):
        return _fill(
            context, sketch._replace(layout=(circles & ~in_view(grid, spot, ~answer)) | spot)
        )
    return with_circles(sketch, (circles & ~grid.beside(spot)) | spot)


def _on_the_edge(sketch: Sketch) -> Count:
    grid = sketch.puzzle.grid
    return (sketch.layout & grid.around(grid.padding)).bit_count(), 2 * (grid.rows + grid.cols)


RECIPE = Recipe(
    start=(scatter, _fill),
    moves=((1, _move_circle),),
    repairs=(solve_nearby(100, reach=2),),
    aims=(
        Aim(traits.shading, 22),
        Aim(traits.clues, 20),
        Aim(middling_chains, 5 * WEIGHT, grades=(MEDIUM,)),
    ),
    felt=4,
    styles=(
        Style("a crowded edge", [Aim(_on_the_edge, 25, firm=True)]),
        Style("a quiet edge", [Aim(_on_the_edge, 0, 21, firm=True)]),
    ),
)
