"""What all setters share."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice

from tapa_engine.board.grid import Bit, Bitboard, Grid, bits
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.difficulty import Difficulty
from tapa_engine.genre import Draft, Genre
from tapa_engine.random_stream import RandomStream
from tapa_engine.solver.model import Model
from tapa_engine.solver.search import Search

FIRST_SEARCH_STEPS = 3000
LOCAL_SEARCH_STEPS = 120
_REPAIRS = 3


class BaseSetter:
    symmetries: tuple[Symmetry | None, ...] = (None,)
    """The layout has one of these, chosen afresh for each puzzle."""
    temperature = 1
    patience = 4
    sharpening = False

    def __init__(
        self, genre: Genre, grid: Grid, difficulty: Difficulty, stream: RandomStream
    ) -> None:
        self.genre = genre
        self.grid = grid
        self.difficulty = difficulty
        self.stream = stream
        self.symmetry = stream.choice(self.symmetries)
        self.blank = genre.blank(grid.rows, grid.cols)

    def sharpen(self, *, solved: bool) -> None:
        self.sharpening = solved

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        """For each point of style, by how much the draft misses it; 0 or less if it does not."""
        return ()

    def flaws(self, draft: Draft) -> int:
        return sum(shortfall for shortfall in self.shortfalls(draft) if shortfall > 0)

    def share(self, percent: int) -> int:
        return self.grid.rows * self.grid.cols * percent // 100

    def pair(self, bit: Bit) -> Bitboard:
        """A cell, with its partner under the symmetry."""
        grid = self.grid
        if not (bit and self.symmetry):
            return bit
        return bit | grid.bit(*self.symmetry.partner(grid, grid.cell(bit)))

    def sprinkled(self, cells: Bitboard, percent: int) -> Bitboard:
        return sum(bit for bit in bits(cells) if self.stream.percent(percent))

    def with_symbols(self, cells: Bitboard, symbol: str) -> Puzzle:
        return replace(self.blank, clues=tuple((at, (symbol,)) for at in self.grid.cells_of(cells)))

    def patched(
        self, answer: Bitboard, nearby: Bitboard, is_valid: Callable[[int], bool]
    ) -> Bitboard:
        """The answer, with one of the `nearby` cells flipped if that makes it valid; else 0."""
        for attempt in range(_REPAIRS + 1):
            patched = answer ^ (self.stream.bit(nearby) if attempt else 0)
            if is_valid(patched):
                return patched
        return 0

    def searched(self, model: Model, marks: Marks, prefer: Bitboard, steps: int) -> Bitboard:
        """An answer that has the marks and is much like `prefer`. 0 if none is found in time."""
        search = Search(model, marks, prefer)
        for _ in islice(search.next_answer(), steps):
            pass
        return next(iter(search.found), 0)
