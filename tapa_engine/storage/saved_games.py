"""The player's games, kept in a key-value store. One key a game, so that tabs do not collide."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple

from tapa_engine.board.puzzle import Marks
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.credits import credited, with_rules_text
from tapa_engine.play.game import Game, Origin, Sync
from tapa_engine.registry import Registry
from tapa_engine.storage.game_record import read_game, write_game
from tapa_engine.storage.records import (
    Store,
    read_record,
    records,
    replace_record,
    write_record,
)
from tapa_engine.tasks import Task
from tapa_engine.words.say import Say, Text, sentences

GAMES = "tapa:game:"
LAST = "tapa:last"
_DAILIES = "tapa:daily:"


class Listed(NamedTuple):
    """A game, as much as can be told without loading its genre."""

    played: str
    key: str
    genre: str
    solved: bool
    is_begun: bool


class SavedGames:
    def __init__(self, store: Store, genres: Registry, warn: Callable[[Text], None]) -> None:
        self.store = store
        self._genres, self._warn = genres, warn

    def take_up(self, game: Game, version: int = 0) -> Game:
        """The stored game of the same puzzle if there is one, or else this one, given its key.

        An import may have kept several versions of a game, and the first is number 0.
        """
        key = GAMES + game.plain_query
        if self.store.get(key + "~" * version) is not None:
            key += "~" * version
        while self.store.get(key) is not None:
            if stored := self.open(key):
                if game.day and game.difficulty and not stored.day:
                    stored.become_daily(game.difficulty, game.day)
                stored.difficulty = stored.difficulty or game.difficulty
                stored.style = stored.style or game.style
                if game.puzzle.byline:
                    stored.problem = credited(stored.problem, game.puzzle.title, game.puzzle.author)
                stored.problem = with_rules_text(
                    stored.problem, stored.puzzle.rules or game.puzzle.rules
                )
                return stored
            key += "~"  # The record that cannot be read stays as it is.
        game.key = key
        return game

    def take_up_position(self, game: Game, marks: Marks) -> Game:
        """A game with these marks as its one move, beside any other game of its puzzle."""
        key = GAMES + game.plain_query
        while self.store.get(key) is not None:
            if (stored := self.open(key)) and stored.marks == marks:
                return stored
            key += "~"
        game.key, game.origin = key, Origin.PRACTICE
        game.move_to(marks)
        return game

    def unused_key(self, game: Game) -> str:
        """For a game that is to stand beside any others of its puzzle."""
        key = GAMES + game.plain_query
        while self.store.get(key) is not None:
            key += "~"
        return key

    def open(self, key: str) -> Game | None:
        text = self.store.get(key)
        if text is None:
            return None
        try:
            game = read_game(text, self._genres)
        except PuzzleError as error:
            self._warn(sentences(error.said, Say("storage.kept-as-it-is")))
            return None
        game.key = key
        return game

    def save(self, game: Game, now: datetime) -> None:
        if game.key:
            self.catch_up(game)
            game.played = now.isoformat(timespec="seconds")
            _, revision, marks, earlier = game.sync
            if marks != game.marks:
                game.moved = game.played
            game.sync = Sync(
                "", revision + 1, game.marks, earlier if marks == game.marks else marks
            )
            game.sync = game.sync._replace(text=write_game(game))
            self.store.put(game.key, game.sync.text)

    def catch_up(self, game: Game) -> bool:
        """Take in what another tab has written since this one last looked, if anything."""
        while self.store.get(game.key) not in (None, game.sync.text):
            if other := self.open(game.key):
                game.follow(other)
                return True
            game.key += "~"
        return False

    def finished_with_history(self) -> list[str]:
        return [each.key for each in self.listed() if each.solved and each.is_begun]

    def remove_finished_histories(self) -> Task[int]:
        """Make room, at the player's wish, and say in how many games."""
        keys = self.finished_with_history()
        for number, key in enumerate(keys):
            yield number / len(keys)
            with suppress(PuzzleError):
                record = read_record(self.store.get(key) or "")
                if record.get("solved"):
                    record |= {"history": "", "position": 0, "trials": [], "reset": None}
                    record.pop("moves", None)
                    self.store.put(key, write_record(**record))
        return len(keys)

    def make_current(self, game: Game, now: datetime) -> None:
        self.save(game, now)
        replace_record(self.store, LAST, game=game.key)
        self.note_daily(game)

    def note_daily(self, game: Game) -> None:
        if game.day:
            key = _daily_key(game.puzzle.genre, str(game.difficulty), game.day)
            replace_record(self.store, key, game=game.key)

    def to_resume(self, today: date) -> Game | None:
        """The last game, unless it has had its day."""
        game = self._pointed_at(LAST)
        return None if game is None or has_had_its_day(game, today) else game

    def daily(self, genre: str, difficulty: str, day: date) -> Game | None:
        """A daily once opened keeps its puzzle, whatever a later release would generate."""
        return self._pointed_at(_daily_key(genre, difficulty, str(day)))

    def has_opened(self, genre: str, difficulty: str, day: date) -> bool:
        return self.store.get(_daily_key(genre, difficulty, str(day))) is not None

    def genres_of_dailies(self, since: date) -> list[str]:
        """Those of which a recent daily has been begun, the latest first. No other game is read."""
        dated = ((key.rpartition(":")[2], key) for key in self.store.names(_DAILIES))
        genres: list[str] = []
        for day, key in sorted(dated, reverse=True):
            genre = key.removeprefix(_DAILIES).partition(":")[0]
            if day >= str(since) and genre not in genres:
                with suppress(PuzzleError):
                    game_key = str(read_record(self.store.get(key) or "").get("game"))
                    if is_listed(read_record(self.store.get(game_key) or "")):
                        genres.append(genre)
        return genres

    def has_daily(self, day: date) -> bool:
        """Whether any daily of that day has been opened."""
        return any(key.endswith(f":{day}") for key in self.store.names(_DAILIES))

    def listed(self) -> list[Listed]:
        """All the games, the latest first, without the dailies that were only opened."""
        games = (
            Listed(
                *(str(record.get("played")), key, str(record.get("puzzle")).partition("/")[0]),
                *(bool(record.get("solved")), bool(record.get("history"))),
            )
            for key, record in records(self.store, GAMES)
            if is_listed(record)
        )
        return sorted(games, reverse=True)

    def in_progress(self, genre: str) -> Game | None:
        """A genre's latest game that has been begun and not solved."""
        keys = (g.key for g in self.listed() if g.genre == genre and g.is_begun and not g.solved)
        return next(filter(None, map(self.open, keys)), None)

    def _pointed_at(self, pointer: str) -> Game | None:
        try:
            return self.open(str(read_record(self.store.get(pointer) or "").get("game")))
        except PuzzleError:
            return None


def is_listed(record: Mapping[str, object]) -> bool:
    return bool(record.get("history") or record.get("solved") or not record.get("day"))


def has_had_its_day(game: Game, today: date) -> bool:
    """Whether it is an earlier day's, and is finished or an untouched daily."""
    return not (game.played.startswith(str(today)) or outlasts_the_day(game))


def outlasts_the_day(game: Game) -> bool:
    return not (game.solved or (game.day and not game.history.changes))


def _daily_key(genre: str, difficulty: str, day: str) -> str:
    return f"{_DAILIES}{genre}:{difficulty}:{day}"
