"""Pata."""

from dataclasses import replace

from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_nearby
from tapa_engine.genres import tapa
from tapa_engine.genres.tapa.recipe import HABITS, ring_numbers
from tapa_engine.genres.tapa.ring import RingClues
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.recipes import variant_recipe
from tapa_engine.recipe import Aim

RECIPE = replace(
    variant_recipe(17),
    repairs=(flip_nearby,),
    finish=(ring_numbers(counts_shaded=False),),
    aims=(Aim(traits.clues, 0, 17, drift=8), *HABITS[:3]),
)


_LIKE_TAPA = variant(
    "tapa-pata", lambda _: [], RECIPE, ratings=(1.2, 1.75), example="6/6/ga9a8gblg4la8n3l4ga7g35g"
)

GENRE = replace(
    _LIKE_TAPA,
    rules=lambda puzzle: tapa.rules(puzzle, RingClues(puzzle, shaded=False)),
)
