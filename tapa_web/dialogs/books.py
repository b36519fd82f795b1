"""The shelf of books, and the contents of one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from js import Element

from tapa_engine.difficulty import stars
from tapa_engine.play.books import Book, books_of
from tapa_engine.registry import Registry
from tapa_engine.session.library import Library, title_of_book
from tapa_engine.storage.drafts import RECEIVED, SETS
from tapa_engine.storage.results import clock
from tapa_engine.storage.sets import key_of
from tapa_engine.words.say import Say, Text, labels
from tapa_web.dialogs.frame import Frame, genre_chooser, labelled, row
from tapa_web.dialogs.removing import Removing
from tapa_web.platform.browser import Browser
from tapa_web.platform.dom import make


def book_button(frame: Frame, book: Book, about: Text, handler: Callable[[], object]) -> Element:
    button = frame.button("", handler)
    button.append(make("strong", title_of_book(book)), make("small", about))
    return button


def removable_book(removing: Removing, book: Book, button: Element) -> Element:
    said = Say("page.deleted", name=title_of_book(book))
    return make("div", button, removing.remove_button(Say("page.delete"), key_of(book.id), said))


class Shelves(NamedTuple):
    frame: Frame
    genres: Registry
    library: Library
    browser: Browser
    removing: Removing
    """For the books that came by a link."""

    def show(self, genre: str) -> None:
        frame, chooser = self.frame, genre_chooser(self.genres, genre)
        chooser.id = "books-of"
        frame.on("change", chooser, lambda: self.show(chooser.value))
        own = [self._button(book) for book in self.library.stored(SETS) if book.entries]
        own += (
            removable_book(self.removing, book, self._button(book))
            for book in self.library.stored(RECEIVED)
        )
        frame.show(
            Say("page.play"),
            labelled(Say("page.rule-set"), chooser),
            make("div", *map(self._button, books_of(genre)), class_="cards books"),
            make("h3", Say("page.your-books"), hidden=not own),
            make("div", *own, class_="cards books"),
            row(frame.button(Say("page.make-a-set"), partial(self.browser.open_dialog, "sets"))),
            refresh=partial(self.show, genre),
        )

    def _button(self, book: Book) -> Element:
        solved = self.library.solved(book)
        about = Say("session.solved-of", count=sum(solved), total=len(solved))
        about_it = labels(Say("page.contest") if book.is_contest else "", about)
        return book_button(
            self.frame, book, about_it, partial(self.browser.open_dialog, f"book/{book.id}")
        )


class Contents(NamedTuple):
    frame: Frame
    library: Library
    browser: Browser
    copy_to_a_set: Callable[[Book], str]

    def show(self, id: str) -> None:
        frame, book = self.frame, self.library.find(id)
        solved, contest = self.library.solved(book), self.library.contest(book)
        score = Say("session.solved-of", count=sum(solved), total=len(solved))
        numbers = make(
            "div", *map(partial(self._number, book), enumerate(solved)), class_="contents"
        )
        label = Say("page.go-on" if any(solved) else "page.begin-book")
        go_on = frame.button(
            label, partial(self.library.go_on, book), class_="primary", hidden=all(solved)
        )
        if not book.is_contest:
            parts = [make("p", score), row(go_on), numbers, self._uses(book)]
        elif contest is None:
            start = partial(self.library.start_contest, book)
            parts = [
                make("p", Say("page.about-the-contest", count=len(solved))),
                make("p", Say("page.on-your-honour")),
                row(frame.button(Say("page.start-the-clock"), start, class_="primary")),
            ]
        elif contest.ended is None:
            end = frame.button(Say("page.end-the-contest"), partial(self._ask_to_end, book))
            parts = [make("p", score), row(go_on, end), numbers]
        else:
            result = self.library.result(book, contest)
            copy = partial(self.browser.copy, result, frame.tell)
            parts = [
                make("h3", labels(score, clock(contest.ended))),
                row(frame.button(Say("session.copy-result"), copy, class_="primary")),
                numbers,
                self._uses(book),
            ]
        frame.show(title_of_book(book), *parts, refresh=partial(self.show, id))

    def _number(self, book: Book, place: tuple[int, bool]) -> Element:
        number, is_solved = place
        entry = book.entries[number]
        about = entry.title or ("★" * stars(entry.rating) if entry.rating else "")
        rated = Say("page.stars", count=stars(entry.rating)) if entry.rating else ""
        label = labels(number + 1, entry.title, rated, Say("page.is-solved") if is_solved else "")
        button = self.frame.button(
            "",
            partial(self.library.play, book, number),
            aria_label=label,
            class_="solved" if is_solved else None,
        )
        button.append(make("b", number + 1), make("small", about))
        return button

    def _uses(self, book: Book) -> Element:
        def edit() -> None:
            is_own = key_of(book.id).startswith(SETS)
            self.browser.open_dialog(f"set/{book.id if is_own else self.copy_to_a_set(book)}")

        return row(
            self.frame.button(
                Say("page.print"), partial(self.browser.open_dialog, f"print/{book.id}")
            ),
            self.frame.button(Say("page.edit-as-a-set"), edit),
            self.frame.button(Say("page.all-books"), partial(self.browser.open_dialog, "books")),
        )

    def _ask_to_end(self, book: Book) -> None:
        def end() -> None:
            self.library.end_contest(book)
            self.show(book.id)

        self.frame.tell(Say("page.really-end"), (Say("page.end-it"), end))
