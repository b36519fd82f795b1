import base64
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

import tapa_engine as te
from e2e.host import Host
from tapa_engine.board.puzzle import Marks
from tests.boards import SMALL, problem_of
from tests.pictures.test_reading_pictures import screenshot

DAILY = problem_of(te.daily("2027-03-01", "nurikabe"))
BRING = """([kind, text]) => {
    const data = new DataTransfer(), bytes = Uint8Array.from(atob(text), c => c.charCodeAt(0));
    data.items.add(new File([bytes], "a.png", {type: "image/png"}));
    const options = {clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true};
    const event = new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options);
    document.body.dispatchEvent(event);
}"""


def png(image):
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()


def bring(player, kind, data):
    player.page.evaluate(BRING, [kind, base64.b64encode(data).decode()])


def test_a_screenshot_leads_to_a_hint_in_three_actions_and_then_does_so_offline(visit, web_root):
    first = te.explain(DAILY.puzzle)
    shaded = next(step.shaded for step in first if step.shaded)
    picture = png(screenshot(DAILY, Marks(DAILY.grid.mask(shaded)))[0])
    with Host(web_root) as host:
        asked = []
        player = visit(
            at=host,
            worker=True,
            service_workers="allow",
            before=lambda page: page.on("request", asked.append),
        )
        player.page.wait_for_function("() => navigator.serviceWorker.controller")
        assert not [each for each in asked if "reader" in each.url]
        bring(player, "paste", picture)
        expect(player.status).to_contain_text("It has one answer")
        expect(player.page.locator("#backdrop")).to_be_visible()
        player.press("Play it", "Hint")
        expect(player.page.locator("#message")).to_have_attribute("data-tone", "hint")
        assert (te.load(player.link), "".join(player.rows()).count("#")) == (
            DAILY.puzzle,
            len(shaded),
        )
    player.reload()
    for _ in range(2):
        bring(player, "drop", png(screenshot(problem_of(te.load(SMALL)))[0]))
    expect(player.status).to_contain_text("It has one answer")
    assert te.load(player.link) == te.load(SMALL)


def test_a_bad_picture_is_refused_and_corners_can_be_dragged(player):
    bring(player, "paste", b"not a picture")
    expect(player.dialog).to_contain_text("It may be damaged")
    bring(player, "paste", png(Image.new("RGB", (300, 300), "white")))
    expect(player.dialog).to_contain_text("No grid was found")
    (small, corners), (large, _) = screenshot(problem_of(te.load(SMALL))), screenshot(DAILY)
    both = Image.new("RGB", (small.width + large.width, large.height), "white")
    both.paste(small)
    both.paste(large, (small.width, 0))
    player.press("Type it instead")
    file = {"name": "two.png", "mimeType": "image/png", "buffer": png(both)}
    player.page.get_by_label("Choose or take a picture").set_input_files(file)
    player.press("Move the corners")
    canvas = player.dialog.locator("canvas")
    scale = canvas.bounding_box()["width"] / both.width
    for number, (x, y) in enumerate(corners * scale, 1):
        player.button(f"Corner {number}").drag_to(
            canvas, target_position={"x": x, "y": y}, force=True
        )
    player.press("Read again")
    expect(player.board).to_have_attribute("data-link", te.dump(te.load(SMALL)))


def test_a_puzzle_is_typed_in_on_a_phone(visit):
    player = visit(viewport={"width": 360, "height": 560}, worker=True)
    player.press("Play", "Enter a puzzle")
    for name in ("Rows", "Columns"):
        player.dialog.get_by_label(name).fill("3")
    player.press("Start typing")
    player.keys(*["Space"] * 4, "8")
    expect(player.status).to_contain_text("It has one answer")
    for name in ("8", "Skip", "Join", "Play it"):
        expect(player.button(name)).to_be_in_viewport(ratio=1)
    assert "#" not in "".join(player.reload().rows())
    player.press("Play it")
    assert player.rows() == ["...", ".?.", "..."]


def test_a_position_is_shared_and_other_rules_are_played_on_trust(player):
    player.drag((0, 0))
    player.press("Share")
    player.dialog.get_by_label("Include my marks").check()
    link = player.dialog.get_by_label("This site", exact=True).input_value()
    player.keys("Escape")
    player.drag((0, 1))
    player.paste(link)
    assert player.rows()[0] == "#...?"
    player.paste(SMALL.replace("tapa/", "tapa/v:/") + "&rules=%3Cb%3EMine")
    expect(player.page.get_by_label("The setter's rules")).to_have_value("<b>Mine")
    expect(player.button("Hint")).to_be_hidden()
    player.press("Call it done")
    expect(player.status).to_contain_text("on your word")
