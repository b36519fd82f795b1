"""Every move of a solve with its time, in the order in which they were made.

The undo history forgets what was taken back, and this does not. An entry is `SECONDS:TOGGLES`, with
an `h` before the colon if a hint showed the move, and a `t` if it was on trial. An unknown time is
left out. A last `!` says that the puzzle was won.
"""

import re
from typing import NamedTuple

from tapa_engine.board.grid import Grid
from tapa_engine.board.puzzle import Marks
from tapa_engine.play.history import History, read_toggles, write_toggles

MOST_MOVES = 5000
WON = "!"
ENTRY = re.compile(r"([0-9]{0,9})(h?)(t?):((?:[sd][0-9]{1,6})+)")


class Move(NamedTuple):
    seconds: int | None
    """The game's clock when it was made."""
    before: Marks
    after: Marks
    was_hinted: bool = False
    was_on_trial: bool = False

    @property
    def placed(self) -> Marks:
        return Marks(self.after.on & ~self.before.on, self.after.off & ~self.before.off)


class MoveLog:
    def __init__(self, grid: Grid, text: str = "") -> None:
        self._grid, self.entries = grid, text.split()
        self._end: Marks | None = None

    @property
    def end(self) -> Marks:
        """The marks after its last move."""
        if self._end is None:
            self._end = read_toggles(self._grid, " ".join(self.entries))
        return self._end

    def add(self, marks: Marks, seconds: int | None, *, hinted: bool, on_trial: bool) -> None:
        if marks != self.end and WON not in self.entries[-1:] and len(self.entries) < MOST_MOVES:
            time = "" if seconds is None else str(seconds)
            flags = ("h" if hinted else "") + ("t" if on_trial else "")
            self.entries.append(
                f"{time}{flags}:{write_toggles(self._grid, marks.toggled(self.end))}"
            )
            self._end = marks

    def close(self) -> None:
        if self.entries and self.entries[-1] != WON:
            self.entries.append(WON)

    def moves(self) -> list[Move]:
        moves, marks = [], Marks()
        for seconds, hinted, on_trial, toggles in ENTRY.findall(" ".join(self.entries)):
            before, marks = marks, marks.toggled(read_toggles(self._grid, toggles))
            time = int(seconds) if seconds else None
            moves.append(Move(time, before, marks, bool(hinted), bool(on_trial)))
        return moves


def moves_in(history: History) -> list[Move]:
    """The moves that an undo history still holds, for a game that has no log."""
    past, moves = history.copy(), []
    while past.can_undo:
        after, is_on_trial = past.marks, bool(past.trials)
        past.undo()
        if past.marks != after:
            moves.append(Move(None, past.marks, after, was_on_trial=is_on_trial))
    return moves[::-1]
