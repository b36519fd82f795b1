"""Links to the puzzle on the board, and files of it."""

from collections.abc import Callable
from functools import partial
from html import escape

from js import Element

from tapa_engine.board.puzzle import Marks
from tapa_engine.drawing.link_board import board_field
from tapa_engine.drawing.svg import board_svg
from tapa_engine.formats.credits import shared_query
from tapa_engine.formats.grid_text import write_grid_text
from tapa_engine.formats.links import link_query
from tapa_engine.formats.penpa.writing import penpa_link
from tapa_engine.formats.positions import marks_field, marks_section
from tapa_engine.formats.pzprv3 import write_pzprv3
from tapa_engine.genre import Problem
from tapa_engine.words.say import Say, Text, sentences
from tapa_web.dialogs.frame import Frame, labelled, row
from tapa_web.platform.browser import Browser
from tapa_web.platform.dom import language, make, words


def show_share(frame: Frame, browser: Browser, problem: Problem, marks: Marks) -> None:
    """Everything holds the givens alone, unless the player asks for their `marks`."""
    query = link_query(problem)
    notation, grid = problem.genre.notation, problem.grid
    own = make("input", readonly=True)
    links: dict[Text, Element] = {Say("page.this-site"): own}
    if notation.host:
        links[notation.host.split("/")[2]] = make(
            "input", value=f"{notation.host}?{query}", readonly=True
        )
    name = f"{problem.genre.id}-{grid.rows}x{grid.cols}"

    svg = partial(board_svg, language=language())
    with_marks = make("input", type="checkbox")

    def chosen_marks() -> Marks:
        return marks if with_marks.checked else Marks()

    def write_own_link() -> None:
        field = marks_field(problem, marks) if with_marks.checked else board_field(problem)
        own.value = browser.address(shared_query(problem) + field)

    def as_text() -> str:
        return write_grid_text(problem) + marks_section(problem, chosen_marks())

    def as_a_frame() -> str:
        address = escape(browser.embedded_address(shared_query(problem) + board_field(problem)))
        title = escape(words(problem.puzzle.byline or problem.kind))
        size = 'width="420" height="620" style="max-width: 100%; border: 0"'
        return f'<iframe src="{address}" title="{title}" {size} loading="lazy"></iframe>'

    def copy_penpa() -> None:
        link, caveat = penpa_link(problem)
        browser.copy(link, lambda outcome: frame.tell(sentences(outcome, caveat)))

    def copying(label: Text, text: Callable[[], str], **attributes: Text) -> Element:
        return frame.button(label, lambda: browser.copy(text(), frame.tell), **attributes)

    def saving(
        label: Text, ending: str, write: Callable[[Problem, Marks], str], kind: str
    ) -> Element:
        return frame.button(
            label, lambda: browser.download(name + ending, write(problem, chosen_marks()), kind)
        )

    fields = (
        row(
            labelled(site, link),
            copying(
                Say("page.copy"),
                partial(getattr, link, "value"),
                aria_label=Say("page.copy-the-link", site=site),
            ),
        )
        for site, link in links.items()
    )
    files = [
        saving(Say("page.save-svg"), ".svg", svg, "image/svg+xml"),
        frame.button(
            Say("page.save-png"),
            lambda: frame.start(browser.download_png(f"{name}.png", svg(problem, chosen_marks()))),
        ),
    ]
    if notation.host:
        files.append(saving(Say("page.save-pzprv3"), ".txt", write_pzprv3, "text/plain"))
    frame.show(
        Say("page.share"),
        make(
            "label",
            frame.on("change", with_marks, write_own_link),
            Say("page.with-my-marks"),
            class_="switch",
            hidden=not any(marks),
        ),
        *fields,
        row(
            frame.button(Say("page.copy-penpa"), copy_penpa),
            copying(Say("page.copy-text"), as_text),
            copying(Say("page.copy-embed"), as_a_frame),
        ),
        row(*files),
    )
    write_own_link()
