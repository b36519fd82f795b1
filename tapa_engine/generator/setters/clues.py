"""A setter for genres whose clues are read off an answer."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property

from tapa_engine.board.grid import Bit, Bitboard, Cell
from tapa_engine.board.puzzle import Clue, Marks, Puzzle
from tapa_engine.generator.setters.base import FIRST_SEARCH_STEPS, LOCAL_SEARCH_STEPS, BaseSetter
from tapa_engine.genre import Draft
from tapa_engine.rules.protocol import Rule
from tapa_engine.solver.model import Model

Clues = Mapping[Cell, Clue]


class ClueSetter(BaseSetter):
    """Varies the answer, the layout and any rooms. The *board* is the puzzle without its clues."""

    clue_percent = 100
    """The most cells that may hold clues. Sharpening then takes some away."""
    open_clues = True
    shade_percent = 50
    """Of a first guess at an answer. No answer may have under three quarters of this."""
    flip_percent = 40
    reshape_percent = 0
    thin_percent = 60
    search_percent = 0
    """How often a change that no single flip mends is worth solving its neighbourhood afresh."""
    zero_percent = 20
    """The most clues that may be 0."""

    aim = 0
    """The cell that the present change is meant to help."""
    _model: Model | None = None

    def clue_at(self, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue | None:
        """The clue for a place, as like the `old` one as it can be. None if there is none."""
        raise NotImplementedError

    def clues(self, board: Puzzle, answer: Bitboard, layout: Bitboard, old: Clues) -> Clues | None:
        """None rejects the answer."""
        clues = {}
        for cell in self.grid.cells_of(layout):
            if clue := self.clue_at(answer, cell, old.get(cell)):
                clues[cell] = clue
            elif self.symmetry:
                return None
        return clues

    def answer_rules(self, board: Puzzle) -> list[Rule]:
        """What an answer must meet before any clues are read off it."""
        return self.genre.rules(board)

    def first_board(self) -> Puzzle:
        return self.blank

    def first_marks(self, layout: Bitboard) -> Marks:
        return Marks(off=layout * self.open_clues)

    def first_guess(self, allowed: Bitboard) -> Bitboard:
        return self.sprinkled(allowed, self.shade_percent)

    def reshaped(self, board: Puzzle, answer: Bitboard, spot: Bit) -> Puzzle:
        return board

    def sources(self, spot: Bit) -> Bitboard:
        """The places from which a clue can bear on a cell."""
        return self.grid.around(spot)

    @property
    def most_clues(self) -> int:
        return self.share(self.clue_percent)

    @cached_property
    def places(self) -> int:
        lines = self.genre.notation.place.lines(self.grid.rows, self.grid.cols)
        return self.grid.mask(cell for line in lines for cell in line)

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        clues = draft.puzzle.clues
        yield self._bareness(draft.answer)
        yield sum(clue[0] == 0 for _, clue in clues) - len(clues) * self.zero_percent // 100

    def start(self) -> Draft | None:
        board, layout = self.first_board(), self.first_layout()
        marks = self.first_marks(layout)
        guess = self.first_guess(self.grid.cells & ~marks.off)
        answer = self.searched(self.model(board), marks, guess, FIRST_SEARCH_STEPS)
        return self.draft(board, answer, layout, {}) if self._bareness(answer) <= 1 else None

    def _bareness(self, answer: Bitboard) -> int:
        return self.share(self.shade_percent) * 3 // 4 - (answer & self.grid.cells).bit_count()

    def first_layout(self) -> Bitboard:
        layout = 0
        while free := self.places & ~layout:
            apart = free & ~self.grid.beside(layout)
            pair = self.pair(self.stream.bit(apart if apart and self.stream.percent(70) else free))
            if (layout | pair).bit_count() > self.most_clues:
                break
            layout |= pair
        return layout

    def vary(self, draft: Draft, near: Bitboard) -> Draft | None:
        puzzle, answer, layout = draft
        board, old = replace(puzzle, clues=()), dict(puzzle.clues)
        spot = self.aim = self.stream.bit(near)
        move, changed = self.stream.below(100), 0
        if self.sharpening and layout and self.stream.percent(self.thin_percent):
            layout = self.thinned(board, layout)
        elif move < self.reshape_percent:
            board = self.reshaped(board, answer, spot)
        elif move < self.reshape_percent + self.flip_percent:
            changed = spot & ~(layout * self.open_clues)
        elif place := self.stream.bit(self.sources(spot) & self.places):
            old.pop(self.grid.cell(place), None)
            layout = self.moved_layout(board, layout, place)
            changed = answer & layout * self.open_clues
        if changed or board.rooms != puzzle.rooms:
            answer = self.mended(board, answer ^ changed, layout * self.open_clues, changed, spot)
        varied = self.draft(board, answer, layout, old)
        return None if varied == draft else varied

    def thinned(self, board: Puzzle, layout: Bitboard) -> Bitboard:
        return layout ^ self.pair(self.stream.bit(layout))

    def moved_layout(self, board: Puzzle, layout: Bitboard, place: int) -> Bitboard:
        """Remove the clue at a place, or read it anew, or put one there at another's cost."""
        stream, added = self.stream, self.pair(place)
        if layout & place:
            return layout ^ added if stream.percent(60) else layout
        if stream.percent(30):
            layout ^= self.pair(stream.bit(self.grid.around(place) & layout))
        while layout and (layout | added).bit_count() > self.most_clues:
            layout ^= self.pair(stream.bit(layout))
        return layout | added

    def mended(
        self, board: Puzzle, answer: Bitboard, white: Bitboard, changed: Bitboard, spot: Bit
    ) -> Bitboard:
        """The answer, with cells near the change flipped if that makes it valid; else 0."""
        grid, model = self.grid, self.model(board)
        nearby = grid.around(changed | spot) & ~white & ~changed
        if patched := self.patched(answer, nearby, model.accepts):
            return patched
        if not self.stream.percent(self.search_percent):
            return 0
        kept = grid.cells & ~(grid.around(nearby) & ~white & ~changed)
        return self.searched(
            model, Marks(answer & kept, ~answer & kept), answer, LOCAL_SEARCH_STEPS
        )

    def draft(self, board: Puzzle, answer: Bitboard, layout: Bitboard, old: Clues) -> Draft | None:
        clues = self.clues(board, answer, layout, old) if answer else None
        if clues is None:
            return None
        return Draft(
            replace(board, clues=tuple(sorted(clues.items()))), answer, self.kept(layout, clues)
        )

    def kept(self, layout: Bitboard, clues: Clues) -> int:
        """The layout to carry on with."""
        return self.grid.mask(clues)

    def model(self, board: Puzzle) -> Model:
        if self._model is None or self._model.puzzle != board:
            self._model = Model(board, self.answer_rules(board))
        return self._model
