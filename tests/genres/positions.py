"""A position is a genre, a puzzle and its marks, as lessons have them."""

from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import set_up
from tapa_engine.wording import cell_name


def step_at(position, technique):
    genre, query, picture = position.split()
    return set_up(GENRES.find(genre), technique, query, picture).step


def assert_decides(position, technique, cells):
    """`cells` are those shaded, a slash, and those cleared."""
    step = step_at(position, technique)
    assert not step.chain
    assert [*map(cell_name, step.shaded), "/", *map(cell_name, step.cleared)] == cells.split()
