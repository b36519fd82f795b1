"""The slides of a hint, under its caption: its cases as diagrams, or its lines as a tree."""

from js import Element

from tapa_engine.session.view import Line, Message
from tapa_engine.words.say import Say
from tapa_web.platform.dom import by_id, drawn, flag, make


class SlideList:
    def __init__(self) -> None:
        self._lines: tuple[Line, ...] = ()
        self._slide = 0
        self._buttons: list[Element] = []

    def show(self, message: Message) -> None:
        if message.lines != self._lines:
            self._build(message.lines)
        if message.slide != self._slide:
            for slide in filter(None, (self._slide, message.slide)):
                is_current = flag(slide == message.slide)
                self._buttons[slide - 1].setAttribute("aria-current", is_current)
            self._slide = message.slide

    def _build(self, lines: tuple[Line, ...]) -> None:
        self._lines, self._slide = lines, 0
        self._buttons = [_button(number, line) for number, line in enumerate(lines, 1)]
        are_drawn = any(line.diagram for line in lines)
        drawings, listed = (self._buttons, []) if are_drawn else ([], self._buttons)
        by_id("diagrams").replaceChildren(*drawings)
        by_id("lines").replaceChildren(*(make("li", each) for each in listed))
        by_id("outline").hidden = are_drawn or not lines
        by_id("turns").hidden = not lines


def _button(number: int, line: Line) -> Element:
    label = Say("page.ruled-out" if line.dropped else "page.possible", way=line.text)
    button = make(
        "button",
        drawn(line.diagram) if line.diagram else line.text,
        type="button",
        class_="dropped" if line.dropped else None,
        aria_label=label if line.diagram else None,
        data_command="slide",
        data_argument=number,
    )
    button.style.setProperty("--depth", str(line.depth))
    return button
