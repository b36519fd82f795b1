"""One puzzle being played."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.explain.ladder import Ladder
from tapa_engine.formats.credits import shared_query
from tapa_engine.formats.links import link_query
from tapa_engine.genre import Problem
from tapa_engine.marking.strokes import Point, Stroke, Tool, centre
from tapa_engine.play.history import History
from tapa_engine.play.notes import Notes
from tapa_engine.solver.model import Model


class Origin(StrEnum):
    DAILY = "daily"
    GENERATED = "generated"
    IMPORTED = "imported"
    PRACTICE = "practice"
    """A lesson, a play-test, or a file that came with marks. It sets no records."""


class Sync(NamedTuple):
    """What a game last saw of its own record, so that it can tell when another tab has written."""

    text: str = ""
    revision: int = 0
    marks: Marks = Marks()
    earlier_marks: Marks = Marks()
    """As they were before this tab's last save."""


@dataclass
class Game:
    problem: Problem
    origin: Origin = Origin.IMPORTED
    difficulty: Difficulty | None = None
    day: str | None = None
    """A daily's date, as YYYY-MM-DD."""
    seconds: int = 0
    hints: int = 0
    played: str = ""
    """The local time of the last save, in ISO form."""
    key: str = ""
    """Where the game is stored. A game with no key is not saved."""
    style: str = ""
    won: bool = field(default=False, init=False)
    """Whether it has ever been solved. Its time and its count of hints then stand."""
    watched: int = field(default=0, init=False)
    """Seconds on this page's board. They count before the first move, as `seconds` do not."""
    hinted_at: Marks | None = field(default=None, init=False)
    """The position for which a hint was last counted."""
    sync: Sync = field(default=Sync(), init=False)
    history: History = field(init=False)
    answers: list[int] | None = field(default=None, init=False)
    """Up to two, once a search has found them."""

    def __post_init__(self) -> None:
        self.history = History(self.puzzle.grid)
        self._ladder: Ladder | None = None
        self._verdict: tuple[Marks | None, bool] = None, False

    @property
    def puzzle(self) -> Puzzle:
        return self.problem.puzzle

    @property
    def model(self) -> Model:
        return self.problem.model

    @cached_property
    def query(self) -> str:
        return link_query(self.problem)

    @cached_property
    def address(self) -> str:
        """Its query, with any title and author."""
        return shared_query(self.problem)

    @property
    def marks(self) -> Marks:
        return self.history.marks

    @property
    def is_begun(self) -> bool:
        return bool(self.history.changes or self.hints or any(self.marks))

    @property
    def solved(self) -> bool:
        """Judged by the rules, so any valid answer wins and dots are optional."""
        if self._verdict[0] != self.marks:
            self._verdict = self.marks, self.model.accepts(self.with_givens(self.marks).on)
        return self._verdict[1]

    @property
    def is_full(self) -> bool:
        """Whether every cell has its final mark."""
        model, marks = self.model, self.with_givens(self.marks)
        on, off = model.with_implied(marks)
        return not (model.grid.cells & ~(on | off) or self.problem.marking.noted(marks))

    def ladder(self, answer: Bitboard) -> Ladder:
        """Kept from hint to hint, with what it has learnt of the puzzle."""
        if self._ladder is None or self._ladder.answer != answer:
            self._ladder = Ladder(self.problem, answer)
        return self._ladder

    def judged(self, marks: Marks) -> Marks:
        """The marks less the player's private notes."""
        return Marks(marks.on & self.model.variables, marks.off & self.model.variables)

    def wrong_cells(self, answer: Bitboard) -> Bitboard:
        on, off = self.judged(self.marks)
        return self.puzzle.grid.flattened(on & ~answer | off & answer)

    def with_givens(self, marks: Marks) -> Marks:
        given, (on, off) = self.model.given, self.judged(marks)
        return Marks(on | given.on, off | given.off & ~on)

    def stroke(self, tool: Tool) -> Stroke:
        return self.problem.marking.stroke(self.marks, tool)

    def drag(self, points: Iterable[Point], tool: Tool) -> None:
        stroke = self.stroke(tool)
        for point in points:
            stroke.reach(point)
        self.history.move_to(stroke.marks)

    def tap(self, cell: Cell, tool: Tool) -> None:
        self.drag([centre(cell)], tool)

    def swipe(self, cell: Cell, direction: str, tool: Tool) -> None:
        self.drag(self.problem.marking.swipe(cell, direction), tool)

    def follow(self, other: "Game") -> None:
        """Take over another copy of this game, and make again any moves that it has missed."""
        missed_last_save = other.sync.revision <= self.sync.revision
        base = self.sync.earlier_marks if missed_last_save else self.sync.marks
        (on, off), moved = self.marks, self.marks.on ^ base.on | self.marks.off ^ base.off
        self.history, self.sync = other.history, other.sync
        if other.won or (self.won and not missed_last_save):  # Won there, or reset since.
            self.hints, self.seconds, self.won = other.hints, other.seconds, other.won
        elif not self.won:
            self.hints = max(self.hints, other.hints)
            self.seconds = max(self.seconds, other.seconds)
        kept = Marks(other.marks.on & ~moved, other.marks.off & ~moved)
        self.history.move_to(kept.joined(Marks(on & moved, off & moved)))

    def count_hint(self) -> None:
        """Asking again from the same position costs nothing more."""
        self.hints += not self.won and self.hinted_at != self.marks
        self.hinted_at = self.marks

    def reset(self) -> None:
        """To solve a won puzzle again sets the clock going. Its first result stands."""
        self.won = False
        self.history.move_to(Marks(), Notes())
