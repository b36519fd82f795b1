"""Tapa Line."""

from dataclasses import replace

from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.recipes import variant_recipe
from tapa_engine.ladder import USUAL_LADDER
from tapa_engine.rules.regions.runs import ShortRuns

RECIPE = variant_recipe(15)


GENRE = replace(
    variant(
        "tapa-line",
        lambda puzzle: [ShortRuns(puzzle, longest=3)],
        RECIPE,
        ratings=(1.3, 2.05),
        example="6/6/1j2ha9aao7h7oa73h",
    ),
    ladder=USUAL_LADDER,
)
