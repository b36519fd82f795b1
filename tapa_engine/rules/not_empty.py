"""An untouched board is never an answer, in any genre."""

from collections.abc import Iterator

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.base import Finding, Rule, Technique, Violation
from tapa_engine.rules.wording import names

LAST_CELL = Technique("Last cell", 90)
_NOTHING_SHADED = "An empty board is never an answer."


class NotEmpty(Rule):
    name = "not empty"
    difficulty = Difficulty.HARD

    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        if not shaded:
            yield Violation(self.name, _NOTHING_SHADED, tuple(self.grid.all_cells()))

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        if on & self.grid.cells:
            return []
        blank = self.grid.cells & ~off
        return [] if blank & blank - 1 else [(blank, 0, self, None)]

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        return off & self.grid.cells

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return LAST_CELL

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        if not finding[0]:
            return _NOTHING_SHADED
        return f"Something must be shaded, and only {names(self.grid, finding[0])} is left."
