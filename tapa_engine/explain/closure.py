"""All that the techniques of a grade decide, in whatever order is quickest."""

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EASY, HARD, Difficulty
from tapa_engine.explain.cases import case_steps
from tapa_engine.explain.lookahead import glances, tries
from tapa_engine.genre import Problem
from tapa_engine.rules.protocol import EVERYTHING, Deducer
from tapa_engine.solver.propagation import propagate
from tapa_engine.tasks import Task

NEAR = 2
"""A step mostly opens the way for others within so many cells."""


class Closure:
    def __init__(self, problem: Problem, answer: Bitboard) -> None:
        self._model, self._answer, self._glancing = problem.model, answer, problem.genre.glances
        self._marks = self._model.given
        self._direct: list[Deducer] = []
        self._untried = 0
        """The cells near a change, where a supposition is worth making again."""

    def places_answer(self, grade: Difficulty) -> Task[bool]:
        """It goes on from where any lower grade stopped."""
        model, grid = self._model, self._model.grid
        self._direct = [
            d for rung in (model.easy, model.medium, model.hard)[: grade.rank + 1] for d in rung
        ]
        self._add(Marks(), EVERYTHING)
        while self._answer & ~self._marks.on and grade is not EASY:
            before, among = self._marks, self._untried or grid.cells
            self._untried = 0
            yield from self._suppose(grade, among)
            if self._marks == before and among == grid.cells:
                yield from self._by_cases(grade)
                if self._marks == before:
                    break
        return not self._answer & ~self._marks.on

    def _suppose(self, grade: Difficulty, cells: Bitboard) -> Task[None]:
        model, size = self._model, self._model.grid.layer_size
        among = sum(cells << layer for layer in range(0, model.variables.bit_length(), size))
        for bit in bits(among & model.variables):
            if not bit & sum(self._marks):
                yield None
                position = model, *self._marks, self._answer, bit
                found = self._glancing and next(glances(*position))
                if not found and grade is HARD:
                    found = next(tries(*position, with_medium=self._glancing))
                if found and found.technique.grade.rank <= grade.rank:
                    self._add(Marks(found.shade, found.clear))

    def _by_cases(self, grade: Difficulty) -> Task[None]:
        if grade is HARD or self._glancing:
            for step in case_steps(self._model, self._marks, grade, self._answer):
                yield None
                if step:
                    self._add(Marks(step.shade, step.clear))

    def _add(self, found: Marks, changed: Bitboard = 0) -> None:
        grid, before = self._model.grid, self._marks
        settled = propagate(self._direct, *before.joined(found), changed or sum(found))
        assert settled, "a rule contradicts the answer"
        self._marks = Marks(*settled)
        self._untried |= grid.within(grid.flattened(sum(self._marks.toggled(before))), NEAR)
