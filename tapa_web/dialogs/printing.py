"""Printing the puzzle on the board, a booklet of new ones, or a book."""

from collections.abc import Callable
from functools import partial

from js import Element

from tapa_engine.board.size import Size
from tapa_engine.difficulty import Difficulty
from tapa_engine.drawing.booklet import MOST_ON_A_PAGE, Answers, Layout, Paper, single_markup
from tapa_engine.genre import Problem
from tapa_engine.play.books import Book
from tapa_engine.session.library import title_of_book
from tapa_engine.session.maker import MOST_IN_A_BOOKLET, Maker
from tapa_engine.words.say import Say, Text
from tapa_web.dialogs.frame import Frame, labelled, row
from tapa_web.platform.browser import Browser
from tapa_web.platform.dom import grade_list, language, make, option_list, size_list


def show_print(frame: Frame, browser: Browser, problem: Problem, maker: Maker) -> None:
    genre = problem.genre
    order, (fields, layout) = maker.order(genre), _layout_fields()
    count = make("input", type="number", min=1, max=MOST_IN_A_BOOKLET, value=4)
    size = make("select", *size_list(genre, order.size))
    grade = make("select", *grade_list(genre, order.difficulty))

    def make_booklet() -> None:
        puzzles = int(count.value[:9]) if count.value.isdecimal() else 0
        kind = order._replace(
            size=Size.of(size.value), difficulty=Difficulty(grade.value), style=""
        )
        maker.booklet(kind, puzzles, layout())

    frame.show(
        Say("page.print"),
        row(
            frame.button(
                Say("page.print-this"), lambda: browser.print(single_markup(problem, language()))
            )
        ),
        make("h3", Say("page.a-booklet")),
        make("p", Say("page.about-booklets")),
        row(
            labelled(Say("page.booklet-puzzles"), count),
            labelled(Say("page.booklet-board"), size),
            labelled(Say("page.booklet-grade"), grade),
        ),
        fields,
        row(
            frame.button(Say("page.print-a-booklet"), make_booklet, class_="primary"),
            frame.button(Say("page.make-a-set"), partial(browser.open_dialog, "sets")),
        ),
    )


def show_print_book(frame: Frame, book: Book, maker: Maker) -> None:
    title, (fields, layout) = title_of_book(book), _layout_fields()

    def send() -> None:
        maker.print_book(title, book.entries, layout())

    frame.show(
        Say("page.print"),
        make("h3", title),
        fields,
        row(frame.button(Say("page.print-a-booklet"), send, class_="primary")),
    )


def _layout_fields() -> tuple[Element, Callable[[], Layout]]:
    """The fields, and a way to read them."""
    counts: dict[str, Text] = {"0": Say("page.as-fits")}
    counts |= {str(count): count for count in range(1, MOST_ON_A_PAGE + 1)}
    papers: dict[str, Text] = {"": Say("page.the-printers"), Paper.A4: "A4", Paper.LETTER: "Letter"}
    places = {each.value: Say(f"page.answers.{each}") for each in Answers}
    per_page, paper, answers = (
        make("select", *option_list(choices, next(iter(choices))))
        for choices in (counts, papers, places)
    )
    fields = make(
        "div",
        labelled(Say("page.on-a-page"), per_page),
        labelled(Say("page.paper"), paper),
        labelled(Say("drawing.answers"), answers),
        class_="fields",
    )
    return fields, lambda: Layout(
        int(per_page.value), Paper(paper.value) if paper.value else None, Answers(answers.value)
    )
