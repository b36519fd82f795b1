"""Dissected Tapa."""

from dataclasses import replace

from tapa_engine.genre import Making
from tapa_engine.genres.tapa.ring import SATURATED, ZERO
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.dissected.congruent import (
    HALF_TURN_SIDES,
    Congruent,
)
from tapa_engine.genres.tapa.variants.dissected.recipe import RECIPE

RATINGS = 1.4, 1.8
GENRE = replace(
    variant(
        "tapa-dissected",
        lambda puzzle: [Congruent(puzzle)],
        RECIPE,
        ratings=RATINGS,
        example="6/6/p6ja8kaal6m",
        never=(ZERO, SATURATED),
    ),
    making=Making(
        RECIPE, HALF_TURN_SIDES, oblongs=(), generated_sides=HALF_TURN_SIDES, ratings=RATINGS
    ),
)
