"""The recipe for islands of two clues."""

from dataclasses import replace

from tapa_engine.board.grid import bits, lowest
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.islands import Numbering, island_recipe, singles
from tapa_engine.generator.parts.styles import low_numbers
from tapa_engine.generator.parts.traits import Count
from tapa_engine.recipe import Aim, Context, Recipe, Sketch, Style


def couples_recipe(numbering: Numbering) -> Recipe:
    recipe = island_recipe(
        aims=(
            Aim(traits.clues, 0, 24, drift=8),
            Aim(_touching, 0, 33),
            Aim(traits.largest_number, 0, 9, firm=True),
        ),
        styles=(low_numbers(5), Style("few ones", [Aim(traits.ones, 0, 20, firm=True)])),
        numbering=numbering,
    )
    return replace(recipe, finish=(_without_single_cells, *recipe.finish))


def _touching(sketch: Sketch) -> Count:
    """The clues that touch another, which gives their pairing away."""
    clues = sketch.layout
    return (clues & sketch.puzzle.grid.beside(clues)).bit_count(), clues.bit_count()


def _without_single_cells(context: Context, sketch: Sketch) -> Sketch | None:
    """Let each island of one cell take another from the wall, to have room for two clues."""
    grid, model, answer = context.grid, context.model(sketch), sketch.answer
    while single := lowest(singles(grid, answer)):
        shore = context.stream.shuffled(bits(grid.beside(single)))
        if not (answer := next(filter(model.accepts, (answer ^ bit for bit in shore)), 0)):
            return None
    return sketch._replace(answer=answer)
