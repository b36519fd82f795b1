"""All of a player's data as one file, and merging such a file into another store."""

import json
from collections import Counter

from tapa_engine.errors import PuzzleError
from tapa_engine.registry import Registry
from tapa_engine.storage.courses import COURSES, techniques_in
from tapa_engine.storage.drafts import DRAFTS, ENTRIES, RECEIVED, SETS
from tapa_engine.storage.merging import Merger, Outcome, fault_of
from tapa_engine.storage.options import OPTIONS
from tapa_engine.storage.records import PREFIX, Store, read_record, write_record
from tapa_engine.storage.results import RESULTS
from tapa_engine.storage.saved_games import GAMES, is_listed
from tapa_engine.tasks import Task
from tapa_engine.words.say import Say, Text, all_of, quoted

KIND = "tapa backup"
MAX_BACKUP = 20_000_000
"""In bytes. A browser holds about 5 million characters."""

_KINDS = {
    COURSES: "courses",
    DRAFTS: "drafts",
    ENTRIES: "entries",
    GAMES: "games",
    RESULTS: "results",
    SETS: "sets",
    RECEIVED: "books",
}


def export(store: Store, genres: Registry) -> Task[str]:
    """Records that this version cannot read travel too, in a section of their own."""
    sound, unreadable = {}, {}
    for key in store.names(PREFIX):
        if (text := store.get(key)) is None:
            continue
        if fault_of(key, text, genres):
            unreadable[key] = text
        else:
            sound[key] = text
        yield None
    return write_record(kind=KIND, records=sound, unreadable=unreadable)


def merge(store: Store, genres: Registry, text: str) -> Task[Text]:
    """Import a backup, and say what that did. Nothing is written until all has been checked."""
    sound, unreadable = _sections(text)
    for key, record in sound.items():
        if fault := fault_of(key, record, genres):
            raise PuzzleError(
                Say("storage.backup-record-unreadable", key=quoted(key), fault=fault.said)
            )
        yield None
    merger, done = Merger(store, genres), Counter[tuple[str, Outcome]]()
    for key, record in sound.items():
        ours, outcome = store.get(key), merger.add(key, record)
        if outcome is Outcome.UPDATED and ours and not _is_shown(key, ours):
            outcome = Outcome.ADDED
        if outcome is not Outcome.NOTHING_NEW and _is_shown(key, record):
            done[next((kind for kind in _KINDS if key.startswith(kind)), key), outcome] += 1
        yield None
    put_aside = sum(merger.add_unreadable(key, record) for key, record in unreadable.items())
    return _report(done, put_aside)


def _is_shown(key: str, text: str) -> bool:
    """A genre that was only visited, or a daily only opened, leaves a record that no list has."""
    if key.startswith(COURSES):
        return bool(techniques_in(text) or read_record(text).get("found"))
    try:
        return not key.startswith(GAMES) or is_listed(read_record(text))
    except PuzzleError:
        return False


def _report(done: Counter[tuple[str, Outcome]], put_aside: int) -> Text:
    said = [
        Say(f"storage.import.{outcome.value}", records=Say(f"storage.count.{name}", count=count))
        for kind, name in _KINDS.items()
        for outcome in Outcome
        if (count := done[kind, outcome])
    ]
    if any(kind == OPTIONS for kind, _ in done):
        said.append(Say("storage.applied-options"))
    if put_aside:
        said.append(Say("storage.put-aside", count=put_aside))
    return Say("storage.imported", done=all_of(said)) if said else Say("storage.nothing-new")


def _sections(text: str) -> tuple[dict[str, str], dict[str, str]]:
    if len(text) > MAX_BACKUP:
        raise PuzzleError(Say("storage.backup-too-large"))
    if json.dumps(KIND) not in text[:1000] + text[-1000:]:
        raise PuzzleError(Say("storage.not-a-backup"))
    backup = read_record(text)
    sections = backup.get("records"), backup.get("unreadable")
    for section in sections:
        if not isinstance(section, dict) or not all(
            key.startswith(PREFIX) and isinstance(record, str) for key, record in section.items()
        ):
            raise PuzzleError(Say("storage.backup-damaged"))
    return backup["records"], backup["unreadable"]
