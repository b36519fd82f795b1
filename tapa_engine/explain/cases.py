"""Reasoning by cases: list a subject's candidates, drop those that a rule refutes at once, and
decide what the rest share.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EXPERT, HARD, MEDIUM, Difficulty
from tapa_engine.explain.lookahead import Link
from tapa_engine.rules.cases import Subject
from tapa_engine.rules.protocol import EVERYTHING, Deducer, Deduction, Pattern
from tapa_engine.rules.technique import Technique
from tapa_engine.solver.model import Model
from tapa_engine.solver.propagation import deductions_of

MOST_CASES = {MEDIUM: 5, HARD: 48, EXPERT: 400}
MOST_DROPPED = {MEDIUM: 4, HARD: 12, EXPERT: 400}
"""How much a person must hold in mind: the candidates in all, and those that must be refuted."""


class Weighed(NamedTuple):
    """One candidate, with the marks that come with it, and what it breaks if it is dropped."""

    marks: Marks
    cause: Link | None


class Cases(NamedTuple):
    shade: Bitboard
    clear: Bitboard
    technique: Technique
    subject: Subject
    source: Deducer
    weigh: Callable[[Pattern], Weighed]

    def all(self) -> list[Weighed]:
        return [self.weigh(candidate) for candidate in self.subject.candidates]


class Scales:
    """Weighs candidates at one position, by the rules that a grade may use."""

    def __init__(self, model: Model, marks: Marks, grade: Difficulty) -> None:
        self.model, self.marks = model, marks
        self._reflexes = [deducer for deducer in model.easy if deducer.is_reflex]
        judges = *model.easy, *model.medium, *(() if grade is MEDIUM else model.hard)
        self._judges = [deducer for deducer in judges if deducer.can_refute]
        self._weighed: dict[Pattern, Weighed] = {}

    def weigh(self, candidate: Pattern) -> Weighed:
        known_on, known_off = self.marks
        new = candidate[0] & ~known_on, candidate[1] & ~known_off
        if new not in self._weighed:
            self._weighed[new] = self._weigh(known_on | new[0], known_off | new[1])
        return self._weighed[new]

    def _weigh(self, on: Bitboard, off: Bitboard) -> Weighed:
        known, implied = self.marks.on | self.marks.off, self.model.implied
        rounds = [implied, implied, self._reflexes, implied] if implied else [self._reflexes]
        for deducers in rounds:
            deductions = deductions_of(deducers, on, off, (on | off) ^ known)
            for found in deductions:
                if not (found.shade or found.clear):
                    return self._case(on, off, found)
            for found in deductions:
                # Where two clash the first stands, and the second's rule refutes the case.
                on, off = on | (found.shade & ~off), off | (found.clear & ~on)
        changed = (on | off) ^ known
        for deducer in self._judges:
            if cause := deducer.refute(on, off, changed):
                return self._case(on, off, cause)
        return self._case(on, off, None)

    def _case(self, on: Bitboard, off: Bitboard, cause: Deduction | None) -> Weighed:
        return Weighed(
            Marks(on, off).toggled(self.marks), Link(cause, 0, on, off) if cause else None
        )


def case_steps(
    model: Model, marks: Marks, grade: Difficulty, answer: Bitboard, near: Bitboard = EVERYTHING
) -> Iterator[Cases | None]:
    """The steps within a grade, fewest cases first. None is a pause between subjects.

    The answer only saves time: nothing that differs from it can be decided.
    """
    scales, (on, off) = Scales(model, marks, grade), marks
    blank, listed = model.variables & ~(on | off), []
    near = near if near < 0 else near & blank
    for deducer in model.listing:
        for subject in deducer.subjects(on, off, MOST_CASES[grade]):
            if near < 0 or any((shade | clear) & near for shade, clear in subject.candidates):
                listed.append((subject, deducer))
            yield None
    for subject, source in sorted(listed, key=lambda pair: len(pair[0].candidates)):
        shade, clear = _shared(
            scales, subject.candidates, blank & answer, blank & ~answer, MOST_DROPPED[grade]
        )
        # Options that are ruled out are worth marking only when that is all there is.
        clear = clear & model.grid.cells if shade or clear & model.grid.cells else clear
        technique = subject.technique.graded(grade)
        yield (
            Cases(shade, clear, technique, subject, source, scales.weigh) if shade | clear else None
        )


def _shared(
    scales: Scales,
    candidates: Sequence[Pattern],
    shade: Bitboard,
    clear: Bitboard,
    most_dropped: int,
) -> Pattern:
    """What is left of `shade` and `clear` in all the candidates that stand."""
    wrong = clear, shade

    def likeness(candidate: Pattern) -> int:
        """The true one first, then those least like it, which end the search soonest."""
        return -(((candidate[0] & wrong[0]) | (candidate[1] & wrong[1])).bit_count() or 10_000)

    dropped = []
    for candidate in sorted(candidates, key=likeness):
        if shade & ~candidate[0] or clear & ~candidate[1]:
            marks, cause = scales.weigh(candidate)
            if cause:
                dropped.append(marks)
            elif not (shade := shade & marks.on) | (clear := clear & marks.off):
                return 0, 0
    needed = sum(bool(shade & ~on or clear & ~off) for on, off in dropped)
    return (shade, clear) if needed <= most_dropped else (0, 0)
