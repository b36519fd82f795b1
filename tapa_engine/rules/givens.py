"""Cells whose colour is given: clues that stay white, and circles that stay shaded."""

from collections.abc import Iterator

from tapa_engine.board.grid import Cell, bits
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Finding, Rule, Violation
from tapa_engine.rules.wording import cell_name, colour_name

GIVEN = Argument("Given", 0, breach="The clue at {at} must stay {detail}.")


class Givens(Arguing, Rule):
    """Every clue cell is white, but for those that are named as `shaded`."""

    name = "open clue"
    about_clues = True

    def __init__(self, puzzle: Puzzle, shaded: int = 0) -> None:
        super().__init__(puzzle)
        self.given = Marks(shaded, puzzle.clue_cells & ~shaded)

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        for cell, _ in self.puzzle.clues:
            if (cell in shaded) != (wanted := bool(self.grid.bit(*cell) & self.given.on)):
                message = f"The clue at {cell_name(cell)} must stay {colour_name(wanted)}."
                yield Violation(self.name, message, (cell,))

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        if not (wrong := on & self.given.off | off & self.given.on):
            return []
        return [
            (0, 0, self, Note(GIVEN, bit, bit, detail=colour_name(bool(bit & off))))
            for bit in bits(wrong)
        ]
