"""Printing the puzzle on the board, or a booklet of new ones."""

from functools import cache
from typing import TYPE_CHECKING

from pyscript import document, window

from tapa_engine.drawing.booklet import STYLE, Entry, booklet_markup
from tapa_engine.formats.reading import read
from tapa_engine.logic.model import Model
from tapa_engine.logic.search import Search
from tapa_web.dialogs.dialog import close_dialog, labelled, open_dialog, row
from tapa_web.dom import Element, button, by_id, make
from tapa_web.maker import Order
from tapa_web.slices import in_slices

if TYPE_CHECKING:
    from tapa_web.app import App

_COUNTS = (2, 4, 8, 12, 24, 48)


def show(app: "App") -> None:
    genre, order = app.genre, app.maker.order
    count = _chooser({number: str(number) for number in _COUNTS}, 4)
    size = _chooser({side: f"{side}×{side}" for side in genre.sizes}, order.size)
    grade = _chooser({level: level.capitalize() for level in genre.difficulties}, order.difficulty)
    app.actions |= {
        "print": lambda: _print(genre.name, [Entry(app.screen.puzzle)]),
        "booklet": lambda: _make_booklet(
            app, Order(genre.id, int(size.value), grade.value), int(count.value)
        ),
    }
    open_dialog(
        "Print",
        row(button("Print this puzzle", "print")),
        make("h3", "A booklet"),
        make("p", "New puzzles, with the answers at the back."),
        row(labelled("Puzzles", count), labelled("Board", size), labelled("Grade", grade)),
        row(button("Print a booklet", "booklet", class_="primary")),
    )


def prepare(app: "App") -> None:
    """The browser's own Print command gets the puzzle on the board."""
    if not by_id("printout").childElementCount:
        _lay_out(app.genre.name, [Entry(app.screen.puzzle)])


def finish() -> None:
    by_id("printout").replaceChildren()


def _chooser(choices: dict[object, str], chosen: object) -> Element:
    options = (
        make("option", text, value=key, selected=key == chosen) for key, text in choices.items()
    )
    return make("select", *options)


def _make_booklet(app: "App", order: Order, count: int) -> None:
    async def work() -> None:
        entries = []
        for made in range(count):
            app.status.show_progress(made / count)
            puzzle = read(await app.maker.generate(order, None)).puzzle
            answer = await in_slices(Search(Model.of(puzzle)).next_answer())
            entries.append(Entry(puzzle, order.difficulty, answer))

        def send() -> None:
            _print(app.genre.name, entries)

        app.maker.stop_waiting()
        app.status.say("The booklet is ready.", offers=[("Print it again", send)])
        send()

    app.maker.wait_for(f"{count} puzzles", work, lambda: _make_booklet(app, order, count))


def _print(title: str, entries: list[Entry]) -> None:
    close_dialog()
    _lay_out(title, entries)
    window.print()


def _lay_out(title: str, entries: list[Entry]) -> None:
    _add_style()
    by_id("printout").innerHTML = booklet_markup(title, entries)


@cache
def _add_style() -> None:
    """A constructed sheet, since the page's security policy allows no style element."""
    sheet = window.CSSStyleSheet.new()
    sheet.replaceSync(STYLE)
    document.adoptedStyleSheets.push(sheet)
