"""The board before Python."""

import base64
import json
import zlib

import pytest
from playwright.sync_api import expect

import tapa_engine as te
from tapa_engine.drawing.link_board import board_field
from tapa_engine.genres import GENRES
from tests.boards import HARD, SMALL, example_link


class HeldBack:
    """Keeps Python from starting until it is let go."""

    def __init__(self, player):
        self._player, self._routes = player, []
        player.page.route("**/app.zip", lambda route: self._routes.append(route))
        self.picture = player.page.locator("[data-preview]")

    def let_go(self):
        while not self._routes:
            self._player.page.wait_for_timeout(20)
        self._routes.pop().continue_()
        self._player.ready()
        expect(self.picture).to_have_count(0)


def test_a_first_visit_takes_taps_and_a_drag_that_outlasts_the_picture(visit):
    player = visit("", wait=False, before=lambda page: page.route("**/app.zip", lambda _: None))
    held, mouse = HeldBack(player), player.page.mouse
    player.page.reload()
    box = held.picture.bounding_box()
    daily = te.daily(player.page.evaluate("new Date().toLocaleDateString('sv')"))
    free = [cell for cell in daily.grid.all_cells() if cell not in dict(daily.clues)]

    def at(row, col):
        return box["x"] + (col + 0.5) * box["width"] / 8, box["y"] + (row + 0.5) * box["height"] / 8

    mouse.click(*at(*free[0]))
    player.press("Dot")
    mouse.move(*at(7, 0))
    mouse.down()
    mouse.move(*at(7, 3))
    assert held.picture.locator("b").count() == 1 + sum(row == 7 and col < 4 for row, col in free)
    held.let_go()
    mouse.move(*at(7, 7))
    mouse.up()
    assert (te.load(player.link), player.board.bounding_box()) == (daily, box)
    assert (player.rows()[free[0][0]][free[0][1]], set(player.rows()[7]) - {"?"}) == ("#", {"x"})
    player.press("Undo")
    assert "x" not in "".join(player.rows())


def test_a_return_shows_the_last_game_where_the_board_will_be(visit):
    player = visit(SMALL, viewport={"width": 360, "height": 560})
    held = HeldBack(player)
    for genre in ("stitches", "tapa-balance"):
        player.paste(example_link(GENRES.find(genre)))
        player.drag((2, 0), button="right")
        rows, caption = player.rows(), player.page.locator("#caption")
        boxes = player.board.bounding_box(), caption.bounding_box()["width"]
        player.page.reload()
        assert (held.picture.bounding_box(), caption.bounding_box()["width"]) == boxes
        expect(player.page.get_by_role("heading", level=1)).to_have_text(GENRES.find(genre).name)
        held.let_go()
        assert player.rows() == rows


@pytest.mark.parametrize(("query", "is_shown"), [("", True), ("tapa/2/1/1g", False)])
def test_a_stored_picture_is_never_markup_and_is_only_for_its_own_puzzle(visit, query, is_shown):
    trap = "<img id='trap' src='x'>"
    picture = {
        **dict.fromkeys(("genre", "caption", "tally"), trap),
        **{"key": "k", "query": SMALL, "until": "", "tools": [[trap, trap]], "fixed": []},
        "layout": {"rows": 5, "cols": 5, "before": 0, "after": 0, "below": 0},
        "svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" width="9" height="9">'
        '<title/><g id="trap"/></svg>',
    }
    records = {"tapa-cache:preview": json.dumps(picture), "tapa:last": '{"format":1,"game":"k"}'}

    def prepare(page):
        page.route("**/app.zip", lambda _: None)
        page.add_init_script(f"Object.assign(localStorage, {json.dumps(records)})")

    page = visit(query, wait=False, before=prepare).page
    page.wait_for_timeout(300)
    expect(page.locator("[data-preview]")).to_have_count(int(is_shown))
    expect(page.locator("#trap")).to_have_count(0)


def held_at_reload(player):
    held = HeldBack(player)
    player.page.reload()
    held.picture.wait_for()
    return held


def test_every_control_can_be_pressed_while_python_is_loading(visit):
    player = visit(SMALL)
    held, page = held_at_reload(player), player.page
    controls = page.locator("button, select, summary").filter(visible=True)
    assert controls.count() > 8
    for control in controls.all():
        control.click(force=True)
        control.press("Enter")
    player.press("Dot")
    held.let_go()
    player.drag((0, 0))
    assert player.rows()[0] == "x...?"


def test_the_picture_cycles_and_rubs_out_as_the_board_will(visit):
    player = visit(SMALL)
    player.press("Options")
    player.page.get_by_label("A tap cycles").click()
    player.press("Close")
    player.drag((0, 0))
    player.drag((0, 1), button="right")
    centres = [player.centre(0, col) for col in range(3)]
    held = held_at_reload(player)
    for centre in (*centres, centres[2]):
        player.page.mouse.click(*centre)
    kinds = held.picture.locator("b").evaluate_all("marks => marks.map(b => b.classList[0])")
    held.let_go()
    assert (kinds, player.rows()[0]) == (["dot", "blank", "dot"], "x.x.?")


def test_back_while_python_is_loading_is_followed_and_leaves_the_history_whole(visit):
    player = visit(SMALL)
    first = player.link
    player.paste(HARD)
    second, held = player.link, held_at_reload(player)
    player.page.evaluate("history.back()")
    expect(held.picture).to_have_count(0)
    held.let_go()
    assert player.link == first
    player.page.go_forward()
    expect(player.board).to_have_attribute("data-link", second)


def arrive(visit, query):
    player = visit(
        wait=False, before=lambda page: page.route("**/boot.js", lambda r: r.abort(), times=1)
    )
    held = HeldBack(player)
    player.go(query, wait=False)
    return player, held


def tap_the_first_cell(player, held):
    box = held.picture.bounding_box()
    player.page.mouse.click(box["x"] + 10, box["y"] + 10)
    expect(held.picture.locator("b")).to_have_count(1)
    return box


def shared(query, drawn=None):
    return query + board_field(GENRES.problem(te.load(drawn or query)))


def test_a_shared_link_shows_its_board_and_takes_taps_before_python(visit):
    player, held = arrive(visit, shared(SMALL))
    box = tap_the_first_cell(player, held)
    held.let_go()
    assert (player.rows()[0], player.board.bounding_box()) == ("#...?", box)


def test_taps_on_the_drawing_of_another_puzzle_are_dropped(visit):
    player, held = arrive(visit, shared(SMALL, drawn="tapa/5/5/j3z"))
    tap_the_first_cell(player, held)
    held.let_go()
    assert (te.load(player.link), player.rows()[0]) == (te.load(SMALL), "....?")


def test_a_drawing_that_was_cut_short_does_not_keep_the_puzzle_from_opening(visit):
    assert visit(shared(SMALL)[:-20]).link.endswith(SMALL)


def test_what_a_link_draws_is_never_markup(visit):
    trap = "<img id='trap' src='x'>"
    drawing = [1, 1, [0, 0, 0], 0, [[["t", 9, 9, 9, trap], ["p", trap, trap]]], [1], "0", []]
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(drawing).encode(), wbits=-15))
    player, held = arrive(visit, f"{SMALL}&board={packed.decode()}")
    expect(held.picture).to_contain_text(trap)
    expect(player.page.locator("#trap")).to_have_count(0)
