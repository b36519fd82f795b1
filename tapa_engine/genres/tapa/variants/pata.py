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


_LESSONS = """
Zero: 6/6/k0a7naa4h2aan41k ....../....../....../....../....../......
Saturated: 6/6/ga9a8gblg4la8n3l4ga7g35g ....../....../....../....../....../......
Ring agree: 6/6/ga9a8gblg4la8n3l4ga7g35g ....../....../....../....../...xx./.....x
Avoid 2×2: 6/6/ga9a8gblg4la8n3l4ga7g35g x..x.x/.x##x#/#..###/...#.#/#x#xx./x.#..x
Shared cells: 6/6/ia7i3ia8ja7h2ja8i2i2i .x..xx/....#./###..#/..#.../..#.../......
Sealed: 6/6/ga92g2la8i1ja8iael2g2a7g x..#.x/xx###./.x#.#x/xx.###/.###x#/x.#..#
Unreachable: 6/6/k0a7naa4h2aan41k x#..#./.x..##/###..#/#..xx./##xxx./.x..x.
Bridge: 6/6/k0a7naa4h2aan41k x#..#./.x#x##/###..#/#..xx#/##xxx./.xxxxx
Clue patterns: 6/6/ga7i0ia7ia7n1i3ia7i1g ....#./....##/....../.###../x#.###/.xxx.#
Somewhere in the square: 6/6/ga9a8gblg4la8n3l4ga7g35g ...x.x/...#x#/....../....../...xx./.....x
One careful try: 6/6/l33h3ja9kaeh4a9hafm xx####/..#x.#/###.x#/#x#.##/..#x.x/xx#..x
Long try: 6/6/ga9a8gblg4la8n3l4ga7g35g ....../....../....../....../...xx./.....x
Either way: 6/6/k0a7naa4h2aan41k x#..#./.x..##/##..../#...../##..../......
Tries within a try: 6/6/g3i2ja9ga9ga8ia8g2m1ha8i1 ....../....../....../....../....../......
"""

_LIKE_TAPA = variant(
    "tapa-pata",
    "Pata",
    "A clue gives the lengths of the white stretches in the eight cells round it, in any order, "
    "with shading between them. Other clues are white, the edge ends a stretch, and a ? is a "
    "stretch of any length.",
    lambda _: [],
    RECIPE,
    summary="Clues count the white cells instead.",
    example="6/6/ga9a8gblg4la8n3l4ga7g35g",
    tip="Start with a 0, which is shaded all round, and with clues whose whole ring is white.",
    lessons=_LESSONS,
)
_WALL, _, _POOL, _CLUE = _LIKE_TAPA.guide.rules

GENRE = replace(
    _LIKE_TAPA,
    rules=lambda puzzle: tapa.rules(puzzle, RingClues(puzzle, shaded=False)),
    guide=_LIKE_TAPA.guide._replace(
        rules=(_WALL, _CLUE, _POOL),
        tips=(_LIKE_TAPA.guide.tips[0], "The wall follows Tapa's rules."),
    ),
)
