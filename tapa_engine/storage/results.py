"""Wins, and the streaks and times that follow from them."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from tapa_engine.errors import PuzzleError
from tapa_engine.play.game import Game, Origin
from tapa_engine.storage.records import Store, read_record, write_record
from tapa_engine.storage.saved_games import GAMES
from tapa_engine.words.say import Say, quoted

RESULTS = "tapa:result:"
LIKE_EFFORT = 0.25
EARLIEST_YEAR = 1969
"""Where a device's clock starts when it has lost the time."""


class Result(NamedTuple):
    genre: str
    rows: int
    cols: int
    difficulty: str
    day: str
    """The date of the daily, or empty."""
    finished: str
    seconds: int
    hints: int
    effort: float = 0.0
    """The puzzle's rating, or 0 if that was not known."""


class Times(NamedTuple):
    genre: str
    rows: int
    cols: int
    difficulty: str
    solved: int
    best: int
    median: int


def record_win(store: Store, game: Game, today: date) -> bool:
    """Only a puzzle's first win counts, so that undoing and redoing it sets no records."""
    key = _key_of(game)
    counts = bool(game.key) and game.origin is not Origin.PRACTICE and store.get(key) is None
    if counts:
        puzzle = game.puzzle
        result = Result(
            *(puzzle.genre, puzzle.rows, puzzle.cols, game.difficulty or "", game.day or ""),
            *(str(today), game.seconds, game.hints, game.effort or 0.0),
        )
        store.put(key, write_record(**result._asdict()))
    return counts


def credit_as_daily(store: Store, game: Game) -> None:
    """Let a win count for a daily, though it came before the puzzle was known to be one."""
    with suppress(PuzzleError):
        result = read_result(store.get(_key_of(game)) or "")
        if game.day and not result.day:
            result = result._replace(day=game.day, difficulty=game.difficulty or "")
            store.put(_key_of(game), write_record(**result._asdict()))


def _key_of(game: Game) -> str:
    return RESULTS + game.key.removeprefix(GAMES).rstrip("~")


def results(store: Store) -> list[Result]:
    """Every stored win that can be read."""
    found = []
    for key in store.names(RESULTS):
        with suppress(PuzzleError):
            found.append(read_result(store.get(key) or ""))
    return found


def read_result(text: str) -> Result:
    record, kinds = read_record(text), Result.__annotations__
    record.setdefault("effort", 0.0)
    if any(type(record.get(name)) is not kind for name, kind in kinds.items()):
        raise PuzzleError(Say("storage.result-damaged", fault=Say("storage.bad-field")))
    result = Result(**{name: record[name] for name in kinds})
    if min(result.seconds, result.hints) < 0:
        raise PuzzleError(Say("storage.result-damaged", fault=Say("storage.negative-score")))
    with suppress(ValueError):
        if date.fromisoformat(result.finished).year >= EARLIEST_YEAR:
            return result
    misdated = Say("storage.misdated", day=quoted(result.finished))
    raise PuzzleError(Say("storage.result-damaged", fault=misdated))


def streaks(wins: list[Result], today: date) -> tuple[int, int]:
    """The current and the longest run of days on which one of that day's dailies was solved.

    A streak is alive until a whole day has been missed. Catching up later does not mend one.
    """
    days = {date.fromisoformat(win.day) for win in wins if win.day == win.finished}
    run_ending: dict[date, int] = {}
    for day in sorted(days):
        run_ending[day] = run_ending.get(day - timedelta(1), 0) + 1
    current = run_ending.get(today) or run_ending.get(today - timedelta(1), 0)
    return current, max(run_ending.values(), default=0)


def times(wins: list[Result]) -> list[Times]:
    """Best and median, for each genre, size and grade."""
    from statistics import median  # Only the Dailies dialog needs it, and start-up would pay.

    groups: dict[tuple[str, int, int, str], list[int]] = {}
    for win in wins:
        groups.setdefault((win.genre, win.rows, win.cols, win.difficulty), []).append(win.seconds)
    return [
        Times(*kind, len(seconds), min(seconds), int(median(seconds)))
        for kind, seconds in sorted(groups.items())
    ]


def times_at_like_effort(wins: list[Result], genre: str, effort: float) -> list[int]:
    """The times of the wins without hints, on puzzles of a genre that were about as hard."""
    alike = (win for win in wins if win.effort and abs(win.effort - effort) <= LIKE_EFFORT)
    return sorted(win.seconds for win in alike if win.genre == genre and not win.hints)


def clock(seconds: int) -> str:
    """
    >>> clock(75), clock(3675)
    ('1:15', '1:01:15')
    """
    hours, rest = divmod(seconds, 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}" if hours else f"{rest // 60}:{rest % 60:02}"


def dailies_won(wins: list[Result], genre: str, day: date) -> set[str]:
    """The grades at which a day's daily has been won."""
    return {win.difficulty for win in wins if (win.genre, win.day) == (genre, str(day))}
