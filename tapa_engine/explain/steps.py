"""Steps as the API gives them: by coordinates, and in words."""

from dataclasses import dataclass
from typing import NamedTuple, cast

from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.explain.arguments import Argument, Way
from tapa_engine.words.reader import written


@dataclass(frozen=True, slots=True)
class Case:
    """One way in which a clue, room, island or group could go."""

    kept: bool
    text: str
    """What it marks, or, if it is dropped, the rule that it breaks."""
    shaded: tuple[Cell, ...]
    cleared: tuple[Cell, ...]
    culprits: tuple[Cell, ...] = ()


class Position(NamedTuple):
    """What it takes to draw a step."""

    puzzle: Puzzle
    before: Marks
    decided: Marks


@dataclass(frozen=True)
class Step:
    """One step of a solve. Cells are (row, column) from 0."""

    technique: str
    difficulty: Difficulty
    text: str
    shaded: tuple[Cell, ...] = ()
    cleared: tuple[Cell, ...] = ()
    clues: tuple[Cell, ...] = ()
    """The clues that the step is about."""
    basis: tuple[Cell, ...] = ()
    """The marks that it rests on."""
    chain: tuple["Step", ...] = ()
    """For a try: what would follow from the opposite mark. The last of these breaks a rule.

    A link may be a try itself. A split has one link for each mark, with that branch as its chain.
    """
    cases: tuple[Case, ...] = ()
    """For a step by cases: each way that was weighed, kept or dropped."""
    routine: tuple[Cell, ...] = ()
    """For a hint: the dots that it rests on, which were not marked but follow at a glance."""
    lead_up: tuple["Step", ...] = ()
    """For a hint about a cell: the earlier steps that this one needs, in order."""
    position = cast("Position | None", None)
    """It is no field, so that `asdict` and comparisons pass it over."""

    def at(self, position: Position) -> "Step":
        object.__setattr__(self, "position", position)
        return self


def step_of(grid: Grid, argument: Argument) -> Step:
    def cells(mask: Bitboard) -> tuple[Cell, ...]:
        return grid.cells_of(mask & grid.cells)

    def case(way: Way) -> Case:
        on, off = way.marks
        return Case(way.is_kept, written(way.sentence), cells(on), cells(off), cells(way.culprits))

    return Step(
        written(argument.technique.name),
        argument.technique.grade,
        written(argument.sentence),
        shaded=cells(argument.decided.on),
        cleared=cells(argument.decided.off),
        clues=grid.cells_of(argument.clues),
        basis=grid.cells_of(argument.basis),
        chain=tuple(step_of(grid, link) for link in argument.chain),
        cases=tuple(map(case, argument.ways)),
        routine=cells(argument.routine),
        lead_up=tuple(step_of(grid, earlier) for earlier in argument.lead_up),
    )
