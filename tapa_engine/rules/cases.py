"""For a deducer that can list the ways in which a clue, room, island or group may still go."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.rules.protocol import Deducer, Deduction, Pattern
from tapa_engine.rules.technique import Technique


class Subject(NamedTuple):
    """A clue, room, island or group, with the ways in which it can still go.

    Every answer that has the marks in `basis` has one of the `candidates`, or more. They never
    stand for just the two marks of one cell: that would be a try.
    """

    technique: Technique
    candidates: Sequence[Pattern]
    basis: Bitboard
    clues: Bitboard = 0
    cells: Bitboard = 0
    detail: Any = None
    """The part `detail` of its sentence, which most often names it."""
    builds_on: Technique | None = None
    """Another technique, whose sentence for this subject is the part `listing` of this one's."""


class ListsCases(Deducer):
    """Reasoning by cases needs nothing more than its subjects."""

    case_techniques: tuple[Technique, ...] = ()
    """The techniques that its subjects can have."""

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterable[Subject]:
        """What is unfinished and has at most so many candidates."""
        return ()

    def ways(self, found: Deduction, on: Bitboard, off: Bitboard) -> Sequence[Pattern]:
        """The ways that a step has counted, so that a hint can draw them."""
        for subject in self.subjects(on, off, found.number):
            is_the_same = subject.clues == found.clues
            if not found.clues:
                is_the_same = is_the_same and subject.cells == found.cells
            if is_the_same and len(subject.candidates) == found.number:
                return subject.candidates
        return ()
