"""No Squares Tapa."""

from tapa_engine.genres.tapa_variant import variant
from tapa_engine.making.searching_setter import SearchingSetter
from tapa_engine.rules.pool import NoPools


class Setter(SearchingSetter):
    clue_percent = (22, 20, 17)


GENRE = variant(
    "tapa-nosquares",
    "No 2×2 square is all white either. Clue cells count as white.",
    lambda puzzle: [NoPools(puzzle.grid, shaded=False)],
    Setter,
    summary="No 2×2 square in either colour.",
    example="6/6/3j1haba9u5h6i1a7h",
    tip="A clue is one white cell of four squares, so each corner of its ring needs some shading.",
)
