"""Equal Tapa."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genres.tapa_variant import variant
from tapa_engine.making.weighing_setter import WeighingSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.count import Counts, Quota


def half_shaded(puzzle: Puzzle) -> list[Rule]:
    free = puzzle.grid.cells & ~puzzle.clue_cells
    return [Counts(puzzle.grid, [Quota(free, free.bit_count() / 2, "the board")])]


class Setter(WeighingSetter):
    clue_percent = (23, 22, 18)
    wall_percent = 41

    def imbalance(self, answer: int, layout: int) -> int:
        return 2 * answer.bit_count() - (self.grid.cells ^ layout).bit_count()


GENRE = variant(
    "tapa-equal",
    "Exactly half of the cells without a clue are shaded.",
    half_shaded,
    Setter,
    summary="As many white cells as shaded ones.",
    example="6/6/h34ma8jagh3j0m1a8h",
    tip="The count under the board settles the last cells: all shaded, or all white.",
)
