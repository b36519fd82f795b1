from playwright.sync_api import expect

import tapa_engine as te
from tapa_engine.genre import find_genre
from tapa_engine.play.lessons import set_up
from tests.boards import SMALL


def test_every_lesson_can_be_played_and_the_game_waits(player):
    player.drag((0, 0))
    player.press("Learn", "Practise Zero")
    player.drag((0, 1))
    expect(player.status).to_contain_text("Not quite")
    player.press("Undo")
    for lesson in find_genre("tapa").guide.lessons:
        expect(player.status).to_contain_text(lesson.idea)
        step = set_up(lesson).step
        for cells, button in ((step.shaded, "left"), (step.cleared, "right")):
            for cell in cells:
                player.drag(cell, button=button)
        expect(player.status).to_contain_text("Well done")
        player.page.locator("#offers button").click()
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
