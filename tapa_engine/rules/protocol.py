"""What a rule must offer: a plain check of a finished board, and deductions from a partial one.

All else is optional. A rule that has more to offer also subclasses one of the small protocols in
cases.py, highlights.py, feedback.py, drafts.py, search_aids.py and options.py.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say, Text

EVERYTHING = -1
"""As `changed`, this asks for a look at the whole board."""

Pattern = tuple[Bitboard, Bitboard]
"""The variables that something needs on, and those that it needs off."""


class Breach(NamedTuple):
    """One way in which a board breaks one rule."""

    rule: str
    sentence: Text
    cells: tuple[Cell, ...]


class FullBoard(NamedTuple):
    """A finished board by coordinates, so that checks owe nothing to the bitboards."""

    layers: Sequence[set[Cell]]

    @classmethod
    def of(cls, grid: Grid, answer: Bitboard) -> "FullBoard":
        return cls([set(grid.cells_of(layer)) for layer in grid.layers_of(answer)])

    @property
    def shaded(self) -> set[Cell]:
        return self.layers[0]


class Pace(Enum):
    """When the search turns to a deducer."""

    QUICK = auto()
    SLOW = auto()
    """Only when the quick ones have nothing more."""
    IN_RESERVE = auto()
    """Only once a puzzle has proved hard."""
    NEVER = auto()
    """It serves hints alone, since it would cost the search more than it saves."""


class Deduction:
    """What some marks force. One that decides nothing is a contradiction.

    A deducer makes one with `decides`, `in_colour` or `contradiction`. It has slots and no
    constructor because the hot loops make millions.
    """

    __slots__ = (
        *("basis", "cells", "clear", "clues", "detail", "number", "shade", "source", "technique"),
    )

    source: "Deducer"
    technique: Technique
    shade: Bitboard
    """Blank variables that must be on."""
    clear: Bitboard
    """Blank variables that must be off."""
    basis: Bitboard
    """The marks that it follows from, unless its source has a `reason` of its own."""
    clues: Bitboard
    """The clues that it is about."""
    cells: Bitboard
    """The room, line or group that it is about."""
    number: int
    detail: Any
    """This and `number` are for its source, to make its sentence and its reason from."""

    @property
    def decided(self) -> Bitboard:
        return self.shade | self.clear

    @property
    def is_contradiction(self) -> bool:
        return not (self.shade or self.clear)

    def only(self, wanted: Bitboard) -> "Deduction":
        """The same argument, for a part of what it decides."""
        return self.source.decides(
            self.technique,
            shade=self.shade & wanted,
            clear=self.clear & wanted,
            basis=self.basis,
            clues=self.clues,
            cells=self.cells,
            number=self.number,
            detail=self.detail,
        )

    def said(self, **parts: Text) -> Say:
        """Its technique's usual sentence, with any parts beyond those that `Voice` adds."""
        return self.technique.entry("broken" if self.is_contradiction else "step", **parts)


class Deducer(ABC):
    """A source of deductions. Only `deduce` is hot; the rest is asked later, with the same marks.

    Easy deducers look at one clue or spot, medium ones at two, and hard ones at the whole board.
    """

    techniques: tuple[Technique, ...]
    """The techniques that its steps can have, which are all of one grade."""
    shaded = True
    """The colour that it is about, which sentences call `same`."""
    goes_without_saying = False
    """Whether players see what it finds without marking it, so that hints pass over it."""
    is_reflex = False
    """Whether what it finds is drawn together with a case, as the dots round a shaded cell are."""
    is_plain = True
    """Whether its contradictions take no reasoning to see, so that Check may report them."""
    can_refute = True
    """False if it only ever decides blank cells, so that cases need not ask it."""
    finds_more_afresh = False
    """Whether it keeps its costliest steps for when `changed` is `EVERYTHING`."""
    pace = Pace.QUICK

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.grid: Grid = puzzle.grid

    @property
    def grade(self) -> Difficulty:
        return self.techniques[0].grade

    @abstractmethod
    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        """Every step that the marks allow.

        `changed` is the variables marked since this last found nothing. A step that those cannot
        have made possible may be left out.
        """

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        """Marks that are enough to force the `wanted` part of a deduction, or a contradiction."""
        return found.basis & (on | off)

    def refute(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> Deduction | None:
        """A contradiction that `changed` has brought about, if there is one."""
        for found in self.deduce(on, off, changed):
            if not (found.shade or found.clear):
                return found
        return None

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        """Why a deduction holds. Override this to add parts, or to choose another entry."""
        return found.said()

    def decides(
        self,
        technique: Technique,
        *,
        shade: Bitboard = 0,
        clear: Bitboard = 0,
        basis: Bitboard = 0,
        clues: Bitboard = 0,
        cells: Bitboard = 0,
        number: int = 0,
        detail: Any = None,
    ) -> Deduction:
        """Make a deduction. If it has nothing to `shade` or `clear`, it is a contradiction."""
        found = Deduction()
        found.source = self
        found.technique = technique
        found.shade = shade
        found.clear = clear
        found.basis = basis
        found.clues = clues
        found.cells = cells
        found.number = number
        found.detail = detail
        return found

    def contradiction(
        self,
        technique: Technique,
        *,
        basis: Bitboard = 0,
        clues: Bitboard = 0,
        cells: Bitboard = 0,
        number: int = 0,
        detail: Any = None,
    ) -> Deduction:
        """Make a deduction which says that the marks break a rule."""
        return self.decides(
            technique, basis=basis, clues=clues, cells=cells, number=number, detail=detail
        )

    def in_colour(
        self,
        technique: Technique,
        *,
        same: Bitboard = 0,
        other: Bitboard = 0,
        basis: Bitboard = 0,
        clues: Bitboard = 0,
        cells: Bitboard = 0,
        number: int = 0,
        detail: Any = None,
    ) -> Deduction:
        """Make a deduction that gives cells the colour that this is about, or the other one."""
        if not self.shaded:
            same, other = other, same
        return self.decides(
            technique,
            shade=same,
            clear=other,
            basis=basis,
            clues=clues,
            cells=cells,
            number=number,
            detail=detail,
        )


class Rule(Deducer):
    """One line of a genre's rules.

    `check` and `deduce` are written independently, so that each tests the other: on a full board,
    `deduce` finds a contradiction exactly when `check` finds a breach.
    """

    name: str
    """The id by which the API's violations name it."""
    given = Marks()
    """What the rule fixes before the first move."""
    about_clues = False
    """Whether it is what the clues or rooms ask for, as against a rule of the whole board."""
    check_is_a_search = False
    """Whether `check` is slow, and so is run only on a board that the other rules accept."""

    @abstractmethod
    def check(self, board: FullBoard) -> Iterator[Breach]:
        """Each way in which a finished board breaks this rule."""

    def deducers(self) -> Sequence[Deducer]:
        """The rule itself, and any further techniques that it brings."""
        return (self,)


def contradictions(deducer: Deducer, on: Bitboard, off: Bitboard) -> Iterator[Deduction]:
    """All the ways in which a deducer finds the marks at fault."""
    return (found for found in deducer.deduce(on, off, EVERYTHING) if found.is_contradiction)
