from playwright.sync_api import expect

import tapa_engine as te
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import exercises_of
from tapa_engine.words.reader import written
from tests.boards import SMALL


def test_a_lesson_is_played_while_the_game_waits(player):
    player.drag((0, 0))
    player.press("Learn", "Lesson: Zeros")
    lesson = exercises_of(GENRES.find("tapa"))[0]
    expect(player.status).to_contain_text(written(lesson.idea))
    for cell in lesson.problem.grid.cells_of(lesson.step.decided.off):
        player.drag(cell)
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


def test_a_first_visit_leads_to_a_tiny_puzzle_that_is_solved_by_tapping_the_framed_cells(visit):
    player = visit(viewport={"width": 360, "height": 560})
    player.press("Learn by doing")
    while framed := player.cells_with("to-shade[data-mark=blank]") or player.cells_with("to-dot"):
        player.drag(framed[0])
    player.press("Play a puzzle")
    expect(player.page.locator("#caption")).to_contain_text("Daily")
    expect(player.page.get_by_role("img", name="Effort:")).to_be_visible()


def test_a_solve_is_replayed_with_a_slider_and_leads_to_a_drill(player):
    player.drag((1, 1))
    player.press("Undo")
    player.win_by_hints()
    player.press("Review", "Next moment")
    expect(player.status).to_contain_text("Your first mistake")
    player.page.get_by_role("slider").fill("0")
    expect(player.status).to_contain_text("first mistake")
    player.page.get_by_role("slider").fill("3")
    expect(player.status).to_contain_text("Move 3 of")
    player.press("Learn")
    expect(player.dialog).to_contain_text("Found unaided 0 of")
    player.dialog.get_by_role("button", name="Drill:").first.click()
    expect(player.status).to_contain_text("This idea is the way on here")


def test_on_a_zoomed_board_the_whole_of_a_hint_comes_into_view(player):
    player.paste(te.dump(te.generate("tapa", 20, 20, "easy", 1)))
    player.press(*["Zoom in"] * 4)
    for _ in range(6):
        player.keys("h")
        expect(player.page.locator("#message")).to_have_attribute("data-tone", "hint")
        for cell in player.board.locator(".about, .to-shade, .to-dot, .basis").all():
            expect(cell).to_be_in_viewport(ratio=0.9)
        player.keys("h")
