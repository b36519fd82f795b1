"""B&W Tapa."""

from tapa_engine.genres.tapa_variant import variant
from tapa_engine.making.searching_setter import SearchingSetter
from tapa_engine.rules.pool import NoPools
from tapa_engine.rules.two_colours import WhiteConnectedToo


class Setter(SearchingSetter):
    clue_percent = (28, 24, 16)


GENRE = variant(
    "tapa-bw",
    "The white cells, clues included, also form one piece with no 2×2 square.",
    lambda puzzle: [NoPools(puzzle.grid, shaded=False), WhiteConnectedToo(puzzle.grid)],
    Setter,
    summary="Two walls, one shaded and one white.",
    example="6/6/m5ha8n6ha9iafafn",
    tip="No 2×2 square can be a checkerboard: one of the colours would be cut in two.",
)
