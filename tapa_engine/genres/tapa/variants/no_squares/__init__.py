"""No Squares Tapa."""

from tapa_engine.genres.tapa.ring import ZERO
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.recipes import variant_recipe
from tapa_engine.rules.regions.pools import NoPools

RECIPE = variant_recipe(15)


GENRE = variant(
    "tapa-nosquares",
    lambda puzzle: [NoPools(puzzle, shaded=False)],
    RECIPE,
    ratings=(1.2, 1.8),
    example="6/6/3j1haba9u5h6i1a7h",
    never=(ZERO,),
)
