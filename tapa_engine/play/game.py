"""One puzzle being played."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.formats.links import link_query
from tapa_engine.logic.model import Model
from tapa_engine.play.history import History
from tapa_engine.play.strokes import Mark, Stroke, with_mark
from tapa_engine.rules.pool import NoPools


class Origin(StrEnum):
    DAILY = "daily"
    GENERATED = "generated"
    IMPORTED = "imported"
    PRACTICE = "practice"
    """A lesson, a play-test, or a file that came with marks. It sets no records."""


@dataclass
class Game:
    puzzle: Puzzle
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
    history: History = field(init=False)
    answers: list[int] | None = field(default=None, init=False)
    """Up to two, once a search has found them."""

    def __post_init__(self) -> None:
        self.history = History(self.puzzle.grid)

    @cached_property
    def model(self) -> Model:
        return Model.of(self.puzzle)

    @cached_property
    def query(self) -> str:
        return link_query(self.puzzle)

    @property
    def marks(self) -> Marks:
        return self.history.marks

    @property
    def playable(self) -> int:
        given = self.model.given
        return self.model.answer_variables & ~(given.on | given.off)

    @property
    def solved(self) -> bool:
        """Judged by the rules, so any valid answer wins and dots are optional."""
        return self.model.accepts(self.marks.on | self.model.given.on)

    def with_givens(self, marks: Marks) -> Marks:
        given = self.model.given
        return Marks(marks.on | given.on, marks.off | given.off & ~marks.on)

    def pools(self, marks: Marks) -> int:
        """The cells that lie in a pool which the rules forbid."""
        whole = self.with_givens(marks)
        return sum(rule.pools(*whole) for rule in self.model.easy if isinstance(rule, NoPools))

    def stroke(self, mark: Mark) -> Stroke:
        return Stroke(self.puzzle.grid, self.marks, self.playable, mark)

    def tap(self, cell: Cell, mark: Mark) -> None:
        stroke = self.stroke(mark)
        stroke.reach(cell)
        self.history.move_to(stroke.marks)

    def put(self, cell: Cell, mark: Mark) -> None:
        bit = self.puzzle.grid.bit(*cell) & self.playable
        self.history.move_to(with_mark(self.marks, bit, mark))

    def follow(self, other: "Game") -> None:
        """Take over the progress of another copy of this game."""
        self.history, self.hints = other.history, other.hints
        self.seconds = max(self.seconds, other.seconds)

    def reset(self) -> None:
        self.history.move_to(Marks())
