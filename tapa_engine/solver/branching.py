"""Where the search guesses next."""

from tapa_engine.board.grid import Bitboard, Grid, bits, lowest, union
from tapa_engine.random_stream import RandomStream

SHADING_PERCENTS = (100, 70, 85, 50)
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
        self._stream = RandomStream("sallies")  # Another seed would change generated puzzles.
        self._random_runs = 0
        self.random_values: Bitboard | None = None
        """While set, guesses grow the shading with these values, and ignore past dead ends."""

    def guess_at_random(self) -> None:
        """Start a run of random guesses, since a loose board has answers far from the dead ends."""
        stream, grid = self._stream, self.grid
        percent = SHADING_PERCENTS[self._random_runs % len(SHADING_PERCENTS)]
        self._random_runs += 1
        self.random_values = ~union(bit for bit in bits(grid.cells) if stream.below(100) >= percent)

    def choose(self, blank: Bitboard, on: Bitboard) -> tuple[int, bool]:
        """A blank variable, and whether to turn it on."""
        if blank & self._blamed and self.random_values is None:
            bit = 1 << next(index for index in self._ranking if (blank >> index) & 1)
        else:
            near = (blank & self.grid.beside(on)) or blank
            bit = lowest(near)
        return bit, bool(bit & (self.prefer if self.random_values is None else self.random_values))

    def remember(self, on: Bitboard, off: Bitboard) -> None:
        if self.random_values is None:
            self.prefer = (self.prefer & ~off) | on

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
