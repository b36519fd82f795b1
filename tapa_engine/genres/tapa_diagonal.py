"""Diagonal Neighbors Tapa."""

from tapa_engine.genres.tapa_variant import variant
from tapa_engine.making.searching_setter import SearchingSetter
from tapa_engine.rules.diagonal import DiagonalNeighbours


class Setter(SearchingSetter):
    clue_percent = (23, 22, 18)


GENRE = variant(
    "tapa-diagonal",
    "Every shaded cell has at least one shaded cell diagonally next to it.",
    lambda puzzle: [DiagonalNeighbours(puzzle.grid)],
    Setter,
    summary="Every shaded cell touches another at a corner.",
    example="6/6/a7j2gagmabj7m5g1j1",
    tip="Watch the edges, where a cell has two diagonal neighbours, and the corners, with one.",
)
