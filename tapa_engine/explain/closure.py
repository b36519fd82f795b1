"""All that the techniques of a grade decide, in whatever order is quickest."""

from functools import partial

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EASY, HARD, Difficulty
from tapa_engine.explain.cases import case_steps
from tapa_engine.explain.lookahead import glances, tries
from tapa_engine.genre import Problem
from tapa_engine.rules.protocol import EVERYTHING, Deducer
from tapa_engine.solver.propagation import propagate
from tapa_engine.tasks import Task

ROUND_OF_CASES = 20
"""Its effort, in suppositions."""
OPENS_THE_WAY = 4
"""A step does so if it leads to this many marks."""
NEAR = 2
"""A step mostly opens the way for others within so many cells."""


class Closure:
    def __init__(self, problem: Problem, answer: Bitboard) -> None:
        self._model, self._answer, self._glancing = problem.model, answer, problem.genre.glances
        self.marks = self._model.given
        self.effort = 0
        """How much looking it has taken: suppositions, the steps of tries, and rounds of cases."""
        self.footholds = 0
        """The marks on which those of its tries and cases rest that opened the way."""
        self._direct: list[Deducer] = []
        self._untried = 0
        """The cells near a change, where a supposition is worth making again."""

    def settle(self, grade: Difficulty) -> Bitboard:
        """Take a grade's steps that need no cases and no supposition. The cells that are left."""
        model = self._model
        rungs = model.easy, model.medium, model.hard
        self._direct = [deducer for rung in rungs[: grade.rank + 1] for deducer in rung]
        self._add(Marks(), EVERYTHING)
        return model.grid.cells & ~sum(self.marks)

    def places_answer(self, grade: Difficulty) -> Task[bool]:
        """It goes on from where any lower grade stopped."""
        grid = self._model.grid
        self.settle(grade)
        while self._answer & ~self.marks.on and grade is not EASY:
            before, among = self.marks, self._untried or grid.cells
            self._untried = 0
            yield from self._suppose(grade, among)
            if self.marks == before and among == grid.cells:
                yield from self._by_cases(grade)
                if self.marks == before:
                    break
        return not self._answer & ~self.marks.on

    def _suppose(self, grade: Difficulty, cells: Bitboard) -> Task[None]:
        model, glancing = self._model, self._glancing
        look = partial(tries, with_medium=glancing) if grade is HARD else glances
        among = model.grid.stacked(cells) & model.variables * (glancing or grade is HARD)
        while among := among & ~sum(self.marks):
            position = model, *self.marks, self._answer
            for found in look(*position, among):
                yield None
                if found and found.technique.grade.rank > grade.rank:
                    found = next(glances(*position, found.bit)) if glancing else None
                self.effort += len(found.chain) if found else 1
                if found:
                    self._take(Marks(found.shade, found.clear), found.basis | found.bit)
                    among &= -found.bit
                    break
            else:
                return

    def _by_cases(self, grade: Difficulty) -> Task[None]:
        if grade is HARD or self._glancing:
            self.effort += ROUND_OF_CASES
            for step in case_steps(self._model, self.marks, grade, self._answer):
                yield None
                if step:
                    self._take(Marks(step.shade, step.clear), step.subject.basis)

    def _take(self, found: Marks, basis: Bitboard) -> None:
        before = self.marks
        self._add(found)
        if sum(self.marks.toggled(before)).bit_count() >= OPENS_THE_WAY:
            self.footholds |= basis | sum(found)

    def _add(self, found: Marks, changed: Bitboard = 0) -> None:
        grid, before = self._model.grid, self.marks
        settled = propagate(self._direct, *before.joined(found), changed or sum(found))
        assert settled, "a rule contradicts the answer"
        self.marks = Marks(*settled)
        self._untried |= grid.within(grid.flattened(sum(self.marks.toggled(before))), NEAR)
