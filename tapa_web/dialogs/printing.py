"""Printing the puzzle on the board, or a booklet of new ones."""

from collections.abc import Callable

from tapa_engine.board.size import Size
from tapa_engine.genre import Problem
from tapa_engine.render.booklet import single_markup
from tapa_engine.session.maker import MOST_IN_A_BOOKLET
from tapa_engine.session.view import Order
from tapa_web.dialogs.frame import Frame, labelled, row
from tapa_web.platform.browser import Browser
from tapa_web.platform.dom import make, option_list


def show_print(
    frame: Frame,
    browser: Browser,
    problem: Problem,
    order: Order,
    booklet: Callable[[Order, int], None],
) -> None:
    genre = problem.genre
    count = make("input", type="number", min=1, max=MOST_IN_A_BOOKLET, value=4)
    size = make(
        "select", *option_list({each.text: str(each) for each in genre.boards}, order.size.text)
    )
    grades = {str(grade): grade.capitalize() for grade in genre.difficulties}
    grade = make("select", *option_list(grades, order.difficulty))

    def make_booklet() -> None:
        puzzles = int(count.value[:9]) if count.value.isdecimal() else 0
        booklet(Order(genre.id, Size.of(size.value), grade.value), puzzles)

    frame.show(
        "Print",
        row(frame.button("Print this puzzle", lambda: browser.print(single_markup(problem)))),
        make("h3", "A booklet"),
        make("p", "New puzzles, with the answers at the back."),
        row(labelled("Puzzles", count), labelled("Board", size), labelled("Grade", grade)),
        row(frame.button("Print a booklet", make_booklet, class_="primary")),
    )
