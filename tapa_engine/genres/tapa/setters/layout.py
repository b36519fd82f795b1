"""A setter for genres whose clues sit in white cells and describe the answer round them."""

from abc import ABC, abstractmethod
from functools import lru_cache

from tapa_engine.board.grid import Bit, Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.board.symmetry import SYMMETRIC
from tapa_engine.difficulty import Difficulty
from tapa_engine.generator.setters.base import BaseSetter
from tapa_engine.genre import Draft, Genre
from tapa_engine.random_stream import RandomStream


class LayoutSetter(BaseSetter, ABC):
    """Varies a symmetric layout and the answer together. Clues always come in mirrored pairs."""

    symmetries = SYMMETRIC

    def __init__(
        self, genre: Genre, grid: Grid, difficulty: Difficulty, stream: RandomStream
    ) -> None:
        super().__init__(genre, grid, difficulty, stream)
        self.most_clues = self.clue_limit()
        self.blank = self.blank_puzzle()
        self.unclued = genre.model(self.blank)

    def blank_puzzle(self) -> Puzzle:
        return self.blank

    def is_valid(self, answer: Bitboard) -> bool:
        """Whether an answer meets the rules that do not depend on the clues."""
        return self.unclued.accepts(answer)

    @abstractmethod
    def clue_limit(self) -> int: ...

    @abstractmethod
    def first_answer(self, layout: Bitboard) -> Bitboard:
        """A random answer that leaves the layout's cells white. An invalid one is dropped."""

    @abstractmethod
    def clued(self, answer: Bitboard, cells: tuple[Cell, ...]) -> Puzzle: ...

    def start(self) -> Draft | None:
        layout = self.first_layout()
        answer = self.first_answer(layout)
        return self.draft(answer, layout) if self.is_valid(answer) else None

    def vary(self, draft: Draft, near: Bitboard) -> Draft | None:
        grid, stream = self.grid, self.stream
        _, answer, layout = draft
        spot = stream.bit(near & ~layout)
        if not spot:
            return None
        if stream.percent(60) and grid.around(spot) & layout:
            changed = spot
            if stream.percent(30):
                changed |= stream.bit(grid.around(spot) & ~layout)
            answer ^= changed
        else:
            layout = self._moved_layout(layout, spot)
            changed = answer & layout
            answer ^= changed
        answer = self.mended(answer, layout, changed)
        return self.draft(answer, layout) if answer else None

    def mended(self, answer: Bitboard, layout: Bitboard, changed: Bitboard) -> Bitboard:
        """The changed answer, with a cell nearby flipped if that makes it valid; else 0."""
        nearby = self.grid.around(changed) & ~layout & ~changed
        return self.patched(answer, nearby, self.is_valid)

    def draft(self, answer: Bitboard, layout: Bitboard) -> Draft:
        return Draft(self.clued(answer, _cells(self.grid, layout)), answer, layout)

    def first_layout(self) -> Bitboard:
        """Spread clues out: each goes where, of a few spots, it sees the most unseen cells."""
        grid, stream = self.grid, self.stream
        layout = 0
        while free := grid.cells & ~layout & ~grid.beside(layout):
            unseen = ~grid.around(layout)
            pairs = [self.pair(stream.bit(free)) for _ in range(3)]
            pair = max(pairs, key=lambda pair: (grid.around(pair) & unseen).bit_count())
            if (layout | pair).bit_count() > self.most_clues:
                break
            layout |= pair
        return layout

    def _moved_layout(self, layout: Bitboard, spot: Bit) -> int:
        """Put a clue at the spot. It is a neighbouring clue, moved, or else a new one."""
        grid, stream = self.grid, self.stream
        added = self.pair(spot)
        if stream.percent(60):
            layout ^= self.pair(stream.bit(grid.around(spot) & layout))
        while layout and (layout | added).bit_count() > self.most_clues:
            layout ^= self.pair(stream.bit(layout))
        return layout | added


@lru_cache(maxsize=16)
def _cells(grid: Grid, layout: Bitboard) -> tuple[Cell, ...]:
    return grid.cells_of(layout)
