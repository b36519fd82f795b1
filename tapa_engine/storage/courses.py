"""How far the player has come in learning each genre."""

import re
from collections.abc import Mapping

from tapa_engine.errors import PuzzleError
from tapa_engine.play.tally import Tally
from tapa_engine.storage.records import Store, read_record, replace_record, write_record

COURSES = "tapa:course:"


def has_met(store: Store, genre: str) -> bool:
    return store.get(COURSES + genre) is not None


def learnt(store: Store, genre: str) -> set[str]:
    """The keys of the techniques whose lessons are done."""
    return techniques_in(store.get(COURSES + genre) or "")


def add_to_course(store: Store, genre: str, *techniques: str) -> None:
    _write(store, genre, learnt(store, genre) | set(techniques), tallies(store, genre))


def tallies(store: Store, genre: str) -> dict[str, Tally]:
    """For each technique's key, how the player has fared with it."""
    return _tallies_in(store.get(COURSES + genre) or "")


def add_to_tallies(store: Store, genre: str, more: Mapping[str, Tally]) -> None:
    counts = tallies(store, genre)
    for key, tally in more.items():
        counts[key] = Tally.of([tally, counts.get(key, Tally())])
    _write(store, genre, learnt(store, genre), counts)


def merged_courses(ours: str, theirs: str) -> str:
    """The lessons of both, and the higher of each count, so that a second import adds nothing."""
    done, counts = techniques_in(ours) | techniques_in(theirs), _tallies_in(ours)
    for key, tally in _tallies_in(theirs).items():
        counts[key] = Tally(*map(max, tally, counts.get(key, Tally())))
    if (done, counts) == (techniques_in(ours), _tallies_in(ours)):
        return ours
    return write_record(learnt=sorted(done), found=counts)


def _write(store: Store, genre: str, done: set[str], counts: dict[str, Tally]) -> None:
    replace_record(store, COURSES + genre, learnt=sorted(done), found=counts)


def _tallies_in(text: str) -> dict[str, Tally]:
    try:
        found = read_record(text).get("found", {})
        return {key: Tally(*(max(0, int(n)) for n in counts)) for key, counts in found.items()}
    except (ValueError, TypeError, AttributeError, OverflowError):
        return {}


def technique_key(stored: str) -> str:
    """A course may hold a technique's English name in place of its key.

    >>> technique_key("Avoid 2×2"), technique_key("Whose island?"), technique_key("way-out")
    ('avoid-2x2', 'whose-island', 'way-out')
    """
    plain = stored.lower().replace("×", "x").replace("'", "")
    return re.sub(r"[^a-z0-9]+", "-", plain).strip("-")


def techniques_in(text: str) -> set[str]:
    try:
        return {technique_key(str(each)) for each in read_record(text).get("learnt", ())}
    except (PuzzleError, TypeError):
        return set()
