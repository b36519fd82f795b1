"""Tapa Balance."""

from dataclasses import replace

from tapa_engine.generator.parts.answers import wall
from tapa_engine.generator.parts.layouts import spread_clues
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.balance.balanced import Balanced, sides
from tapa_engine.genres.tapa.variants.balance.pivot import PivotNotation, with_pivot_moved
from tapa_engine.genres.tapa.variants.recipes import weighed
from tapa_engine.recipe import Context, Sketch


def _imbalance(sketch: Sketch) -> int:
    left, right = sides(sketch.puzzle.grid, sketch.puzzle.pivot)
    return (sketch.answer & left).bit_count() - (sketch.answer & right).bit_count()


def _pivot(context: Context, sketch: Sketch) -> Sketch:
    return sketch._replace(
        puzzle=with_pivot_moved(sketch.puzzle, context.stream.choice((-1, 0, 0, 1)))
    )


RECIPE = weighed(_imbalance, _pivot, spread_clues, wall(56))


GENRE = replace(
    variant(
        "tapa-balance",
        lambda puzzle: [Balanced(puzzle)],
        RECIPE,
        ratings=(1.3, 1.75),
        example="6/6/624maah5pa9h7ma82",
    ),
    notation=PivotNotation(),
)
