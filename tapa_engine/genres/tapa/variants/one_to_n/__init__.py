"""Tapa 1-n."""

from dataclasses import replace

from tapa_engine.genre import Making
from tapa_engine.genres.tapa.notation import TapaNotation
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.one_to_n.distinct_totals import DistinctTotals
from tapa_engine.genres.tapa.variants.one_to_n.recipe import RECIPE

RATINGS = 1.6, 1.9
GENRE = replace(
    variant(
        "tapa-1n",
        lambda puzzle: [DistinctTotals(puzzle)],
        RECIPE,
        ratings=RATINGS,
        example="6/6/1a8h32malhabn7hbnm",
    ),
    notation=TapaNotation(square=True),
    making=Making(RECIPE, oblongs=(), ratings=RATINGS),
)
