"""What every rule offers: a plain check of a finished board, and deductions from a partial one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from tapa_engine.board.grid import Bit, Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.technique import Technique

EVERYTHING = -1
"""As `changed`: look at the whole board."""

MOST_BLAMED = 400
"""A clue that counts more cells than this is blamed alone, since thousands may count the same."""


Pattern = tuple[Bitboard, Bitboard]
"""The variables that something needs on, and those that it needs off."""


class Violation(NamedTuple):
    """One way in which a board breaks one rule."""

    rule: str
    message: str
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


class Progress(NamedTuple):
    """Sets of clues. One shows as met only when no rule has it pending or broken."""

    met: Bitboard = 0
    pending: Bitboard = 0


class Deduction:
    """What some marks force. One that decides nothing is a contradiction.

    It has slots because the hot loops make millions, and a named tuple costs twice as much.
    """

    __slots__ = (
        "basis",
        "cells",
        "clear",
        "clues",
        "detail",
        "number",
        "shade",
        "source",
        "technique",
    )

    def __init__(
        self,
        shade: Bitboard,
        clear: Bitboard,
        source: "Deducer",
        technique: Technique,
        basis: Bitboard = 0,
        clues: Bitboard = 0,
        cells: Bitboard = 0,
        number: int = 0,
        detail: Any = None,
    ) -> None:
        """`shade` and `clear` are blank variables that must be on and off.

        It follows from the marks in `basis`, unless its source has a `reason` of its own. It is
        about the `clues`. The rest are for its sentence and its reason.
        """
        self.shade = shade
        self.clear = clear
        self.source = source
        self.technique = technique
        self.basis = basis
        self.clues = clues
        self.cells = cells
        self.number = number
        self.detail = detail

    @property
    def decided(self) -> Bitboard:
        return self.shade | self.clear

    @property
    def is_contradiction(self) -> bool:
        return not (self.shade or self.clear)

    def only(self, wanted: Bitboard) -> "Deduction":
        """The same argument, for a part of what it decides."""
        rest = self.basis, self.clues, self.cells, self.number, self.detail
        return Deduction(
            self.shade & wanted, self.clear & wanted, self.source, self.technique, *rest
        )


class Subject(NamedTuple):
    """A clue, room, island or group, with the ways in which it can still go.

    Every answer that has the marks in `basis` has one of the `candidates`, or more. They never
    stand for just the two marks of one cell: that would be a try.
    """

    technique: Technique
    """Its `step` says what the candidates are: "{clue} can be met in {count}"."""
    candidates: Sequence[Pattern]
    basis: Bitboard
    clues: Bitboard = 0
    cells: Bitboard = 0
    detail: object = None


class Deducer(ABC):
    """A source of deductions. Only `deduce` is hot; the rest is asked later, with the same marks.

    Easy deducers look at one clue or spot, medium ones at two, hard ones at the whole board.
    """

    techniques: tuple[Technique, ...]
    """All that its steps can be called. They are of one grade."""
    shaded = True
    """The colour that it is about."""
    goes_without_saying = False
    """Whether players see what it finds without marking it, so that hints pass over it."""
    is_reflex = False
    """Whether what it finds is drawn together with a case, as the dots round a shaded cell are."""
    case_techniques: tuple[Technique, ...] = ()
    """All that its `subjects` can be called."""
    is_slow = False
    """Whether the search should leave it until the other easy and medium ones have no more."""
    is_reserve = False
    """Whether the search should do without it until a puzzle has proved hard."""
    helpers = 0
    """Variables for the search alone. They never make two answers differ."""
    in_search = True
    """False where it costs the search more than it saves."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.grid: Grid = puzzle.grid

    @property
    def grade(self) -> Difficulty:
        return self.techniques[0].grade

    @abstractmethod
    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        """Every step that the marks allow, though those far from `changed` may be left out."""

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        """Marks that are enough to force the `wanted` part of a deduction, or a contradiction."""
        return found.basis & (on | off)

    def refute(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> Deduction | None:
        """A contradiction that `changed` has brought about, if there is one."""
        for found in self.deduce(on, off, changed):
            if not (found.shade or found.clear):
                return found
        return None

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterable[Subject]:
        """What is unfinished and has at most so many candidates, for reasoning by cases."""
        return ()

    def ways(self, found: Deduction, on: Bitboard, off: Bitboard) -> Sequence[Pattern]:
        """The `number` ways that a step's sentence speaks of, so that they can be drawn."""
        for subject in self.subjects(on, off, found.number):
            is_the_same = subject.clues == found.clues and (
                found.clues or subject.cells == found.cells
            )
            if is_the_same and len(subject.candidates) == found.number:
                return subject.candidates
        return ()

    def evidence(self, reason: Bitboard, on: Bitboard, off: Bitboard) -> Bitboard:
        """The cells in which a player can see a `reason`."""
        return reason & self.grid.cells

    def area(self, about: Deduction | Subject) -> Bitboard:
        """The room, line or group for a hint to tint."""
        return self.grid.flattened(about.cells)

    def near_misses(self, found: Deduction) -> Bitboard:
        """Where no clue reaches some cells, those that come closest, for a hint to ring."""
        return 0

    def culprits(self, found: Deduction, on: Bitboard, off: Bitboard) -> Bitboard:
        """The cells to point at when Check reports a contradiction."""
        return self.reason(found, on, off, 0)

    def template(self, found: Deduction, on: Bitboard, off: Bitboard) -> str:
        technique = found.technique
        return technique.contradiction if found.is_contradiction else technique.step

    def fields(self, found: Deduction, on: Bitboard, off: Bitboard) -> Mapping[str, object]:
        """What its templates need beyond the fields that all share. `Cells` are named."""
        return {}

    def in_colour(
        self, same: Bitboard, other: Bitboard, technique: Technique, *rest: Any
    ) -> Deduction:
        """A deduction that gives cells the colour that this is about, and the other."""
        if self.shaded:
            return Deduction(same, other, self, technique, *rest)
        return Deduction(other, same, self, technique, *rest)

    def contradictions(self, on: Bitboard, off: Bitboard) -> Iterator[Deduction]:
        return (found for found in self.deduce(on, off, EVERYTHING) if found.is_contradiction)


class Rule(Deducer):
    """One line of a genre's rules.

    `check` and `deduce` are written independently, so that each tests the other: on a full board,
    `deduce` finds a contradiction exactly when `check` finds a violation.
    """

    name: str
    given = Marks()
    """What the rule fixes before the first move."""
    check_is_a_search = False
    """If so, `check` is run only on a board that the other rules accept."""
    about_clues = False
    """Whether it is what the clues or rooms ask for, as against a rule of the whole board."""
    layers = 0
    """Variables that it adds to the answer, beyond one for each cell."""
    needs_every_clue = False
    """Whether a further clue could mend what breaks it, so that a draft need not meet it yet."""
    needs_every_room = False
    """Whether it means nothing in the part of a draft that has not been cut into rooms yet."""

    def in_a_draft(self) -> "Rule | None":
        """As much of it as stays true whatever clues are added."""
        return None if self.needs_every_clue else self

    @abstractmethod
    def check(self, board: FullBoard) -> Iterator[Violation]:
        """Messages may hold the fields of `Words`."""

    def statement(self, variable: Bit, on: bool) -> str:
        """What it means for one of its `layers` variables to be on, or off."""
        raise NotImplementedError

    def impossible_givens(self) -> Iterator[Violation]:
        """Clues that no board could meet where they stand, whatever the other clues are.

        One with no cells is about the board as a whole, and its message is a full sentence.
        """
        return iter(())

    def deducers(self) -> Sequence[Deducer]:
        """The rule itself, and any further techniques that it brings."""
        return (self,)

    def search_aids(self) -> Sequence[Deducer]:
        """Deducers for the search alone."""
        return ()

    def stronger_form(self) -> Sequence[Deducer]:
        """Costlier deducers, that replace its own in the search once a puzzle has proved hard."""
        return ()

    def faults(self, plain: Sequence[Deducer], on: Bitboard, off: Bitboard) -> Iterator[Deduction]:
        """Where the marks break this rule for all to see. Check and red clues both come from here.

        `plain` is those of its deducers whose contradictions take no reasoning to see.
        """
        for deducer in plain:
            yield from deducer.contradictions(on, off)

    def preface(self, fault: Deduction) -> str:
        """What Check says first, if the contradiction's own words do not name this rule."""
        return ""

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        """For colouring the clues during play."""
        return Progress()

    def totals(self, on: Bitboard) -> dict[Cell, str]:
        """Running counts to stand just after the last cell of their row or column."""
        return {}

    def tally(self, on: Bitboard) -> str:
        """A running count that saves the player from counting, if the rule has one."""
        return ""
