"""A setter for genres whose givens cannot be read off an answer: it changes them, and solves."""

from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.genre import Draft
from tapa_engine.logic.model import Model
from tapa_engine.making.base_setter import FIRST_SEARCH_STEPS, BaseSetter


class TrialSetter(BaseSetter):
    search_steps = 200

    def first_trial(self) -> tuple[Puzzle, int] | None:
        """A puzzle, and a guess at its answer."""
        raise NotImplementedError

    def changed(self, draft: Draft, spot: int) -> Puzzle | None:
        raise NotImplementedError

    def start(self) -> Draft | None:
        trial = self.first_trial()
        return self._solved(*trial, FIRST_SEARCH_STEPS) if trial else None

    def vary(self, draft: Draft, near: int) -> Draft | None:
        puzzle = self.changed(draft, self.chance.bit(near))
        if puzzle is None or puzzle == draft.puzzle:
            return None
        return self._solved(puzzle, draft.answer, self.search_steps)

    def _solved(self, puzzle: Puzzle, guess: int, steps: int) -> Draft | None:
        model = Model.of(puzzle)
        fits = not guess & ~model.variables and model.accepts(guess)
        answer = guess if fits else self.searched(model, Marks(), guess, steps)
        return Draft(puzzle, answer, puzzle.clue_cells) if answer else None
