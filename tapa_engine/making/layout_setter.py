"""A setter for genres whose clues sit in white cells and describe the answer round them."""

from abc import ABC, abstractmethod
from functools import lru_cache

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.chance import Chance
from tapa_engine.difficulty import Difficulty
from tapa_engine.genre import Draft, Genre
from tapa_engine.logic.model import Model
from tapa_engine.making.symmetry import Symmetry

_SYMMETRIES = (Symmetry.HALF_TURN, Symmetry.HALF_TURN, Symmetry.LEFT_RIGHT, Symmetry.TOP_BOTTOM)
_REPAIRS = 3


class LayoutSetter(ABC):
    """Varies a symmetric layout and the answer together. Clues always come in mirrored pairs."""

    def __init__(self, genre: Genre, grid: Grid, difficulty: Difficulty, chance: Chance) -> None:
        self.genre = genre
        self.grid = grid
        self.difficulty = difficulty
        self.chance = chance
        self.symmetry = chance.choice(_SYMMETRIES)
        self.most_clues = self.clue_limit()
        self.unclued = Model.of(Puzzle(genre.id, grid.rows, grid.cols))

    @abstractmethod
    def clue_limit(self) -> int: ...

    @abstractmethod
    def first_answer(self, layout: int) -> int:
        """A random answer that leaves the layout's cells white. An invalid one is dropped."""

    @abstractmethod
    def clued(self, answer: int, cells: tuple[Cell, ...]) -> Puzzle: ...

    def start(self) -> Draft | None:
        layout = self._first_layout()
        answer = self.first_answer(layout)
        return self._draft(answer, layout) if self.unclued.accepts(answer) else None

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
        for attempt in range(_REPAIRS + 1):
            patch = chance.bit(grid.around(changed) & ~layout & ~changed) if attempt else 0
            mended = answer ^ patch
            if self.unclued.accepts(mended):
                return self._draft(mended, layout)
        return None

    def _draft(self, answer: int, layout: int) -> Draft:
        return Draft(self.clued(answer, _cells(self.grid, layout)), answer, layout)

    def _pair(self, bit: int) -> int:
        grid = self.grid
        return bit and bit | grid.bit(*self.symmetry.partner(grid, grid.cell(bit)))

    def _first_layout(self) -> int:
        """Spread clues out: each goes where, of a few spots, it sees the most unseen cells."""
        grid, chance = self.grid, self.chance
        layout = 0
        while free := grid.cells & ~layout & ~grid.beside(layout):
            unseen = ~grid.around(layout)
            pairs = [self._pair(chance.bit(free)) for _ in range(3)]
            pair = max(pairs, key=lambda pair: (grid.around(pair) & unseen).bit_count())
            if (layout | pair).bit_count() > self.most_clues:
                break
            layout |= pair
        return layout

    def _moved_layout(self, layout: int, spot: int) -> int:
        """Put a clue at the spot. It is a neighbouring clue, moved, or else a new one."""
        grid, chance = self.grid, self.chance
        added = self._pair(spot)
        if chance.percent(60):
            layout ^= self._pair(chance.bit(grid.around(spot) & layout))
        while layout and (layout | added).bit_count() > self.most_clues:
            layout ^= self._pair(chance.bit(layout))
        return layout | added


@lru_cache(maxsize=16)
def _cells(grid: Grid, layout: int) -> tuple[Cell, ...]:
    return grid.cells_of(layout)
