"""The marks on the board, and every change that led to them.

A change is a short string, so that the history is its own save format and a long one is never
parsed as a whole. `s12` toggles the shading of variable 12 (cells count in reading order, layer
after layer) and `d12` toggles its dot. `c12.0` and `l12.13` toggle notes, which trials leave alone.
Toggles undo themselves. A first character marks trials:

    +          a trial begins
    =TOGGLES   it is kept; the toggles lead back to where it began, for undo
    -TOGGLES   it is dropped, by these toggles
"""

import re

from tapa_engine.board.grid import Bit, Grid, bits
from tapa_engine.board.puzzle import Marks
from tapa_engine.play.notes import Notes, read_notes, write_notes

BEGIN, KEEP, DROP = "+", "=", "-"


def write_toggles(grid: Grid, toggles: Marks) -> str:
    def number(bit: Bit) -> int:
        row, col = grid.cell(bit)
        return ((bit.bit_length() - 1) // grid.layer_size * grid.rows + row) * grid.cols + col

    shades = "".join([f"s{number(bit)}" for bit in bits(toggles.on)])
    return shades + "".join([f"d{number(bit)}" for bit in bits(toggles.off)])


def read_toggles(grid: Grid, text: str) -> Marks:
    masks = {"s": 0, "d": 0}
    for kind, number in re.findall(r"([sd])([0-9]{1,6})", text):
        layer, cell = divmod(int(number), grid.rows * grid.cols)
        masks[kind] ^= grid.bit(*divmod(cell, grid.cols)) << layer * grid.layer_size
    return Marks(masks["s"], masks["d"])


class History:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.marks = Marks()
        self.notes = Notes()
        self.trials: list[Marks] = []
        """The marks as each open trial found them, outermost first."""
        self.changes: list[str] = []
        self.position = 0
        """How many of the changes are done. The rest can be redone."""

    @property
    def can_undo(self) -> bool:
        return self.position > 0

    @property
    def can_redo(self) -> bool:
        return self.position < len(self.changes)

    @property
    def start(self) -> Marks:
        """The marks before the first change."""
        moves = (change for change in self.changes[: self.position] if change[0] != KEEP)
        return self.marks.toggled(read_toggles(self.grid, "".join(moves)))

    def move_to(self, marks: Marks, notes: Notes | None = None) -> None:
        noted = "" if notes is None else write_notes(notes ^ self.notes)
        if marks != self.marks or noted:
            self._record(self._toggles_to(marks) + noted)

    def begin_trial(self) -> None:
        self._record(BEGIN)

    def keep_trial(self) -> None:
        if self.trials:
            self._record(KEEP + self._toggles_to(self.trials[-1]))

    def drop_trial(self) -> None:
        if self.trials:
            self._record(DROP + self._toggles_to(self.trials[-1]))

    def undo(self) -> None:
        if not self.can_undo:
            return
        self.position -= 1
        kind, other = self._read(self.position)
        self.notes ^= read_notes(self.changes[self.position])
        if kind == BEGIN:
            self.trials.pop()
        elif kind in (KEEP, DROP):
            self.trials.append(other if kind == KEEP else self.marks)
        if kind != KEEP:
            self.marks = other

    def redo(self) -> None:
        if not self.can_redo:
            return
        kind, other = self._read(self.position)
        self.notes ^= read_notes(self.changes[self.position])
        self.position += 1
        if kind == BEGIN:
            self.trials.append(self.marks)
        elif kind in (KEEP, DROP):
            self.trials.pop()
        if kind != KEEP:
            self.marks = other

    def copy(self) -> "History":
        twin = History(self.grid)
        twin.marks, twin.notes, twin.position = self.marks, self.notes, self.position
        twin.trials, twin.changes = self.trials[:], self.changes[:]
        return twin

    def _read(self, position: int) -> tuple[str, Marks]:
        change = self.changes[position]
        return change[0], self.marks.toggled(read_toggles(self.grid, change))

    def _toggles_to(self, marks: Marks) -> str:
        return write_toggles(self.grid, self.marks.toggled(marks))

    def _record(self, change: str) -> None:
        self.changes[self.position :] = [change]
        self.redo()
