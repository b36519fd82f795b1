"""Where the search guesses next."""

from tapa_engine.board.grid import Bitboard, Grid

GROWTH = 1.08
"""How much more each dead end counts than the one before."""


class Branching:
    """Guesses at the variable most involved in recent dead ends, with the value it last had."""

    def __init__(self, grid: Grid, prefer: Bitboard) -> None:
        self.grid = grid
        self.prefer = prefer
        self._activity: dict[int, float] = {}
        self._ranking: list[int] = []
        self._blamed = 0
        self._weight = 1.0

    def choose(self, blank: Bitboard, on: Bitboard) -> tuple[int, bool]:
        """A blank variable, and whether to turn it on."""
        if blank & self._blamed:
            bit = 1 << next(index for index in self._ranking if blank >> index & 1)
        else:
            near = blank & self.grid.beside(on) or blank
            bit = near & -near
        return bit, bool(bit & self.prefer)

    def remember(self, on: Bitboard, off: Bitboard) -> None:
        self.prefer = self.prefer & ~off | on

    def blame(self, variables: Bitboard) -> None:
        activity = self._activity
        self._blamed |= variables
        while variables:
            index = variables.bit_length() - 1
            variables ^= 1 << index
            if index in activity:
                activity[index] += self._weight
            else:
                activity[index] = self._weight
                self._ranking.append(index)
        self._ranking.sort(key=activity.__getitem__, reverse=True)
        self._weight *= GROWTH
        if self._weight > 1e100:
            self._activity = {index: score / self._weight for index, score in activity.items()}
            self._weight = 1.0
