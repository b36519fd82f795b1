"""Setting forwards: dead ends, and the looks of what it makes."""

from statistics import median

import pytest

import tapa_engine as te
from tapa_engine.generator.forwards import Setter
from tapa_engine.generator.goals import goal_for
from tapa_engine.generator.progress import Progress
from tapa_engine.genre import Problem
from tapa_engine.genres import GENRES
from tapa_engine.random_stream import RandomStream
from tapa_engine.recipe import Context, Sketch, through
from tapa_engine.tasks import finish


def test_after_a_dead_end_no_option_comes_twice():
    genre, stream, grade = GENRES.find("aqre"), RandomStream("a"), te.Difficulty.MEDIUM
    recipe, blank = genre.making.recipe, genre.blank(6, 6)
    context = Context(recipe, recipe.styles[0], blank, genre.rules, blank.grid.cells, grade, stream)
    setter = Setter(context, genre, goal_for(genre, 36, grade, None, stream))
    first = through(recipe.forwards.start, context, Sketch(blank))
    start, offered = Progress(first, Problem(genre, first.puzzle)), []
    while option := finish(setter._next(start, blank.grid.cells)):
        assert option.sketch.puzzle not in offered
        offered.append(option.sketch.puzzle)
    assert len(offered) > 5


@pytest.mark.slow
def test_a_heyawake_has_few_tiny_rooms():
    puzzles = [te.generate("heyawake", 10, 10, "hard", seed) for seed in range(7)]
    tiny = [sum(room.bit_count() <= 2 for room in each.rooms) / len(each.rooms) for each in puzzles]
    assert median(tiny) < 0.25
