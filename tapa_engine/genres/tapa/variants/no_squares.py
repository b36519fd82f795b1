"""No Squares Tapa."""

from tapa_engine.genres.tapa.ring import ZERO
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.recipes import variant_recipe
from tapa_engine.rules.regions.pools import NoPools

RECIPE = variant_recipe(15)


_LESSONS = """
Saturated: 6/6/3j1haba9u5h6i1a7h ....../....../....../....../....../......
Ring agree: 6/6/3j1haba9u5h6i1a7h .#..../##..../....../....../....../......
Avoid 2×2: 6/6/3j1haba9u5h6i1a7h .#.#../##..../.#.#../######/#.#x.#/xx..##
Shared cells: 6/6/3g4h1paaa7a7a8p1h3g2 .#.x../####../..x#../....../...##./..x...
Sealed: 6/6/laeh8g4k24k4g6h1l ######/.x#.#./#####./.#xxxx/.#.##./####x.
Unreachable: 6/6/1h4m33k4pa72h4h .x..../x####./.#x.../.#x.x./#####./.x#.x.
Bridge: 6/6/ia9g3na8lbmn2g4i ..#.#./..x###/...#x./..x.#./.###x./......
Clue patterns: 6/6/g3h3naeh7n6haem ...x.x/.#.###/...#.#/....../....../###...
Somewhere in the square: 6/6/l5g7g5tafg5g3l ##..../.#.#../##..../#x####/#.#.#./#xxxxx
One careful try: 6/6/ia9g3na8lbmn2g4i .##.#./..x###/...#x#/..x.##/####x#/.x.###
Long try: 6/6/ia9g3na8lbmn2g4i ....../....../....../....../....../......
Either way: 6/6/g3h3naeh7n6haem ....../....../....../....../....../......
Tries within a try: 6/6/3j1haba9u5h6i1a7h ....../....../....../....../....../......
"""

GENRE = variant(
    "tapa-nosquares",
    "No Squares Tapa",
    "No 2×2 square is all white either. Clue cells count as white.",
    lambda puzzle: [NoPools(puzzle, shaded=False)],
    RECIPE,
    summary="No 2×2 square in either colour.",
    example="6/6/3j1haba9u5h6i1a7h",
    tip="A clue is one white cell of four squares, so each corner of its ring needs some shading.",
    lessons=_LESSONS,
    never=(ZERO,),
)
