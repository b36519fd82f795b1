"""Plays the page through its contract, as a person or a script would."""

from playwright.sync_api import expect

from tests.boards import SMALL

SIGNS = {"blank": ".", "shade": "#", "dot": "x", None: "?"}
SYMBOLS = {"c": "Circle", "s": "Square", "t": "Triangle"}
WAYS_IN = {
    **dict.fromkeys(("Gallery", "Dailies", "My games"), "Play"),
    **dict.fromkeys(("Open", "Share", "Print", "Options", "Install", "How to play"), "Menu"),
}
DRAGS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1), "h": (0, 2), "v": (2, 0)}


class Player:
    def __init__(self, browser, host, context=None, **profile):
        self.host = host
        self.faults = []
        profile = {"viewport": {"width": 1280, "height": 800}, "service_workers": "block"} | profile
        self.context = context or browser.new_context(
            permissions=["clipboard-read", "clipboard-write"], **profile
        )
        self.context.on("request", self._note_request)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_console)
        self.board = self.page.get_by_role("grid")
        self.status = self.page.get_by_role("status")
        self.dialog = self.page.get_by_role("dialog")
        self._touch, self._clicks = None, 0

    def _note_request(self, request):
        if not request.url.removeprefix("blob:").startswith(self.host.origin):
            self.faults.append(f"a request left the origin: {request.url}")

    def _note_console(self, message):
        if "Traceback" in message.text or "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def assert_no_faults(self):
        faults, self.faults = self.faults, []
        assert faults == []

    def close(self):
        self.context.close()
        self.assert_no_faults()

    def go(self, query="", wait=True):
        self.page.goto(self.host.address + (f"?{query}" if query else ""))
        return self.ready() if wait else self

    def ready(self):
        self.page.wait_for_selector("[role=grid][data-link][data-solved]", timeout=90_000)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def paste(self, text):
        self.page.evaluate(
            """text => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", text);
                const event = new ClipboardEvent("paste", {clipboardData, bubbles: true});
                document.body.dispatchEvent(event);
            }""",
            text,
        )

    def start_over(self):
        self.page.evaluate("document.querySelector('dialog').close()")
        if (back := self.button("Back to my game")).is_visible():
            back.click()
        self.paste("tapa/2/1/1g")
        self.page.evaluate("localStorage.clear()")
        self.paste(SMALL)
        self.press("Shade")
        self.page.evaluate("document.activeElement.blur()")

    @property
    def link(self):
        return self.board.get_attribute("data-link")

    @property
    def solved(self):
        return self.board.get_attribute("data-solved") == "true"

    @property
    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            if name in WAYS_IN and not (self.dialog.is_visible() or self.button(name).is_visible()):
                self._click(WAYS_IN[name])
            self._click(name)

    def _click(self, name):
        """A quick click on the same spot would be half of a double one, so each moves a little."""
        self._clicks += 1
        self.button(name).click(position={"x": 6 + 30 * (self._clicks % 2), "y": 22})

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def cell(self, row, col):
        return self.page.locator(f'[role=gridcell][data-row="{row}"][data-col="{col}"]')

    def centre(self, row, col):
        box = self.cell(row, col).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def rows(self):
        """The board as text, with ? for a clue."""
        marks = self.board.evaluate(
            "board => [...board.children].map(row => [...row.children].map(c => c.dataset.mark))"
        )
        return ["".join(SIGNS[mark] for mark in row) for row in marks]

    def cells_with(self, css_class):
        found = self.board.locator(f".{css_class}").evaluate_all(
            "cells => cells.map(cell => [+cell.dataset.row, +cell.dataset.col])"
        )
        return [tuple(cell) for cell in found]

    def drag(self, *cells, button="left"):
        """One jump of the mouse from cell to cell, as in a very fast drag. One cell is a click."""
        mouse = self.page.mouse
        mouse.move(*self.centre(*cells[0]))
        mouse.down(button=button)
        for cell in cells[1:]:
            mouse.move(*self.centre(*cell))
        mouse.up(button=button)

    def shade(self, answer):
        for row, line in enumerate(answer):
            for col, sign in enumerate(line):
                if sign == "#":
                    self.drag((row, col))

    def enter(self, answer):
        """Put in an answer of any genre with the mouse, as its marking asks."""
        genre = self.link.partition("?")[2].partition("/")[0]
        left = {(r, c): s for r, line in enumerate(answer) for c, s in enumerate(line) if s != "."}
        cells = self.board.evaluate(
            """board => [...board.children].map(row => [...row.children].map(cell => {
                const {x, y, width, height} = cell.getBoundingClientRect();
                return [x + width / 2, y + height / 2];
            }))"""
        )
        while left:
            row, col = start = end = min(left)
            sign = left.pop(start)
            if genre in ("hakoiri", "sukoro"):
                self.press(SYMBOLS.get(sign, sign))
            elif genre in ("stitches", "hamle", "irupu"):
                down, right = DRAGS.get(sign.lower(), (0, 0))
                end = row + down, col + right
                if genre != "hamle":
                    left.pop(end), left.pop((row + down // 2, col + right // 2), None)
                elif start == end:
                    continue
            elif self.cell(*start).get_attribute("data-mark") != "blank":
                continue
            self.page.mouse.move(*cells[row][col])
            self.page.mouse.down()
            self.page.mouse.move(*cells[end[0]][end[1]])
            self.page.mouse.up()

    def touch(self, kind, *points):
        """`kind` is Start, Move or End, and `points` are where all the fingers now are."""
        self._touch = self._touch or self.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._touch.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers}
        )
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def swipe(self, *cells):
        points = [self.centre(*cell) for cell in cells]
        self.touch("Start", points[0])
        for point in points[1:]:
            self.touch("Move", point)
        self.touch("End")

    def win_by_hints(self):
        while not self.solved:
            self.keys("h")
            self.page.wait_for_selector("#message[data-tone=hint]", state="attached")
            self.keys("h")

    def new_puzzle(self, size, difficulty):
        before = self.link
        self.page.get_by_label("Size", exact=True).select_option(str(size))
        self.page.get_by_label("Difficulty", exact=True).select_option(difficulty)
        self.press("New puzzle")
        expect(self.board).not_to_have_attribute("data-link", before, timeout=90_000)
