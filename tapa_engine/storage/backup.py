"""All of a player's data as one file, and merging such a file into another store."""

import json
from collections import Counter

from tapa_engine.errors import PuzzleError, quoted
from tapa_engine.registry import Registry
from tapa_engine.storage.courses import COURSES, merged_courses, techniques_in
from tapa_engine.storage.drafts import DRAFTS, supersedes
from tapa_engine.storage.game_record import read_game
from tapa_engine.storage.options import OPTIONS
from tapa_engine.storage.records import PREFIX, Store, put_aside, read_record, write_record
from tapa_engine.storage.results import RESULTS, read_result
from tapa_engine.storage.saved_games import GAMES, is_listed
from tapa_engine.tasks import Task
from tapa_engine.wording import counted, listed

KIND = "tapa backup"
MAX_BACKUP = 20_000_000
"""In bytes. A browser holds about 5 million characters."""


_NOUNS = {GAMES: "game", RESULTS: "result", DRAFTS: "draft", COURSES: "course", OPTIONS: ""}
_ADDED, _UPDATED = "added {}", "brought {} up to date"
_BOTH = "kept both versions of {}"
_UNREADABLE = "put aside {} that this version cannot read"


def export(store: Store, genres: Registry) -> Task[str]:
    """Records that this version cannot read travel too, in a section of their own."""
    sections: dict[bool, dict[str, str]] = {True: {}, False: {}}
    for key in store.names(PREFIX):
        text = store.get(key) or ""
        sections[_fault(key, text, genres) is None][key] = text
        yield None
    return write_record(kind=KIND, records=sections[True], unreadable=sections[False])


def merge(store: Store, genres: Registry, text: str) -> Task[str]:
    """What it did, in words. Nothing is written until all have been checked."""
    sound, unreadable = _sections(text)
    for key, record in sound.items():
        if fault := _fault(key, record, genres):
            raise PuzzleError(f"The backup's record {quoted(key)} cannot be read. {fault}")
        yield None
    done: Counter[tuple[str, str]] = Counter()
    for key, theirs in sound.items():
        ours = store.get(key)
        kept, spare = (theirs, None) if ours is None else _settled(key, ours, theirs, genres)
        is_new = spare is not None and put_aside(store, key, spare)
        if kept != ours:
            store.put(key, kept)
        if is_new or (kept != ours and _shows(key, kept)):
            was_there = ours is not None and (spare is not None or _shows(key, ours))
            outcome = _BOTH if is_new else _UPDATED if was_there else _ADDED
            done[next((kind for kind in _NOUNS if key.startswith(kind)), ""), outcome] += 1
    for key, record in unreadable.items():
        if store.get(key) != record and put_aside(store, key, record):
            done[PREFIX, _UNREADABLE] += 1
    return _report(done)


def _shows(key: str, text: str) -> bool:
    """A genre that was only visited, or a daily only opened, leaves a record that no list has."""
    if key.startswith(COURSES):
        return bool(techniques_in(text))
    return not key.startswith(GAMES) or is_listed(read_record(text))


def _report(done: Counter[tuple[str, str]]) -> str:
    said = []
    for (kind, outcome), count in sorted(done.items()):
        if kind == OPTIONS:
            said.append("applied the options")
        elif kind:
            said.append(outcome.format(counted(count, _NOUNS.get(kind, "record"))))
    return f"The import {listed(said)}." if said else "The backup holds nothing new."


def _sections(text: str) -> tuple[dict[str, str], dict[str, str]]:
    if len(text) > MAX_BACKUP:
        raise PuzzleError("The backup is too large: the limit is 20 MB.")
    if json.dumps(KIND) not in text[:1000] + text[-1000:]:
        raise PuzzleError("This is not a backup of this game.")
    backup = read_record(text)
    sections = backup.get("records"), backup.get("unreadable")
    for section in sections:
        if not isinstance(section, dict) or not all(
            key.startswith(PREFIX) and isinstance(record, str) for key, record in section.items()
        ):
            raise PuzzleError("The backup is damaged: it does not hold this game's records.")
    return backup["records"], backup["unreadable"]


def _fault(key: str, text: str, genres: Registry) -> PuzzleError | None:
    try:
        if key.startswith(GAMES):
            read_game(text, genres)
        else:
            (read_result if key.startswith(RESULTS) else read_record)(text)
    except PuzzleError as error:
        return error
    return None


def _settled(key: str, ours: str, theirs: str, genres: Registry) -> tuple[str, str | None]:
    """Which of two records for one key stays there, and the other if it is worth keeping."""
    if ours == theirs:
        return ours, None
    if _fault(key, ours, genres):
        return theirs, ours
    if key.startswith(RESULTS):
        return min(ours, theirs, key=lambda text: str(read_record(text).get("finished"))), None
    if key == OPTIONS:
        return theirs, None
    if key.startswith(COURSES):
        return merged_courses(ours, theirs), None
    if key.startswith(DRAFTS) and not supersedes(ours, theirs):
        return (theirs, None) if supersedes(theirs, ours) else (ours, theirs)
    if not key.startswith(GAMES):
        return ours, None
    games = {text: read_game(text, genres) for text in (ours, theirs)}
    shorter, longer = sorted((theirs, ours), key=lambda text: len(games[text].history.changes))
    changes = games[shorter].history.changes
    if games[longer].history.changes[: len(changes)] == changes and not games[shorter].solved:
        return longer, None
    earlier, later = sorted((theirs, ours), key=lambda text: games[text].played)
    return later, None if games[earlier].solved and games[later].solved else earlier
