"""All that the techniques of a grade decide, in whatever order is quickest."""

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import Difficulty
from tapa_engine.explain.lookahead import Try
from tapa_engine.explain.looking import Position
from tapa_engine.genre import Problem
from tapa_engine.ladder import Method, Rung
from tapa_engine.rules.protocol import EVERYTHING, Deducer
from tapa_engine.solver.propagation import propagate
from tapa_engine.tasks import Task

ROUND_OF_CASES = 20
"""The effort of a round of cases, in suppositions."""
OPENS_THE_WAY = 4
"""A step opens the way if it leads to this many marks."""
NEAR = 2
"""A step mostly opens the way for others within so many cells."""


class Closure:
    def __init__(self, problem: Problem, answer: Bitboard) -> None:
        self._model, self._answer, self._ladder = problem.model, answer, problem.genre.ladder
        self.marks = self._model.given
        self.effort = 0
        """How much looking it has taken: suppositions, the steps of tries, and rounds of cases."""
        self.footholds = 0
        """The marks on which those of its tries and cases rest that opened the way."""
        self._direct: list[Deducer] = []
        self._untried = 0
        """The cells near a change, where a supposition is worth making again."""

    def settle(self, grade: Difficulty) -> Bitboard:
        """Take a grade's direct steps, and give the cells that are left."""
        rungs = self._rungs(grade, Method.DIRECT)
        self._direct = [deducer for rung in rungs for deducer in self._model.of_grade(rung.grade)]
        self._add(Marks(), EVERYTHING)
        return self._model.grid.cells & ~self.marks.known

    def places_answer(self, grade: Difficulty) -> Task[bool]:
        """Whether a grade's steps are enough. It goes on from where any lower grade stopped."""
        every_cell = self._model.grid.cells
        tries = self._rungs(grade, Method.SHORTEST_TRY, Method.TRY)
        cases = self._rungs(grade, Method.CASES)
        self.settle(grade)
        while self._answer & ~self.marks.on and (tries or cases):
            before, among = self.marks, self._untried or every_cell
            self._untried = 0
            if tries:
                yield from self._suppose(tries, among)
            if self.marks == before and among == every_cell:
                if cases:
                    yield from self._by_cases(cases[-1])
                if self.marks == before:
                    break
        return not self._answer & ~self.marks.on

    def _rungs(self, grade: Difficulty, *methods: Method) -> list[Rung]:
        return [
            rung
            for rung in self._ladder
            if rung.method in methods and rung.grade.rank <= grade.rank
        ]

    def _suppose(self, rungs: list[Rung], cells: Bitboard) -> Task[None]:
        """The highest rung's tries find all that the lower ones do, but perhaps by a longer way."""
        *lower, highest = rungs
        among = self._model.grid.stacked(cells) & self._model.variables
        while among := among & ~self.marks.known:
            for found in self._at(among).tries(highest):
                yield None
                if found and found.technique.grade.rank > highest.grade.rank:
                    found = self._shorter(found, lower)
                self.effort += len(found.chain) if found else 1
                if found:
                    self._take(Marks(found.shade, found.clear), found.basis | found.bit)
                    among &= ~(found.bit - 1)
                    break
            else:
                return

    def _shorter(self, attempt: Try, rungs: list[Rung]) -> Try | None:
        return next(self._at(attempt.bit).tries(rungs[-1])) if rungs else None

    def _by_cases(self, rung: Rung) -> Task[None]:
        self.effort += ROUND_OF_CASES
        for step in self._at(EVERYTHING).cases(rung):
            yield None
            if step:
                self._take(Marks(step.shade, step.clear), step.subject.basis)

    def _at(self, near: Bitboard) -> Position:
        return Position(self._model, self.marks, self._answer, near)

    def _take(self, found: Marks, basis: Bitboard) -> None:
        before = self.marks
        self._add(found, found.known)
        if self.marks.toggled(before).known.bit_count() >= OPENS_THE_WAY:
            self.footholds |= basis | found.known

    def _add(self, found: Marks, changed: Bitboard) -> None:
        grid, before = self._model.grid, self.marks
        settled = propagate(self._direct, *before.joined(found), changed)
        assert settled, "a rule contradicts the answer"
        self.marks = Marks(*settled)
        self._untried |= grid.within(grid.flattened(self.marks.toggled(before).known), NEAR)
