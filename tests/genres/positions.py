"""A position is a genre, a puzzle and its marks, as lessons have them."""

from tapa_engine.board.naming import cell_name
from tapa_engine.explain.steps import step_of
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import Entry, position_of, set_up
from tapa_engine.storage.courses import technique_key


def step_at(position, technique):
    genre, query, picture = position.split()
    entry = Entry(technique_key(technique), query, picture)
    lesson = set_up(entry.technique, *position_of(GENRES.find(genre), entry))
    return step_of(lesson.problem.grid, lesson.step)


def assert_decides(position, technique, cells):
    """`cells` are those shaded, a slash, and those cleared."""
    step = step_at(position, technique)
    assert not step.chain
    assert [*map(cell_name, step.shaded), "/", *map(cell_name, step.cleared)] == cells.split()
