"""One puzzle being played."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.formats.credits import credits_in_a_link, with_rules_text
from tapa_engine.formats.links import link_query
from tapa_engine.genre import Problem
from tapa_engine.marking.strokes import Point, Stroke, Tool, centre
from tapa_engine.play.history import KEEP, History, read_toggles
from tapa_engine.play.move_log import Move, MoveLog, moves_in
from tapa_engine.play.notes import Notes
from tapa_engine.solver.model import Model


class Origin(StrEnum):
    DAILY = "daily"
    GENERATED = "generated"
    IMPORTED = "imported"
    PRACTICE = "practice"
    """A lesson, a play-test, or a puzzle that came with marks. It sets no records."""


class Sync(NamedTuple):
    """What a game last saw of its own record, so that it can tell when another tab has written."""

    text: str = ""
    revision: int = 0
    marks: Marks = Marks()
    earlier_marks: Marks = Marks()
    """The marks as they were before this tab's last save."""


class WinBeforeReset(NamedTuple):
    """The score of a win, which comes back if the Reset that followed it is undone."""

    position: int
    """In the history, just before the Reset."""
    seconds: int
    hints: int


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
    moved: str = field(default="", init=False)
    """That of the last save that changed the marks."""
    key: str = ""
    """Where the game is stored. A game with no key is not saved."""
    style: str = ""
    book: str = ""
    """The id of the book from which it was last opened."""
    won: bool = field(default=False, init=False)
    """Whether it has ever been solved. Its time and its count of hints then stand."""
    is_called_done: bool = field(default=False, init=False)
    """Under rules that we do not know, only the player can say that it is solved."""
    win_before_reset: WinBeforeReset | None = field(default=None, init=False)
    hinted_at: Marks | None = field(default=None, init=False)
    """The position for which a hint was last counted."""
    sync: Sync = field(default=Sync(), init=False)
    history: History = field(init=False)
    log: MoveLog = field(init=False)
    effort: float | None = field(default=None, init=False)
    """The puzzle's rating, once it has been worked out."""
    answers: list[int] | None = field(default=None, init=False)
    """Up to two, once a search has found them."""

    def __post_init__(self) -> None:
        self.history = History(self.puzzle.grid)
        self.log = MoveLog(self.puzzle.grid)
        self._reasoner: Reasoner | None = None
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
    def plain_query(self) -> str:
        """Its query with each clue's entries in their usual order, the same for any link to it."""
        return link_query(Problem(self.problem.genre, replace(self.puzzle, as_written=())))

    @property
    def address(self) -> str:
        """Its query, with any title and author, and its number among the stored versions."""
        version = len(self.key) - len(self.key.rstrip("~"))
        query = self.query + credits_in_a_link(self.puzzle)
        return f"{query}&version={version}" if version else query

    @property
    def marks(self) -> Marks:
        return self.history.marks

    @property
    def last_move(self) -> Bitboard:
        """The cells of the latest change that marked any."""
        grid, history = self.puzzle.grid, self.history
        done = (history.changes[number] for number in reversed(range(history.position)))
        moves = (read_toggles(grid, change).known for change in done if change[0] != KEEP)
        return grid.flattened(next(filter(None, moves), 0))

    @property
    def is_begun(self) -> bool:
        return bool(self.history.changes or self.hints or any(self.marks))

    @property
    def solved(self) -> bool:
        """Judged by the rules, so any valid answer wins and dots are optional."""
        if self.puzzle.has_other_rules:
            return self.is_called_done
        if self._verdict[0] != self.marks:
            self._verdict = self.marks, self.model.accepts(self.with_givens(self.marks).on)
        return self._verdict[1]

    def is_full(self, marks: Marks) -> bool:
        """Whether every cell has its final mark."""
        model, marks = self.model, self.with_givens(marks)
        on, off = model.with_implied(marks)
        return not (model.grid.cells & ~(on | off) or self.problem.marking.noted(marks))

    def become_daily(self, difficulty: Difficulty, day: str) -> None:
        """A puzzle that came with marks stays practice."""
        self.difficulty, self.day = difficulty, day
        if self.origin is not Origin.PRACTICE:
            self.origin = Origin.DAILY

    def reasoner(self, answer: Bitboard) -> Reasoner:
        """Kept from hint to hint, with what it has learnt of the puzzle."""
        if self._reasoner is None or self._reasoner.answer != answer:
            self._reasoner = Reasoner(self.problem, answer)
        return self._reasoner

    def judged(self, marks: Marks) -> Marks:
        """The marks less the player's private notes."""
        return Marks(marks.on & self.model.variables, marks.off & self.model.variables)

    def wrong_cells(self, answer: Bitboard) -> Bitboard:
        on, off = self.judged(self.marks)
        return self.puzzle.grid.flattened((on & ~answer) | (off & answer))

    def with_givens(self, marks: Marks) -> Marks:
        given, (on, off) = self.model.given, self.judged(marks)
        return Marks(on | given.on, off | (given.off & ~on))

    def move_to(self, marks: Marks, notes: Notes | None = None) -> None:
        """Make a move. One that wins keeps any trials that it was made in."""
        self._forget_undone_reset()
        self.history.move_to(marks, notes)
        while self.history.trials and self.solved:
            self.history.keep_trial()

    def begin_trial(self) -> None:
        if not self.solved:
            self._forget_undone_reset()
            self.history.begin_trial()

    def undo(self) -> None:
        """Take back a change. A win is one change, with the trials that it ended."""
        history = self.history
        history.undo()
        while history.trials and history.can_undo and self.solved:
            history.undo()
        if (win := self.win_before_reset) and history.position <= win.position:
            self.won, self.seconds, self.hints = True, win.seconds, win.hints

    def redo(self) -> None:
        history, win = self.history, self.win_before_reset
        if win and history.position == win.position and history.can_redo:
            self.won = False
        history.redo()
        while history.trials and history.can_redo and self.solved:
            history.redo()

    def stroke(self, tool: Tool) -> Stroke:
        return self.problem.marking.stroke(self.marks, tool)

    def drag(self, points: Iterable[Point], tool: Tool) -> None:
        stroke = self.stroke(tool)
        for point in points:
            stroke.reach(point)
        self.move_to(stroke.marks)

    def tap(self, cell: Cell, tool: Tool) -> None:
        self.drag([centre(cell)], tool)

    def swipe(self, cell: Cell, direction: str, tool: Tool) -> None:
        self.drag(self.problem.marking.swipe(cell, direction), tool)

    def follow(self, other: "Game") -> None:
        """Take over another copy of this game, and make again any moves that it has missed."""
        missed_last_save = other.sync.revision <= self.sync.revision
        base = self.sync.earlier_marks if missed_last_save else self.sync.marks
        own, moved = self.marks, self.marks.toggled(base).known
        self.history, self.log, self.sync = other.history, other.log, other.sync
        self.effort, self.is_called_done = self.effort or other.effort, other.is_called_done
        self.problem = with_rules_text(self.problem, other.puzzle.rules)
        self.book = self.book or other.book
        self.win_before_reset, self.moved = other.win_before_reset, other.moved
        if other.day:
            self.origin, self.difficulty, self.day = other.origin, other.difficulty, other.day
            self.style = other.style
        if other.won or (self.won and not missed_last_save):  # Won there, or reset since.
            self.hints, self.seconds, self.won = other.hints, other.seconds, other.won
        elif not self.won:
            self.hints = max(self.hints, other.hints)
            self.seconds = max(self.seconds, other.seconds)
        if (joined := other.marks.within(~moved).joined(own.within(moved))) != other.marks:
            self.move_to(joined)

    def log_move(self) -> None:
        """Note the time of whatever has changed the marks. Only the first solve is logged."""
        if self.won or self.win_before_reset:
            return
        log = self.log
        if not log.entries:  # A game may have been begun before its moves were timed.
            log.add(self.sync.marks, None, hinted=False, on_trial=False)
        was_hinted, is_on_trial = self.hinted_at == log.end, bool(self.history.trials)
        log.add(self.marks, self.seconds, hinted=was_hinted, on_trial=is_on_trial)
        if self.solved:
            log.close()

    def moves(self) -> list[Move]:
        return self.log.moves() or moves_in(self.history)

    def count_hint(self) -> None:
        """Asking again from the same position costs nothing more."""
        if not self.won and self.hinted_at != self.marks:
            self.hints += 1
        self.hinted_at = self.marks

    def reset(self) -> None:
        """To solve a won puzzle again sets the clock going. Its first result stands."""
        win = WinBeforeReset(self.history.position, self.seconds, self.hints)
        self.move_to(Marks(), Notes())
        if self.won:
            self.won = False
            self.win_before_reset = win if self.history.position > win.position else None

    def _forget_undone_reset(self) -> None:
        """A new change takes the place of those that could be redone."""
        if self.win_before_reset and self.history.position <= self.win_before_reset.position:
            self.win_before_reset = None
