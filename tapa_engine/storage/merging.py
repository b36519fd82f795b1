"""Adding another device's records, or another tab's, to a store without losing either side's."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum
from typing import Any, NamedTuple

from tapa_engine.errors import PuzzleError
from tapa_engine.play.game import Game
from tapa_engine.registry import Registry
from tapa_engine.storage.courses import COURSES, merged_courses
from tapa_engine.storage.drafts import MOST_HISTORY, WITH_VERSIONS, versions_in
from tapa_engine.storage.game_record import read_game
from tapa_engine.storage.options import OPTIONS
from tapa_engine.storage.records import PREFIX, Store, put_aside, read_record, write_record
from tapa_engine.storage.results import RESULTS, read_result
from tapa_engine.storage.saved_games import GAMES


class Outcome(Enum):
    NOTHING_NEW = "nothing-new"
    ADDED = "added"
    UPDATED = "updated"
    KEPT_BOTH = "kept-both"


class _Timeline(NamedTuple):
    """The undo history of a game or a draft."""

    done: Sequence[object]
    undone: Sequence[object]
    saved_at: str

    def continues(self, other: "_Timeline") -> bool:
        """Whether this is the other one, as it was or as it went on."""
        if self.saved_at > other.saved_at:
            return _starts_with([*self.done, *self.undone], other.done)
        if other.undone:  # Those undos may be newer than anything here.
            return (self.done, self.undone) == (other.done, other.undone)
        return _starts_with(self.done, other.done)


class Merger:
    """Versions of one record lie under the same key, with a `~` more for each."""

    def __init__(self, store: Store, genres: Registry) -> None:
        self._store, self._genres = store, genres
        self._versions: dict[str, list[str]] = defaultdict(list)
        for key in store.names(PREFIX):
            self._versions[key.rstrip("~")].append(key)

    def add(self, key: str, text: str) -> Outcome:
        """Take in a record that can be read."""
        if key.startswith((GAMES, RESULTS, *WITH_VERSIONS)):
            return self._add_version(key, text)
        ours = self._store.get(key)
        if ours is not None and fault_of(key, ours, self._genres):
            put_aside(self._store, key, ours)
        elif ours is not None and key.startswith(COURSES):
            text = merged_courses(ours, text)
        elif ours is not None and key != OPTIONS:
            text = ours  # It points at a game or a draft of this device.
        if text == ours:
            return Outcome.NOTHING_NEW
        self._store.put(key, text)
        return Outcome.ADDED if ours is None else Outcome.UPDATED

    def add_unreadable(self, key: str, text: str) -> bool:
        """Keep a record for a later release, and say whether it is new."""
        if text in self._stored_versions(key).values():
            return False
        self._versions[key.rstrip("~")].append(put_aside(self._store, key, text))
        return True

    def _add_version(self, key: str, theirs: str) -> Outcome:
        stored = self._stored_versions(key)
        if theirs in stored.values():
            return Outcome.NOTHING_NEW
        readable = {at: text for at, text in stored.items() if not fault_of(at, text, self._genres)}
        for at, ours in readable.items():
            if self._continues(key, ours, theirs):
                return self._update(at, ours, _with_the_effort_of(theirs, ours))
        for at, ours in readable.items():
            if self._continues(key, theirs, ours):
                return self._update(at, ours, _with_the_effort_of(ours, theirs))
        if key in stored:
            key = put_aside(self._store, key, theirs)
        else:
            self._store.put(key, theirs)
        self._versions[key.rstrip("~")].append(key)
        return Outcome.KEPT_BOTH if readable else Outcome.ADDED

    def _update(self, key: str, ours: str, merged: str) -> Outcome:
        if merged == ours:
            return Outcome.NOTHING_NEW
        self._store.put(key, merged)
        return Outcome.UPDATED

    def _stored_versions(self, key: str) -> dict[str, str]:
        texts = {at: self._store.get(at) for at in (*self._versions[key.rstrip("~")], key)}
        return {at: text for at, text in sorted(texts.items()) if text is not None}

    def _continues(self, key: str, text: str, other: str) -> bool:
        """Whether one version of a record holds all that another does."""
        if key.startswith(GAMES):
            return _game_continues(read_game(text, self._genres), read_game(other, self._genres))
        if key.startswith(WITH_VERSIONS):
            return _draft_continues(text, other)
        result, older = read_result(text), read_result(other)
        # A win from a link gains its day and its grade once it is known for a daily.
        return older in (result, result._replace(day=""), result._replace(day="", difficulty=""))


def fault_of(key: str, text: str, genres: Registry) -> PuzzleError | None:
    """Why this release cannot read a record, if it cannot."""
    try:
        if key.startswith(GAMES):
            read_game(text, genres)
        elif key.startswith(RESULTS):
            read_result(text)
        elif key.startswith(WITH_VERSIONS):
            versions_in(read_record(text))
        else:
            read_record(text)
    except PuzzleError as error:
        return error
    return None


def _with_the_effort_of(earlier: str, later: str) -> str:
    """A record that goes on from another. An unfinished game keeps the more time and hints."""
    record, other = read_record(later), read_record(earlier)
    if "history" not in record or record.get("won", record.get("solved")):
        return later
    more = {name: other[name] for name in ("seconds", "hints") if other[name] > record[name]}
    return write_record(**record | more) if more else later


def _game_continues(game: Game, other: Game) -> bool:
    def timeline(each: Game) -> _Timeline:
        changes, position = each.history.changes, each.history.position
        return _Timeline([each.history.start, *changes[:position]], changes[position:], each.moved)

    # The same moves can be two wins. Only a Reset takes a game's clock past its win.
    is_another_win = other.won and (game.seconds, game.hints) != (other.seconds, other.hints)
    if is_another_win and game.history.position <= other.history.position:
        return False
    if not other.history.changes and game.marks == other.marks and game.history.changes:
        return True  # The other one's undo history was removed to make room.
    return timeline(game).continues(timeline(other))


def _draft_continues(text: str, other_text: str) -> bool:
    record, other = read_record(text), read_record(other_text)
    if other.get("symmetry") not in (None, record.get("symmetry")):
        return False
    for name in ("title", "author", "note"):
        # Words that were only added to are still there.
        if str(other.get(name) or "") not in str(record.get(name) or ""):
            return False
    timeline, older = _draft_timeline(record), _draft_timeline(other)
    has_lost_its_start = len(text) > MOST_HISTORY
    if has_lost_its_start and timeline.done[0] in older.done:
        older = older._replace(done=older.done[older.done.index(timeline.done[0]) :])
    return timeline.continues(older)


def _draft_timeline(record: dict[str, Any]) -> _Timeline:
    done, undone = ([(each.text, each.shading) for each in part] for part in versions_in(record))
    return _Timeline(done, undone, str(record.get("edited", "")))


def _starts_with(whole: Sequence[object], part: Sequence[object]) -> bool:
    return list(whole[: len(part)]) == list(part)
