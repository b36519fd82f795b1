"""The solve of a sketch, as far as it goes: the generator's inner loop.

A change is judged near where it was made. The steps of the solve before it are kept as steps, and
those that it cannot have affected are taken again without being looked for. That is nearly always
right, and a sketch that seems finished is solved afresh.
"""

from functools import reduce
from operator import or_

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.cases import Cases
from tapa_engine.explain.lookahead import Link, Try
from tapa_engine.explain.looking import Cause, easiest
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.explain.trees import Split
from tapa_engine.generator.rivals import rival
from tapa_engine.ladder import EASY_STEP, HARD_CASES, Method, Rung, lower_of, rungs_of
from tapa_engine.rules.protocol import EVERYTHING, Deduction, Pace
from tapa_engine.solver.propagation import deductions_of
from tapa_engine.tasks import Task

PLENTY = 5
"""One step above easy in so many is more than any goal asks for."""


class SolvedStep:
    """One step of a solve. What it rests on is worked out only if its sketch is kept."""

    __slots__ = (
        "basis",
        "cause",
        "decided",
        "is_sharp",
        "is_try",
        "is_weighed",
        "marks",
        "rank",
        "scope",
        "shaded",
    )

    def __init__(self, cause: Cause, decided: int, answer: int, marks: tuple[int, int]) -> None:
        self.cause, self.decided, self.shaded, self.marks = cause, decided, decided & answer, marks
        self.rank = cause.technique.grade.rank
        self.is_try = type(cause) is Try or type(cause) is Split
        self.is_weighed = type(cause) is not Deduction or bool(
            self.rank and cause.source.pace is Pace.NEVER
        )
        """Whether a quick climb finds it only when it looks for cases."""
        self.is_sharp: bool | None = None
        """False if it is hard by name, though a medium try would do. None until that is tested."""
        self.basis = 0
        """The marks that it uses."""
        self.scope = 0
        """The cells where another clue or border might spoil it."""


class Climb:
    def __init__(self, reasoner: Reasoner, top: Rung, most_tries: int) -> None:
        self.reasoner, self.model, self.answer = reasoner, reasoner.model, reasoner.answer
        self._top, self._tries_left = top, most_tries
        self.steps: list[SolvedStep] = []
        self.on, self.off = self.model.given
        self.is_as_hints_would = False
        self._in_any_order = False
        self.trusted = 0
        """What it has decided on trust."""
        self._ahead: list[SolvedStep] = []
        """The steps not yet reached, the next one last."""
        self._waiting: list[SolvedStep] = []
        """Those passed over, for want of their basis."""
        self._unsettled, self._above_easy = EVERYTHING, 0
        direct = rungs_of(reasoner.problem.genre.ladder, Method.DIRECT)
        self._rungs = [
            [each for each in self.model.of_grade(rung.grade) if each.pace is not Pace.NEVER]
            for rung in direct
            if EASY_STEP.cost < rung.cost <= top.cost
        ]
        self._seen = [EVERYTHING] * len(self._rungs)
        """For each rung, the marks with which it last had nothing to say."""

    @property
    def blank(self) -> Bitboard:
        return self.model.variables & ~(self.on | self.off)

    def as_hints_would(self) -> Task[None]:
        model, self.is_as_hints_would = self.model, True
        while self.blank:
            marks = Marks(self.on, self.off)
            if implied := deductions_of(model.implied, *marks, EVERYTHING):
                self._take_all(implied)
            elif easy := deductions_of(model.easy, *marks, EVERYTHING):
                self._take_all([easiest(easy)])
            elif not (yield from self._harder(EVERYTHING)):
                return
            yield None

    def quickly(
        self,
        steps: list[SolvedStep],
        changed: Bitboard,
        near: Bitboard,
        *,
        was_unique: bool,
        in_any_order: bool,
    ) -> Task[None]:
        """Cases and tries are slow, so they are looked for only `near`, which may be nowhere.

        In that case one that the change may have spoilt is taken on trust, as a last resort.
        Where it matters only how far the solve gets, steps are taken `in_any_order`.
        """
        self._in_any_order = in_any_order
        grid, answer, variables = self.model.grid, self.answer, self.model.variables
        doubted = []
        for step in reversed(steps):
            if (decided := step.decided) & answer == step.shaded and not decided & ~variables:
                if not step.scope & changed:
                    self._ahead.append(step)
                elif step.is_weighed:
                    doubted.append(step)
        if near:
            near = grid.stacked(grid.flattened(near | _decided(doubted)))
        may_have_rival = bool(near and changed and was_unique)
        while self.blank:
            self._replay()
            if unsettled := self._unsettled:
                self._unsettled = 0
                self._take_all(deductions_of(self.model.easy, self.on, self.off, unsettled))
            elif self._ahead:
                self._take(self._ahead.pop())
            elif not (self._direct_step() or (not near and self._trusted_step(doubted))):
                # A short search for another answer costs far less than cases that cannot succeed.
                if may_have_rival and (yield from rival(self.model, answer, self.blank)):
                    return
                may_have_rival = False
                if not (yield from self._harder(near)):
                    return

    def _trusted_step(self, doubted: list[SolvedStep]) -> bool:
        blank = self.blank
        for step in reversed(doubted):
            if step.decided & blank and not step.basis & blank:
                self._take(step)
                self.trusted |= step.decided
                return True
        return False

    def all_steps(self) -> list[SolvedStep]:
        grid = self.model.grid
        for step in self.steps:
            if not step.scope:
                basis, about = _grounds(step.cause, step.decided, *step.marks)
                step.basis = basis & (step.marks[0] | step.marks[1])
                step.scope = grid.around(grid.flattened(step.decided | basis | about))
        return self.steps

    def _harder(self, near: Bitboard) -> Task[bool]:
        marks = Marks(self.on, self.off)
        top = self._top if self._tries_left > 0 else lower_of(self._top, HARD_CASES)
        if top is EASY_STEP or not near & self.blank:
            return False
        if cause := (yield from self.reasoner.harder(marks, top, near)):
            self._take(SolvedStep(cause, cause.shade | cause.clear, self.answer, marks))
        return bool(cause)

    def _direct_step(self) -> bool:
        """One, as a hint would give it, while steps above easy are scarce. Else a handful."""
        known = self.on | self.off
        is_scarce = not self._in_any_order and self._above_easy * PLENTY <= len(self.steps)
        for number, rung in enumerate(self._rungs):
            changed = EVERYTHING if self._seen[number] < 0 else known ^ self._seen[number]
            for deducer in rung if changed else ():
                if deductions := deducer.deduce(self.on, self.off, changed):
                    self._take_all([easiest(deductions)] if is_scarce else deductions)
                    return True
            self._seen[number] = known
        return False

    def _replay(self) -> None:
        """Take the easy steps whose basis is known, up to a harder one that is ready."""
        ahead, waiting, blank = self._ahead, [], ~(self.on | self.off)
        ahead += reversed(self._waiting)
        while ahead:
            step = ahead.pop()
            if not step.decided & blank:
                continue
            if step.basis & blank or (step.is_try and self._tries_left < 1):
                waiting.append(step)
            elif step.rank and not self._in_any_order:
                ahead.append(step)
                break
            else:
                self._take(step)
                blank &= ~step.decided
        self._waiting = waiting

    def _take_all(self, deductions: list[Deduction]) -> None:
        marks = self.on, self.off
        for found in deductions:
            assert found.shade or found.clear, "a rule contradicts the answer"
            if new := (found.shade | found.clear) & ~(self.on | self.off):
                self._take(SolvedStep(found, new, self.answer, marks))

    def _take(self, step: SolvedStep) -> None:
        self.steps.append(step)
        self.on |= step.shaded
        self.off |= step.decided ^ step.shaded
        self._unsettled |= step.decided
        self._above_easy += step.rank > 0
        self._tries_left -= step.is_try


def _decided(steps: list[SolvedStep]) -> Bitboard:
    return reduce(or_, (step.decided for step in steps), 0)


def _grounds(cause: Cause, wanted: Bitboard, on: Bitboard, off: Bitboard) -> tuple[int, int]:
    """The marks that a step uses, and the cells and clues that it is about."""
    if isinstance(cause, Deduction):
        return cause.source.reason(cause, on, off, wanted), cause.clues | cause.cells
    basis = about = 0
    if isinstance(cause, Cases):
        basis, about = cause.subject.basis, cause.subject.clues
        for marks, link in cause.all():
            about |= marks.on | marks.off
            if link:
                basis |= _grounds(*link)[0]
                about |= link.deduction.clues
    else:
        basis = cause.basis
        for step in cause.chain if isinstance(cause, Try) else ():
            about |= step.wanted | step.deduction.clues if isinstance(step, Link) else step.bit
    return basis, about
