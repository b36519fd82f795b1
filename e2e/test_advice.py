from playwright.sync_api import expect

import tapa_engine as te
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import exercises_of
from tests.boards import HARD, SMALL


def hints_on(player):
    """Press Hint again and again, and hold each to the step that the API gives."""
    puzzle, near = te.load(player.link), None
    while not player.solved:
        player.press("Hint")
        expect(player.page.locator("#message")).to_have_attribute("data-tone", "hint")
        marks, said = player.rows(), player.status.text_content()
        steps = (te.hint(puzzle, marks, near=cell) for cell in near or [None])
        step = next(step for step in steps if step.text in said)
        near = (*step.shaded, *step.cleared, *step.routine)
        yield step


def test_a_hint_explains_highlights_and_is_applied_as_one_step(player):
    step = te.explain(te.load(SMALL))[0]
    player.press("Hint")
    expect(player.status).to_contain_text(f"{step.technique} · {step.text}")
    assert player.cells_with("to-shade") == list(step.shaded)
    assert player.cells_with("about") == list(step.clues)
    assert "#" not in "".join(player.rows())
    player.press("Hint")
    assert "".join(player.rows()).count("#") == len(step.shaded)
    player.press("Undo")
    assert "#" not in "".join(player.rows())


def test_a_try_is_stepped_through_with_the_board_and_its_line_on_a_phones_screen(visit):
    player = visit(HARD, viewport={"width": 360, "height": 560})
    for step in hints_on(player):
        if step.chain:
            break
        assert player.cells_with("basis") == list(step.basis)
        player.press("Hint")
    assert len(player.cells_with("if-shade") + player.cells_with("if-dot")) == len(step.chain) - 1
    player.press("Next part")
    for link in step.chain:
        player.press("Next part")
        expect(player.status).to_contain_text(link.text)
        assert player.cells_with("to-shade") == list(link.shaded)
        for part in (player.board, player.status.locator("p").first):
            expect(part).to_be_in_viewport(ratio=1)


def test_the_ways_of_a_clue_are_diagrams_that_show_on_the_board(player):
    for step in hints_on(player):
        if step.cases:
            break
        player.press("Hint")
    expect(player.page.locator("#diagrams svg")).to_have_count(len(step.cases))
    for case in step.cases:
        player.press(f"Possible: {case.text}")
        assert player.cells_with("if-shade") == list(case.shaded)


def test_how_to_play_has_rules_controls_tips_and_a_diagram_for_each_technique(player):
    player.press("How to play")
    for heading in ("Rules", "Controls", "Tips for beginners", "Neighbouring clues", "What if?"):
        expect(player.dialog.get_by_role("heading", name=heading)).to_be_visible()
    expect(player.dialog.locator(".technique svg")).to_have_count(
        len(exercises_of(GENRES.find("tapa")))
    )
    player.keys("s", "Escape")
    assert player.rows()[0] == "....?"


def test_a_hint_in_a_trial_has_the_whole_width(player):
    message = player.page.locator("#message")
    width = player.page.locator("#side").bounding_box()["width"]
    player.press("Trial", "Hint")
    expect(message).to_have_attribute("data-tone", "hint")
    assert message.bounding_box()["width"] == width
    player.press("Drop")


def test_a_long_caption_fits_a_phones_screen_and_moves_nothing(visit):
    player = visit("yajikabe#lesson/long-try", viewport={"width": 360, "height": 560})
    box, captions = player.board.bounding_box(), []
    player.press("Hint")
    for _ in range(4):
        player.press("Next part")
        expect(caption := player.status.locator("p").first).to_be_in_viewport(ratio=1)
        captions.append(caption.locator("[aria-hidden]").all_inner_texts())
    assert max(len("".join(each)) for each in captions) > 220
    assert player.board.bounding_box() == box


def test_a_hinted_dot_shows_in_the_dark_theme_and_on_a_clue(player):
    player.paste("aqre/6/6/2ae48iu2ujgs10034g30")
    player.press("Learn", "Walk through this puzzle", "Forward")
    on_clue, bare = (player.page.locator(".to-dot").nth(number) for number in (0, 1))
    player.page.emulate_media(color_scheme="dark")
    drawn = on_clue.evaluate("cell => getComputedStyle(cell).backgroundImage")
    dot = bare.evaluate("cell => getComputedStyle(cell, '::before').backgroundColor")
    player.page.emulate_media(color_scheme="light")
    assert dot == "rgb(245, 189, 92)"
    assert dot in drawn
