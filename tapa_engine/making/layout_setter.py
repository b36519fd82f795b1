"""A setter for genres whose clues sit in white cells and describe the answer round them."""

from abc import ABC, abstractmethod
from functools import lru_cache

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.chance import Chance
from tapa_engine.difficulty import Difficulty
from tapa_engine.genre import Draft, Genre
from tapa_engine.logic.model import Model
from tapa_engine.making.base_setter import BaseSetter
from tapa_engine.making.symmetry import SYMMETRIC


class LayoutSetter(BaseSetter, ABC):
    """Varies a symmetric layout and the answer together. Clues always come in mirrored pairs."""

    symmetries = SYMMETRIC

    def __init__(self, genre: Genre, grid: Grid, difficulty: Difficulty, chance: Chance) -> None:
        super().__init__(genre, grid, difficulty, chance)
        self.most_clues = self.clue_limit()
        self.blank = self.blank_puzzle()
        self.unclued = Model.of(self.blank)

    def blank_puzzle(self) -> Puzzle:
        return self.blank

    def is_valid(self, answer: int) -> bool:
        """Whether an answer meets the rules that do not depend on the clues."""
        return self.unclued.accepts(answer)

    @abstractmethod
    def clue_limit(self) -> int: ...

    @abstractmethod
    def first_answer(self, layout: int) -> int:
        """A random answer that leaves the layout's cells white. An invalid one is dropped."""

    @abstractmethod
    def clued(self, answer: int, cells: tuple[Cell, ...]) -> Puzzle: ...

    def start(self) -> Draft | None:
        layout = self.first_layout()
        answer = self.first_answer(layout)
        return self.draft(answer, layout) if self.is_valid(answer) else None

    def vary(self, draft: Draft, near: int) -> Draft | None:
        grid, chance = self.grid, self.chance
        _, answer, layout = draft
        spot = chance.bit(near & ~layout)
        if not spot:
            return None
        if chance.percent(60) and grid.around(spot) & layout:
            changed = spot
            if chance.percent(30):
                changed |= chance.bit(grid.around(spot) & ~layout)
            answer ^= changed
        else:
            layout = self._moved_layout(layout, spot)
            changed = answer & layout
            answer ^= changed
        answer = self.mended(answer, layout, changed)
        return self.draft(answer, layout) if answer else None

    def mended(self, answer: int, layout: int, changed: int) -> int:
        """The changed answer, with a cell nearby flipped if that makes it valid; else 0."""
        nearby = self.grid.around(changed) & ~layout & ~changed
        return self.patched(answer, nearby, self.is_valid)

    def draft(self, answer: int, layout: int) -> Draft:
        return Draft(self.clued(answer, _cells(self.grid, layout)), answer, layout)

    def first_layout(self) -> int:
        """Spread clues out: each goes where, of a few spots, it sees the most unseen cells."""
        grid, chance = self.grid, self.chance
        layout = 0
        while free := grid.cells & ~layout & ~grid.beside(layout):
            unseen = ~grid.around(layout)
            pairs = [self.pair(chance.bit(free)) for _ in range(3)]
            pair = max(pairs, key=lambda pair: (grid.around(pair) & unseen).bit_count())
            if (layout | pair).bit_count() > self.most_clues:
                break
            layout |= pair
        return layout

    def _moved_layout(self, layout: int, spot: int) -> int:
        """Put a clue at the spot. It is a neighbouring clue, moved, or else a new one."""
        grid, chance = self.grid, self.chance
        added = self.pair(spot)
        if chance.percent(60):
            layout ^= self.pair(chance.bit(grid.around(spot) & layout))
        while layout and (layout | added).bit_count() > self.most_clues:
            layout ^= self.pair(chance.bit(layout))
        return layout | added


@lru_cache(maxsize=16)
def _cells(grid: Grid, layout: int) -> tuple[Cell, ...]:
    return grid.cells_of(layout)
