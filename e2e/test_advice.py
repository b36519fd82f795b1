from playwright.sync_api import expect

import tapa_engine as te
from tests.boards import HARD, SMALL, SMALL_ANSWER


def test_a_hint_explains_highlights_and_is_applied_as_one_step(player):
    step = te.explain(te.load(SMALL))[0]
    player.press("Hint")
    expect(player.status).to_contain_text(f"{step.technique}. {step.text}")
    assert player.cells_with("to-shade") == list(step.shaded)
    assert player.cells_with("about") == list(step.clues)
    assert "#" not in "".join(player.rows())
    player.press("Hint")
    assert "".join(player.rows()).count("#") == len(step.shaded)
    player.press("Undo")
    assert "#" not in "".join(player.rows())


def test_a_try_shows_its_chain(player):
    player.paste(HARD)
    for step in te.explain(te.load(HARD)):
        player.press("Hint")
        expect(player.status).to_contain_text(step.text)
        assert player.cells_with("basis") == list(step.basis)
        if step.chain:
            break
        player.press("Hint")
    expect(player.status.get_by_role("listitem")).to_have_text([link.text for link in step.chain])
    assert len(player.cells_with("if-shade") + player.cells_with("if-dot")) == len(step.chain) - 1


def test_a_wrong_mark_is_reported_first_with_a_way_back(player):
    for cell in ((0, 0), (1, 1), (0, 1)):
        player.drag(cell)
    player.press("Hint")
    expect(player.status).to_contain_text("R2C2 is wrong")
    assert player.cells_with("wrong") == [(1, 1)]
    player.press("Go back")
    assert player.rows()[:2] == ["#...?", "..?.."]


def test_with_no_step_to_explain_hint_offers_to_reveal_a_cell(player):
    player.paste("tapa/4/4/v")
    player.press("Hint")
    expect(player.status).to_contain_text("No step that can be explained")
    player.press("Reveal a cell")
    assert "".join(player.rows()).count("#") == 1


def test_check_tells_three_states_apart(player):
    player.drag((0, 0), (0, 1))
    player.drag((4, 0))
    player.press("Check")
    expect(player.status).to_contain_text("Nothing wrong so far")
    player.drag((1, 0), (1, 1))
    player.press("Check")
    expect(player.status).to_contain_text("pool")
    assert player.cells_with("wrong") == [(0, 0), (0, 1), (1, 0), (1, 1)]
    player.press("Reset")
    player.shade(SMALL_ANSWER)
    player.press("Check")
    expect(player.status).to_contain_text("Solved")


def test_how_to_play_has_rules_controls_tips_and_a_diagram_for_each_technique(player):
    player.press("How to play")
    for heading in ("Rules", "Controls", "Tips for beginners", "Shared cells", "One careful try"):
        expect(player.dialog.get_by_role("heading", name=heading)).to_be_visible()
    expect(player.dialog.locator(".technique svg")).to_have_count(9)
    player.keys("s", "Escape")
    assert player.rows()[0] == "....?"
