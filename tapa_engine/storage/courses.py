"""How far the player has come in learning each genre."""

import re

from tapa_engine.errors import PuzzleError
from tapa_engine.storage.records import Store, read_record, replace_record, write_record

COURSES = "tapa:course:"


def has_met(store: Store, genre: str) -> bool:
    return store.get(COURSES + genre) is not None


def learnt(store: Store, genre: str) -> set[str]:
    """The keys of the techniques whose lessons are done."""
    return techniques_in(store.get(COURSES + genre) or "")


def add_to_course(store: Store, genre: str, *techniques: str) -> None:
    replace_record(store, COURSES + genre, learnt=sorted(learnt(store, genre) | set(techniques)))


def merged_courses(ours: str, theirs: str) -> str:
    return write_record(learnt=sorted(techniques_in(ours) | techniques_in(theirs)))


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
