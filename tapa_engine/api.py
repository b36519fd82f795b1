"""The public functions. Each checks its arguments and drives a task to its end.

The page imports this module before its first board, so the larger parts are imported late.
"""

import datetime
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from tapa_engine.board.grid import Bit, Cell, grid_of
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.errors import PuzzleError
from tapa_engine.explain.faults import breaches
from tapa_engine.explain.steps import Step
from tapa_engine.explain.whole import answers_of, explanation, grade_of
from tapa_engine.formats.answers import read_answer, read_marks, write_answer
from tapa_engine.formats.reading import read
from tapa_engine.generator import daily as dailies
from tapa_engine.genre import Genre, Problem
from tapa_engine.genres import GENRES
from tapa_engine.notebook import teach_to_draw
from tapa_engine.tasks import finish, timed
from tapa_engine.words.catalogues import LANGUAGES
from tapa_engine.words.reader import LANGUAGE, written
from tapa_engine.words.say import Say, any_of, quoted

if TYPE_CHECKING:
    from tapa_engine.editor.analysis import Analysis
    from tapa_engine.editor.suggesting import Suggestion


class Status(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    TIMEOUT = "timeout"


@dataclass(frozen=True, slots=True)
class Solution:
    status: Status
    answers: tuple[tuple[str, ...], ...]
    """Up to two. After a timeout, the one that was found in time, if any."""


class Violation(NamedTuple):
    """One way in which a board breaks one rule."""

    rule: str
    message: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Book:
    """Puzzles to play in order, each harder than the last."""

    id: str
    title: str
    genre: str
    puzzles: tuple[Puzzle, ...] = field(repr=False)


teach_to_draw()


def genres() -> tuple[Genre, ...]:
    """Every rule set."""
    return tuple(GENRES)


def load(text: str, genre: str | None = None) -> Puzzle:
    """Read a link, a pzprv3 file or grid text. `genre` is for Penpa+, and text that names none.

    >>> load("https://puzz.link/p?tapa/3/2/a7.j").clues
    (((0, 0), (1, 1)), ((0, 1), (None,)))
    """
    if not isinstance(text, str):
        raise PuzzleError(Say("api.not-a-string", kind=type(text).__name__))
    return read(text, GENRES, genre).problem.puzzle


def dump(puzzle: Puzzle, format: str = "link") -> str:
    """Write a puzzle as a "link", as grid "text", as a "pzprv3" file or as a "penpa" link."""
    from tapa_engine.formats.writing import write

    return write(_problem(puzzle), format)


def solve(puzzle: Puzzle, timeout: float | None = None) -> Solution:
    """Find an answer, and prove whether it is the only one. `timeout` is in seconds.

    >>> solve(load("tapa/3/3/j8j"))
    Solution(status=<Status.UNIQUE: 'unique'>, answers=(('###', '#.#', '###'),))
    """
    problem, found = _problem(puzzle), list[int]()
    try:
        finish(timed(answers_of(problem, found), timeout))
        status = (Status.NONE, Status.UNIQUE, Status.MULTIPLE)[len(found)]
    except TimeoutError:
        status = Status.TIMEOUT
    return Solution(status, tuple(write_answer(problem.marking, answer) for answer in found))


def check(puzzle: Puzzle, answer: Sequence[str], language: str | None = None) -> list[Violation]:
    """How an answer breaks the rules. Empty exactly when it solves the puzzle."""
    with _speaking(language):
        problem = _problem(puzzle)
        found = breaches(problem, read_answer(problem.marking, answer))
        return [Violation(rule, written(sentence), cells) for rule, sentence, cells in found]


def explain(
    puzzle: Puzzle, timeout: float | None = None, language: str | None = None
) -> list[Step]:
    """A whole solve of a puzzle with one answer, by the easiest steps, or a `TimeoutError`."""
    with _speaking(language):
        return finish(timed(explanation(_problem(puzzle)), timeout)).steps


def hint(
    puzzle: Puzzle,
    marks: Sequence[str],
    near: Cell | None = None,
    cell: Cell | None = None,
    timeout: float | None = None,
    language: str | None = None,
) -> Step:
    """The step that the page would show from some marks, whose last move was `near`.

    `marks` is rows of `#` shaded, `x` dotted, `.` blank, and a genre's own signs. With `cell`, the
    step says why that cell is what it is.

    >>> hint(load("tapa/3/3/j8j"), ["#..", "...", "..."]).technique
    'Saturated'
    """
    from tapa_engine.play.asking import step_for

    with _speaking(language):
        problem = _problem(puzzle)
        near_bit, cell_bit = (0 if at is None else _bit(problem, at) for at in (near, cell))
        return finish(
            timed(step_for(problem, read_marks(problem, marks), near_bit, cell_bit), timeout)
        )


def rate(puzzle: Puzzle, timeout: float | None = None) -> float:
    """A person's effort on a puzzle with one answer. Its nearest whole number is the stars."""
    from tapa_engine.explain.effort import effort_of

    return finish(timed(effort_of(_problem(puzzle)), timeout)).rating


def grade(puzzle: Puzzle, timeout: float | None = None) -> Difficulty:
    """The easiest grade whose techniques place a puzzle's one answer, or a `TimeoutError`."""
    return finish(timed(grade_of(_problem(puzzle)), timeout))


def generate(
    genre: str,
    rows: int,
    cols: int,
    difficulty: str,
    seed: int | str,
    style: str | None = None,
    technique: str | None = None,
) -> Puzzle:
    """A new puzzle with one answer. The same arguments always give the same puzzle.

    `style` is one of the genre's `styles`, and `technique` one that its hints must name.
    """
    if not (isinstance(rows, int) and isinstance(cols, int)):
        raise PuzzleError(Say("api.sides-not-numbers", rows=repr(rows), cols=repr(cols)))
    grid, level = grid_of(rows, cols), _difficulty(difficulty)
    from tapa_engine.generator import orders

    wishes = (None if wish is None else str(wish) for wish in (style, technique))
    return finish(orders.generate(GENRES.find(genre), grid, level, str(seed), *wishes))


def analyse(
    puzzle: Puzzle,
    unfinished: bool = False,
    timeout: float | None = None,
    language: str | None = None,
) -> "Analysis":
    """A setter's aids. `unfinished` passes over rules that more clues or rooms could yet meet."""
    from tapa_engine.editor.analysis import analysis

    with _speaking(language):
        return finish(timed(analysis(_problem(puzzle), unfinished=unfinished), timeout))


def suggest(
    puzzle: Puzzle, cell: Cell, unfinished: bool = False, timeout: float | None = None
) -> list["Suggestion"]:
    """The clues that fit a place, those that take the solve furthest first."""
    from tapa_engine.editor.suggesting import suggestions

    match cell:
        case (int(row), int(col)):
            task = suggestions(_problem(puzzle), (row, col), unfinished=unfinished)
            return finish(timed(task, timeout))
    raise PuzzleError(Say("api.not-a-cell", given=quoted(cell)))


def complete(
    puzzle: Puzzle,
    difficulty: str,
    seed: int | str = 0,
    timeout: float | None = None,
    lock: str | None = None,
) -> Puzzle:
    """A puzzle of that grade with one answer, which keeps a draft's givens and symmetry."""
    from tapa_engine.editor.finishing import finished
    from tapa_engine.editor.locks import Lock

    if lock not in (None, *Lock):
        raise PuzzleError(
            Say("api.not-a-lock", given=quoted(lock), choices=any_of(map(quoted, Lock)))
        )
    chosen = Lock(lock) if lock else None
    task = finished(_problem(puzzle), _difficulty(difficulty), str(seed), lock=chosen)
    return finish(timed(task, timeout))[0]


def daily(date: datetime.date | str, genre: str = "tapa", difficulty: str = "easy") -> Puzzle:
    """The puzzle of a date, given as a `date` or as "2026-12-25"."""
    try:
        day = date if isinstance(date, datetime.date) else datetime.date.fromisoformat(date)
    except (TypeError, ValueError):
        raise PuzzleError(Say("api.not-a-date", given=quoted(date))) from None
    return finish(dailies.daily(day, GENRES.find(genre), _difficulty(difficulty)))


def books(genre: str | None = None, language: str | None = None) -> tuple[Book, ...]:
    """The built-in books, of one rule set or of all.

    >>> books("tapa")[0]
    Book(id='tapa.first', title='A first book of Tapa', genre='tapa')
    """
    from tapa_engine.play.books import books_of

    with _speaking(language):
        return tuple(
            Book(id, written(title), each, tuple(entry.problem(GENRES).puzzle for entry in entries))
            for each in ([GENRES.find(genre).id] if genre else GENRES.names)
            for id, title, entries, _ in books_of(each)
        )


def render(puzzle: Puzzle, marks: Sequence[str] | None = None, language: str | None = None) -> str:
    """A board as SVG, with any `marks`: an answer, or rows as `hint` takes them."""
    from tapa_engine.drawing.svg import board_svg

    with _speaking(language):
        problem = _problem(puzzle)
        return board_svg(problem, Marks() if marks is None else read_marks(problem, marks))


@contextmanager
def _speaking(language: str | None) -> Iterator[None]:
    """Within this, words and errors are in a language. With none, English or the command's."""
    if language not in (None, *LANGUAGES):
        choices = any_of(map(quoted, LANGUAGES))
        raise PuzzleError(Say("api.not-a-language", given=quoted(language), choices=choices))
    earlier = LANGUAGE.set(language or LANGUAGE.get())
    try:
        yield
    finally:
        LANGUAGE.reset(earlier)


def _problem(puzzle: object) -> Problem:
    if not isinstance(puzzle, Puzzle):
        raise PuzzleError(Say("api.not-a-puzzle", kind=type(puzzle).__name__))
    return GENRES.problem(puzzle)


def _bit(problem: Problem, cell: object) -> Bit:
    match cell:
        case (int(row), int(col)) if problem.grid.contains(row, col):
            return problem.grid.bit(row, col)
    raise PuzzleError(Say("api.not-on-the-board", given=quoted(cell), size=str(problem.size)))


def _difficulty(name: str) -> Difficulty:
    try:
        return Difficulty(str(name).lower())
    except ValueError:
        raise PuzzleError(
            Say("api.not-a-difficulty", given=quoted(name), choices=any_of(Difficulty))
        ) from None
