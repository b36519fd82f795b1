"""Today's and tomorrow's dailies, made before they are asked for in the genres that are played."""

from datetime import date, timedelta

from tapa_engine.errors import PuzzleError
from tapa_engine.registry import Registry
from tapa_engine.session.background.jobs import Made, MakeDaily
from tapa_engine.session.background.worker import Worker
from tapa_engine.storage.records import CACHE, read_record, write_record
from tapa_engine.storage.saved_games import SavedGames

AHEAD = CACHE + "daily:"
MOST_GENRES, LATELY = 5, timedelta(days=14)
_JOB = "daily ahead"


class DailiesAhead:
    def __init__(self, genres: Registry, saved_games: SavedGames, worker: Worker) -> None:
        self._genres, self._saved, self._store = genres, saved_games, saved_games.store
        self._worker = worker

    def ready(self, job: MakeDaily) -> Made | None:
        try:
            record = read_record(self._store.get(_key(job)) or "")
            made = Made(str(record.get("query")), str(record.get("style")))
            made.problem(self._genres)
        except PuzzleError:
            return None
        return made

    def make(self, today: date) -> None:
        """One at a time, so that other work for the worker is not held up."""
        for key in self._store.names(AHEAD):
            if key.rpartition(":")[2] < str(today):
                self._store.remove(key)
        played = self._saved.genres_of_dailies(since=today - LATELY)
        genres = list(filter(self._genres.id_of, played))[:MOST_GENRES]
        self._start_next(
            [
                MakeDaily(genre, grade, day)
                for day in (today, today + timedelta(days=1))
                for genre in genres
                for grade in self._genres.find(genre).making.dailies
            ]
        )

    def _start_next(self, jobs: list[MakeDaily]) -> None:
        def is_needed(job: MakeDaily) -> bool:
            return self._store.get(_key(job)) is None and not self._saved.has_opened(
                job.genre, job.difficulty, job.day
            )

        def keep(made: Made) -> None:
            self._store.put(_key(jobs[0]), write_record(**made._asdict()))
            self._start_next(jobs[1:])

        if jobs := list(filter(is_needed, jobs)):
            self._worker.start(_JOB, jobs[0], keep, lambda _: None)


def _key(job: MakeDaily) -> str:
    return f"{AHEAD}{job.genre}:{job.difficulty}:{job.day}"
