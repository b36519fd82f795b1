"""Diagonal Neighbors Tapa."""

from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.diagonal.neighbours import DiagonalNeighbours
from tapa_engine.genres.tapa.variants.recipes import variant_recipe

RECIPE = variant_recipe()


GENRE = variant(
    "tapa-diagonal",
    lambda puzzle: [DiagonalNeighbours(puzzle)],
    RECIPE,
    ratings=(1.4, 1.85),
    example="6/6/a7j2gagmabj7m5g1j1",
)
