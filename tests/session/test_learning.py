import pytest

import tapa_engine as te
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import lessons_of
from tapa_engine.session.commands import Accept
from tapa_engine.words.reader import written
from tests.boards import HARD, SMALL, example_link
from tests.session.tab import Tab


@pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
def test_every_lesson_is_played_in_its_own_genre_while_the_game_waits(genre):
    tab = Tab(example_link(genre))
    tab.press("hint", "hint")
    rows = tab.rows()
    tab.lesson(0)
    for lesson in lessons_of(genre):
        assert (tab.session.display.genre, written(lesson.idea) in tab.said) == (genre, True)
        tab.press("hint", "hint")
        assert tab.said.startswith("Well done")
        tab.press(Accept(0))
    assert (tab.view.screen, tab.rows()) == ("play", rows)


def test_a_wrong_mark_in_a_lesson_is_pointed_out(tab):
    tab.lesson(0)
    tab.drag((0, 1))
    assert ("Not quite" in tab.said, tab.cells_with("wrong")) == (True, [(0, 1)])


def test_a_walk_through_goes_forward_and_back(tab):
    steps = te.explain(te.load(SMALL))
    tab.session.learning.walk()
    tab.think().press("forward", "forward", "back")
    assert f"Step 2 of {len(steps)}" in tab.said
    assert "".join(tab.rows()).count("#") == len(steps[0].shaded)
    tab.press("last")
    assert tab.view.picture.solved
    tab.press("resume")
    assert (set("".join(tab.rows())), tab.session.playing.game.hints) == ({".", "?"}, 1)


def test_a_walk_through_is_of_the_board_that_shows_and_not_of_the_game_behind(tab):
    for leave in (lambda: tab.lesson(0), lambda: (tab.press("edit"), tab.paste(HARD))):
        leave()
        showing = tab.link
        tab.session.learning.walk()
        assert tab.think().link == showing != SMALL
    tab.press("Back to the editor")
    assert (tab.view.screen, tab.session.playing.game.hints) == ("edit", 0)


def test_a_lesson_counts_down_the_cells_to_mark(tab):
    tab.lesson(0)
    assert tab.view.controls.caption.endswith(" · 7 cells to mark")
    tab.press("hint", "hint")
    assert "to mark" not in tab.view.controls.caption
