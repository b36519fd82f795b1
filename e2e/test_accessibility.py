from pathlib import Path

import pytest
from playwright.sync_api import expect

from tapa_cli.site.runtime import installed
from tests.boards import HARD, SMALL, SMALL_ANSWER

DIALOGS = (
    "How to play",
    "Menu",
    "Gallery",
    "Dailies",
    "My games",
    "Learn",
    "Open",
    "Share",
    "Print",
    "Options",
)


def violations(page):
    found = page.evaluate("axe.run().then(result => result.violations)")
    return [(rule["id"], node["html"][:120]) for rule in found for node in rule["nodes"]]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_any_screen(visit, theme):
    player = visit(SMALL, color_scheme=theme, reduced_motion="reduce")
    axe = installed(Path(__file__).parent / "axe") / "node_modules/axe-core/axe.min.js"
    player.page.evaluate(axe.read_text(encoding="utf-8"))
    expect(player.button("Learn by doing")).to_be_visible()
    assert violations(player.page) == []
    player.shade(SMALL_ANSWER)
    assert violations(player.page) == []
    player.paste(HARD)
    player.press("Hint", "Hint", "Trial", "Hint")
    assert violations(player.page) == []
    player.drag((0, 3), (0, 5), (1, 5), (1, 3))
    player.press("Check")
    assert violations(player.page) == []
    for name in DIALOGS:
        player.press(name)
        assert violations(player.page) == [], name
        player.press("Close")
    for buttons in (
        ["Set", "3"],
        ["Pencil", "Drafts"],
        ["Close"],
        ["Learn", "Lesson: Keeping it connected"],
        ["Learn", "Walk through this puzzle"],
    ):
        player.press(*buttons)
        assert violations(player.page) == [], buttons


def test_cells_announce_position_clue_and_mark(player):
    player.keys("s", "ArrowRight", "x")
    expect(player.cell(0, 0)).to_have_accessible_name("Row 1, column 1, shaded")
    expect(player.cell(0, 1)).to_have_accessible_name("Row 1, column 2, dot")
    expect(player.cell(0, 2)).to_have_accessible_name("Row 1, column 3, blank")
    expect(player.cell(1, 2)).to_have_accessible_name("Row 2, column 3, clue 2 4")
    expect(player.status).to_have_count(1)


def test_states_stay_distinct_under_forced_colours_and_nothing_moves_when_asked(visit):
    player = visit(SMALL, forced_colors="active", reduced_motion="reduce")
    player.keys("s", "ArrowRight", "x", "ArrowDown", "ArrowLeft", "ArrowDown")
    player.press("Trial")
    player.drag((4, 0))
    pictures = {player.cell(*cell).screenshot() for cell in ((0, 0), (0, 1), (0, 2), (4, 0))}
    assert len(pictures) == 4
    player.press("Drop", "Reset")
    player.shade(SMALL_ANSWER)
    expect(player.cell(0, 0)).to_have_css("transition-duration", "0s")
