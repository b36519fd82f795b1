"""B&W Tapa."""

from dataclasses import replace

from tapa_engine.generator.parts.answers import wall
from tapa_engine.generator.parts.layouts import spread_clues
from tapa_engine.genres.tapa.ring import SATURATED, ZERO
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.recipes import variant_recipe
from tapa_engine.genres.tapa.variants.two_colours import WhiteConnectedToo
from tapa_engine.recipe import Sketch, Studio
from tapa_engine.rules.regions.pools import NoPools


def _inner_clues(studio: Studio, sketch: Sketch) -> Sketch:
    """Clues on the edge constrain the most, so the first answer is found without them."""
    return sketch._replace(layout=sketch.layout & ~studio.grid.around(studio.grid.padding))


RECIPE = replace(variant_recipe(), start=(spread_clues, _inner_clues, wall(56)))


_LESSONS = """
Ring agree: 6/6/m5ha8n6ha9iafafn ....../....../....../....../....../......
Avoid 2×2: 6/6/m5ha8n6ha9iafafn .x..../....../###.../#.##../#x..x./.####.
No checkerboard: 6/6/m5ha8n6ha9iafafn .x..../....../###x.#/#.##.#/#x..x./.####.
Shared cells: 6/6/k2g6lblka7j6o2 ###.../#...#./#...../#...../#...#./###...
Sealed: 6/6/m5ha8n6ha9iafafn xxxxxx/#.##.#/###xx#/#.##.#/#x..x#/.####.
Unreachable: 6/6/m5ha8n6ha9iafafn ....../....../###.../#.##../#...../.##...
Bridge: 6/6/k2g6lblka7j6o2 #####./#.#x#x/#x.xxx/##.##x/#.xx#./###...
Clue patterns: 6/6/ma9h6iaaka8j6habm ....../..##../.x.#../##.#.#/#.xx.#/####.#
Somewhere in the square: 6/6/m5ha8n6ha9iafafn ....../....../....../....../....../......
One careful try: 6/6/k2g6lblka7j6o2 ###.../#.#x#./#x.x../##.##./#.xx#./###...
Long try: 6/6/m5ha8n6ha9iafafn ....../....../###.../#.##../#...../.##...
Either way: 6/6/ma8haekalhafk7habm ....../....../....../....../....../......
Tries within a try: 6/6/m5ha8n6ha9iafafn ....../....../....../....../....../......
"""

GENRE = variant(
    "tapa-bw",
    "B&W Tapa",
    "The white cells, clues included, also form one piece with no 2×2 square.",
    lambda puzzle: [NoPools(puzzle, shaded=False), WhiteConnectedToo(puzzle)],
    RECIPE,
    summary="Two walls, one shaded and one white.",
    example="6/6/m5ha8n6ha9iafafn",
    tip="No 2×2 square can be a checkerboard: one of the colours would be cut in two.",
    lessons=_LESSONS,
    never=(ZERO, SATURATED),
)
