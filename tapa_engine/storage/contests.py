"""A player's run at a contest: one clock, and a game of its own for each puzzle."""

from dataclasses import asdict, dataclass, field
from datetime import datetime

from tapa_engine.errors import PuzzleError
from tapa_engine.storage.records import Store, read_record, replace_record

CONTESTS = "tapa:contest:"


@dataclass
class Contest:
    book: str
    started: str
    length: int
    """How many puzzles it has."""
    games: dict[str, str] = field(default_factory=dict)
    """For each puzzle that has been opened, the key of its game."""
    solved: dict[str, int] = field(default_factory=dict)
    """For each puzzle that is solved, the clock at that moment."""
    ended: int | None = None
    """The clock at its end."""

    def seconds(self, now: datetime) -> int:
        """The clock runs on while the page is closed."""
        if self.ended is not None:
            return self.ended
        return max(0, int((now - datetime.fromisoformat(self.started)).total_seconds()))

    def note_win(self, query: str, now: datetime) -> None:
        self.solved.setdefault(query, self.seconds(now))
        if len(self.solved) == self.length:
            self.ended = self.seconds(now)

    def save(self, store: Store) -> None:
        replace_record(store, CONTESTS + self.book, **asdict(self))


def contest_of(store: Store, book: str) -> Contest | None:
    """None before it has been started, or if its record is damaged."""
    try:
        record = read_record(store.get(CONTESTS + book) or "")
        started = datetime.fromisoformat(record["started"]).replace(tzinfo=None).isoformat()
        games = {query: str(key) for query, key in record["games"].items()}
        solved = {query: int(seconds) for query, seconds in record["solved"].items()}
        ended = None if record["ended"] is None else int(record["ended"])
        return Contest(book, started, int(record["length"]), games, solved, ended)
    except (PuzzleError, KeyError, TypeError, ValueError, AttributeError):
        return None


def running_contest(store: Store, book: str) -> Contest | None:
    contest = contest_of(store, book)
    return contest if contest and contest.ended is None else None
