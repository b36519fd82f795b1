from playwright.sync_api import expect

import tapa_engine as te
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import lessons_of
from tapa_engine.words.reader import written
from tests.boards import SMALL


def test_a_lesson_is_played_while_the_game_waits(player):
    player.drag((0, 0))
    player.press("Learn", "Practise Zero")
    lesson = lessons_of(GENRES.find("tapa"))[0]
    expect(player.status).to_contain_text(written(lesson.idea))
    for cell in lesson.problem.grid.cells_of(lesson.step.decided.off):
        player.drag(cell, button="right")
    player.press("Next lesson", "Back to my game")
    assert player.rows()[0] == "#...?"


def test_a_walk_through_goes_forward_and_back(player):
    steps = te.explain(te.load(SMALL))
    player.press("Learn", "Walk through this puzzle")
    expect(player.status).to_contain_text(steps[0].text)
    player.press("Forward", "Forward", "Back")
    expect(player.status).to_contain_text(steps[1].text)
    assert "".join(player.rows()).count("#") == len(steps[0].shaded)
    player.press("Last")
    assert player.solved
    player.press("Back to my game")
    assert set("".join(player.rows())) == {".", "?"}
