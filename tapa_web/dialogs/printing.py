"""Printing the puzzle on the board, or a booklet of new ones."""

from collections.abc import Callable

from tapa_engine.board.size import Size
from tapa_engine.difficulty import Difficulty
from tapa_engine.genre import Problem
from tapa_engine.render.booklet import Entry, booklet_markup
from tapa_engine.session.maker import MOST_IN_A_BOOKLET
from tapa_engine.session.view import Order
from tapa_engine.words.say import Say
from tapa_web.dialogs.frame import Frame, labelled, row
from tapa_web.platform.browser import Browser
from tapa_web.platform.dom import LANGUAGE, grade_list, make, size_list


def single_markup(problem: Problem) -> str:
    return booklet_markup(problem.genre.title, [Entry(problem)], LANGUAGE)


def show_print(
    frame: Frame,
    browser: Browser,
    problem: Problem,
    order: Order,
    booklet: Callable[[Order, int], None],
) -> None:
    genre = problem.genre
    count = make("input", type="number", min=1, max=MOST_IN_A_BOOKLET, value=4)
    size = make("select", *size_list(genre, order.size))
    grade = make("select", *grade_list(genre, order.difficulty))

    def make_booklet() -> None:
        puzzles = int(count.value[:9]) if count.value.isdecimal() else 0
        booklet(Order(genre.id, Size.of(size.value), Difficulty(grade.value)), puzzles)

    frame.show(
        Say("page.print"),
        row(frame.button(Say("page.print-this"), lambda: browser.print(single_markup(problem)))),
        make("h3", Say("page.a-booklet")),
        make("p", Say("page.about-booklets")),
        row(
            labelled(Say("page.booklet-puzzles"), count),
            labelled(Say("page.booklet-board"), size),
            labelled(Say("page.booklet-grade"), grade),
        ),
        row(frame.button(Say("page.print-a-booklet"), make_booklet, class_="primary")),
    )
