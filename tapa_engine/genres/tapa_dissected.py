"""Dissected Tapa."""

from dataclasses import replace

from tapa_engine.genres.tapa_variant import variant
from tapa_engine.making.searching_setter import SearchingSetter
from tapa_engine.making.symmetry import Symmetry
from tapa_engine.rules.congruent import HALF_TURN_SIDES, Congruent, half_turn


class Setter(SearchingSetter):
    clue_percent = (14, 12, 9)
    # Opposite cells differ in colour, so they cannot both be clues.
    symmetries = (Symmetry.LEFT_RIGHT, Symmetry.TOP_BOTTOM)

    def linked(self, cells: int) -> int:
        return cells | half_turn(self.grid, cells)

    def is_valid(self, answer: int) -> bool:
        return answer ^ half_turn(self.grid, answer) == self.grid.cells and super().is_valid(answer)

    def mended(self, answer: int, layout: int, changed: int) -> int:
        opposite = half_turn(self.grid, changed)
        answer = answer & ~opposite | opposite & ~half_turn(self.grid, answer)
        return 0 if answer & layout else super().mended(answer, layout, changed | opposite)


GENRE = replace(
    variant(
        "tapa-dissected",
        "The wall and the white area, clues included, have the same shape, "
        "though one may be turned or flipped.",
        lambda puzzle: [Congruent(puzzle.grid)],
        Setter,
        summary="The wall and the white area have the same shape.",
        example="6/6/p6ja8kaal6m",
        tip="On these boards a half turn swaps the colours, so shade the cell opposite each clue.",
    ),
    sizes=HALF_TURN_SIDES,
)
