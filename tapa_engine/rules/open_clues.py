"""Clue cells stay white."""

from collections.abc import Iterator

from tapa_engine.board.grid import Cell, Grid, bits
from tapa_engine.board.puzzle import Marks
from tapa_engine.rules.base import Feedback, Finding, Rule, Technique, Violation
from tapa_engine.rules.wording import cell_name

OPEN_CLUE = Technique("Open clue", 0)


class OpenClues(Rule):
    name = "open clue"

    def __init__(self, grid: Grid, cells: int) -> None:
        self.grid = grid
        self.given = Marks(off=cells)

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        for cell in self.grid.cells_of(self.given.off):
            if cell in shaded:
                yield Violation(self.name, _shaded_clue(cell), (cell,))

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        shaded = on & self.given.off
        return [(0, 0, self, bit) for bit in bits(shaded)] if shaded else []

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        return self.focus(finding)

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return OPEN_CLUE

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        return _shaded_clue(self.grid.cell(self.focus(finding)))

    def focus(self, finding: Finding) -> int:
        clue: int = finding[3]
        return clue

    def feedback(self, on: int, off: int) -> Feedback:
        return Feedback(broken=on & self.given.off)


def _shaded_clue(cell: Cell) -> str:
    return f"The clue at {cell_name(cell)} is shaded, and clues stay white."
