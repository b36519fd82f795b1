"""Which lesson a player most needs to practise, and positions in which to do so."""

from collections.abc import Mapping

from tapa_engine.board.symmetry import Symmetry
from tapa_engine.editor.geometry import turned
from tapa_engine.genre import Genre, Problem
from tapa_engine.play.lessons import (
    DRILLS,
    Entry,
    Exercise,
    Lesson,
    course_of,
    entries_in,
    position_of,
    set_up,
)
from tapa_engine.play.tally import Tally

_FLIPS = (None, Symmetry.HALF_TURN, Symmetry.LEFT_RIGHT, Symmetry.TOP_BOTTOM)
"""A quarter turn would change the rules of a genre that is about rows."""


def tally_of(lesson: Lesson, tallies: Mapping[str, Tally]) -> Tally:
    return Tally.of(tallies.get(key, Tally()) for key in lesson.techniques)


def weakest(genre: Genre, tallies: Mapping[str, Tally]) -> Lesson | None:
    """The lesson that hints have had to help with most, if they have with any."""
    lesson = max(course_of(genre), key=lambda each: tally_of(each, tallies).weakness)
    return lesson if tally_of(lesson, tallies).hinted else None


def drill(genre: Genre, lesson: Lesson, number: int) -> Exercise:
    """One of a lesson's drills. When they run out they come round again, flipped."""
    entries = _of_a_lesson(lesson, entries_in(genre, DRILLS)) or _of_a_lesson(
        lesson, entries_in(genre)
    )
    rounds, position = divmod(number, len(entries))
    problem, start = position_of(genre, entries[position])
    if way := _FLIPS[rounds % len(_FLIPS)]:
        puzzle, start = turned(genre, problem.puzzle, start, way)
        problem = Problem(genre, puzzle)
    return set_up(entries[position].technique, problem, start)


def _of_a_lesson(lesson: Lesson, entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.technique in lesson.techniques]
