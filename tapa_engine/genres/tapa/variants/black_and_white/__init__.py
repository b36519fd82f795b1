"""B&W Tapa."""

from dataclasses import replace

from tapa_engine.generator.parts.answers import wall
from tapa_engine.generator.parts.layouts import spread_clues
from tapa_engine.genres.tapa.ring import SATURATED, ZERO
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.recipes import variant_recipe
from tapa_engine.genres.tapa.variants.two_colours import WhiteConnectedToo
from tapa_engine.recipe import Context, Sketch
from tapa_engine.rules.regions.pools import NoPools


def _inner_clues(context: Context, sketch: Sketch) -> Sketch:
    """Clues on the edge constrain the most, so the first answer is found without them."""
    return sketch._replace(layout=sketch.layout & ~context.grid.around(context.grid.padding))


RECIPE = replace(variant_recipe(), start=(spread_clues, _inner_clues, wall(56)), forwards=None)


GENRE = variant(
    "tapa-bw",
    lambda puzzle: [NoPools(puzzle, shaded=False), WhiteConnectedToo(puzzle)],
    RECIPE,
    ratings=(1.3, 1.8),
    example="6/6/m5ha8n6ha9iafafn",
    never=(ZERO, SATURATED),
)
