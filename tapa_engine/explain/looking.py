"""Looking for the steps of one rung of the ladder."""

from collections.abc import Iterator

from tapa_engine.board.grid import Bitboard, Grid
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import Difficulty
from tapa_engine.explain.cases import Cases, case_steps
from tapa_engine.explain.lookahead import Try, shortest_tries, tries
from tapa_engine.explain.trees import Split, smallest_tree
from tapa_engine.ladder import Method, Rung
from tapa_engine.rules.protocol import EVERYTHING, Deduction
from tapa_engine.solver.model import Model
from tapa_engine.solver.propagation import deductions_of
from tapa_engine.tasks import Task

SHORTEST_USEFUL_TRY = 2
CLOSE = 2
"""Most of a person's moves lie within so many cells of the one before."""
Cause = Deduction | Cases | Try | Split


def easiest(deductions: list[Deduction]) -> Deduction:
    """The simplest technique's widest step. The order of the list plays no part."""

    def effort(deduction: Deduction) -> tuple[int, int, int]:
        decided = deduction.decided
        return deduction.technique.order, -decided.bit_count(), decided

    return min(deductions, key=effort)


def close_to(grid: Grid, cells: Bitboard) -> Bitboard:
    for _ in range(CLOSE):
        cells = grid.around(cells)
    return cells


def reason_for(cause: Cause, before: Marks, wanted: Bitboard) -> Bitboard:
    """The marks from which a step decides the `wanted` variables."""
    if isinstance(cause, Deduction):
        return cause.source.reason(cause, *before, wanted)
    if not isinstance(cause, Cases):
        return cause.basis
    reason = cause.subject.basis
    for found, _, on, off in filter(None, (each.cause for each in cause.all())):
        reason |= found.source.reason(found, on, off, 0)
    return reason & before.known


class Position:
    """Some marks that agree with the answer. Cases and tries are looked for only `near`."""

    def __init__(
        self, model: Model, marks: Marks, answer: Bitboard, near: Bitboard = EVERYTHING
    ) -> None:
        self._model, self._marks, self._answer, self._near = model, marks, answer, near
        self._best_tries: dict[tuple[Method, tuple[Difficulty, ...]], Try | None] = {}
        """Rungs that differ only in grade share one round of tries."""
        self._close: Position | None = None

    def best_step(self, rung: Rung) -> Task[Cause | None]:
        """The step of a rung that a hint would give, if it has any."""
        if rung.method is Method.DIRECT:
            if rung.grade is Difficulty.MEDIUM:
                yield None
            deductions = self.deductions(rung)
            return easiest(deductions) if deductions else None
        if rung.method is Method.CASES:
            return (yield from self._best_cases(rung))
        if rung.method is Method.TREE:
            return (yield from smallest_tree(self._model, self._marks, self._answer))
        kind = rung.method, rung.follows
        if kind not in self._best_tries:
            self._best_tries[kind] = yield from self._best_try(rung)
        attempt = self._best_tries[kind]
        return attempt if attempt and attempt.technique.grade.rank <= rung.grade.rank else None

    def step_by(self, last_move: Bitboard, rung: Rung) -> Task[Cause | None]:
        """A step of a rung, close to the last move if there is one there."""
        if rung.method is Method.DIRECT:
            yield None
            return self._closest(last_move, self.deductions(rung))
        if rung.method is not Method.TREE:
            grid = self._model.grid
            self._close = self._close or Position(
                self._model, self._marks, self._answer, grid.stacked(close_to(grid, last_move))
            )
            if step := (yield from self._close.best_step(rung)):
                return step
        return (yield from self.best_step(rung))

    def _closest(self, last_move: Bitboard, deductions: list[Deduction]) -> Deduction | None:
        """Close steps come first, and of those, one that goes on from the last move."""
        grid = self._model.grid
        gaps = [(grid.gap(last_move, grid.flattened(each.decided)), each) for each in deductions]
        reach = max(CLOSE, min((gap for gap, _ in gaps), default=0))

        def effort(pair: tuple[int, Deduction]) -> tuple[int, ...]:
            gap, found = pair
            reason = found.source.reason(found, *self._marks, found.decided)
            starts_afresh = not grid.flattened(reason) & last_move
            size = found.decided.bit_count()
            return starts_afresh, found.technique.order, gap, -size, found.decided

        close = [pair for pair in gaps if pair[0] <= reach]
        return min(close, key=effort)[1] if close else None

    def steps(self, rung: Rung) -> Iterator[Cause | None]:
        """Every step of a rung below the trees, with None for a pause."""
        if rung.method is Method.DIRECT:
            return iter(self.deductions(rung))
        return self.cases(rung) if rung.method is Method.CASES else self.tries(rung)

    def deductions(self, rung: Rung) -> list[Deduction]:
        return deductions_of(self._model.of_grade(rung.grade), *self._marks, EVERYTHING)

    def cases(self, rung: Rung) -> Iterator[Cases | None]:
        """Each step by cases, with None for a pause."""
        return case_steps(self._model, self._marks, rung.grade, self._answer, self._near)

    def tries(self, rung: Rung) -> Iterator[Try | None]:
        """Each try that breaks a rule, however long, with None for one that does not."""
        blank = self._model.variables & self._near & ~self._marks.known
        if rung.method is Method.SHORTEST_TRY:
            return shortest_tries(self._model, self._marks, self._answer, blank)
        return tries(self._model, self._marks, self._answer, blank, rung.follows)

    def _best_cases(self, rung: Rung) -> Task[Cases | None]:
        idle = None
        for step in self.cases(rung):
            yield None
            if step and not self._is_idle(step):
                return step
            idle = idle or step
        return idle

    def _best_try(self, rung: Rung) -> Task[Try | None]:
        """Within a grade, a try that leads somewhere beats a shorter one that does not."""
        best, least_effort = None, (len(Difficulty), False, 0)
        for attempt in self.tries(rung):
            yield None
            if attempt:
                is_idle, length = self._is_idle(attempt), len(attempt.chain)
                if (effort := (attempt.technique.grade.rank, is_idle, length)) < least_effort:
                    best, least_effort = attempt, effort
                if not is_idle and length <= SHORTEST_USEFUL_TRY:
                    break
        return best

    def _is_idle(self, step: Cases | Try) -> bool:
        """Whether a step only rules out options, and nothing easy follows from that."""
        model, (on, off) = self._model, self._marks
        if step.shade or step.clear & model.grid.cells:
            return False
        return not deductions_of(model.easy, on, off | step.clear, step.clear)
