"""A setter for genres whose givens cannot be read off an answer: it changes them, and solves."""

from tapa_engine.board.grid import Bit, Bitboard
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.generator.setters.base import FIRST_SEARCH_STEPS, BaseSetter
from tapa_engine.genre import Draft


class SolvingSetter(BaseSetter):
    search_steps = 200

    def first_puzzle(self) -> tuple[Puzzle, int] | None:
        """A puzzle, and a guess at its answer."""
        raise NotImplementedError

    def changed(self, draft: Draft, spot: Bit) -> Puzzle | None:
        raise NotImplementedError

    def start(self) -> Draft | None:
        trial = self.first_puzzle()
        return self._solved(*trial, FIRST_SEARCH_STEPS) if trial else None

    def vary(self, draft: Draft, near: Bitboard) -> Draft | None:
        puzzle = self.changed(draft, self.stream.bit(near))
        if puzzle is None or puzzle == draft.puzzle:
            return None
        return self._solved(puzzle, draft.answer, self.search_steps)

    def _solved(self, puzzle: Puzzle, guess: int, steps: int) -> Draft | None:
        model = self.genre.model(puzzle)
        fits = not guess & ~model.variables and model.accepts(guess)
        answer = guess if fits else self.searched(model, Marks(), guess, steps)
        return Draft(puzzle, answer, puzzle.clue_cells) if answer else None
