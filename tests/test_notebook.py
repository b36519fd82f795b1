"""`render`, and what a notebook draws."""

from dataclasses import asdict
from xml.etree import ElementTree

import pytest

import tapa_engine as te
from tests.boards import SMALL, SMALL_ANSWER, example_link


def test_render_draws_the_marks_that_it_is_given():
    puzzle = te.load(SMALL)
    assert 'class="wall"' in te.render(puzzle, SMALL_ANSWER)
    assert 'class="wall"' not in te.render(puzzle)
    assert puzzle._repr_svg_() == te.render(puzzle)
    with pytest.raises(te.PuzzleError, match="1 row"):
        te.render(puzzle, ["#"])


@pytest.mark.parametrize("genre", te.genres(), ids=lambda genre: genre.id)
def test_an_answer_and_a_step_are_drawn_in_every_genre(genre):
    puzzle = te.load(example_link(genre))
    ElementTree.fromstring(te.render(puzzle, te.solve(puzzle).answers[0]))
    step = te.explain(puzzle)[1]
    drawn = ElementTree.fromstring(f"<div>{step._repr_html_()}</div>")
    assert drawn.find(".//*[@class='decided']") is not None
    assert step.text in "".join(drawn.itertext())
    assert "position" not in asdict(step)
