"""Tapa Balance."""

from dataclasses import replace
from functools import cached_property

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.formats.pivot_notation import PivotNotation
from tapa_engine.genres.tapa_variant import variant
from tapa_engine.making.weighing_setter import WeighingSetter
from tapa_engine.rules.balance import Balanced, sides


class Setter(WeighingSetter):
    clue_percent = (23, 22, 18)

    def blank_puzzle(self) -> Puzzle:
        centred = super().blank_puzzle()
        return replace(centred, pivot=centred.pivot + self.chance.choice((-1, 0, 0, 1)))

    @cached_property
    def sides(self) -> tuple[int, int]:
        return sides(self.grid, self.blank.pivot)

    def imbalance(self, answer: int, layout: int) -> int:
        return (answer & self.sides[0]).bit_count() - (answer & self.sides[1]).bit_count()


GENRE = replace(
    variant(
        "tapa-balance",
        "As many cells are shaded left of the pivot as right of it. "
        "A column directly above the pivot counts for neither side.",
        lambda puzzle: [Balanced(puzzle.grid, puzzle.pivot)],
        Setter,
        summary="The wall balances on a pivot.",
        example="6/6/624maah5pa9h7ma82",
        tip="Finish one side first: its count then tells you what the other still needs.",
    ),
    notation=PivotNotation(),
)
