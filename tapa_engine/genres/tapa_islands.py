"""Tapa Islands."""

from tapa_engine.board.puzzle import Puzzle, stated
from tapa_engine.difficulty import Difficulty
from tapa_engine.genres.tapa_variant import variant, without_hidden_entries
from tapa_engine.making.deriving_setter import DerivingSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.island import Islands
from tapa_engine.rules.ring import ring_clues

LARGEST_CLUED_ISLAND = 8


def islands(puzzle: Puzzle) -> list[Rule]:
    return [Islands(puzzle, stated, clueless=True, gaps=Difficulty.MEDIUM)]


class Setter(DerivingSetter):
    wall_percent = 60

    def layout_for(self, answer: int, preferred: int) -> int:
        """A clue in every island where one can stand."""
        grid, layout = self.grid, 0
        for island in grid.groups(grid.cells ^ answer):
            if (size := island.bit_count()) <= LARGEST_CLUED_ISLAND:
                clues = ring_clues(grid, answer, grid.cells_of(island))
                fitting = grid.mask(cell for cell, clue in clues if size in clue)
                layout |= self.chance.bit(fitting & preferred or fitting)
        return layout


GENRE = without_hidden_entries(
    variant(
        "tapa-islands",
        "A group of white cells holds one clue at most. If it has one, its size, "
        "the clue cell included, is one of that clue's numbers.",
        islands,
        Setter,
        summary="A clue also gives the size of its island.",
        example="6/6/haenael4halma9i4h",
        tip="Shade between any two clues that would otherwise share an island.",
    )
)
