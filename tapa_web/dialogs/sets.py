"""The player's sets, and the editing and sharing of one."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from js import Element

from tapa_engine.difficulty import graded
from tapa_engine.drawing.svg import board_svg
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.credits import LONGEST, LONGEST_RULES
from tapa_engine.play.books import Book, Entry
from tapa_engine.registry import Registry
from tapa_engine.session.library import Library, title_of_book
from tapa_engine.session.sets import Sets
from tapa_engine.storage.drafts import SETS
from tapa_engine.storage.records import Store
from tapa_engine.storage.sets import StoredSet
from tapa_engine.words.say import Say, Text, labels
from tapa_web.dialogs.books import book_button, removable_book
from tapa_web.dialogs.frame import Frame, Handler, labelled, row
from tapa_web.dialogs.removing import Removing
from tapa_web.platform.browser import Browser
from tapa_web.platform.dom import drawn, flag, language, make


class SetList(NamedTuple):
    frame: Frame
    sets: Sets
    library: Library
    store: Store
    browser: Browser
    removing: Removing

    def show(self) -> None:
        frame, cards = self.frame, [self._card(book) for book in self.library.stored(SETS)]
        for removal in self.removing.restorable():
            with suppress(PuzzleError):
                book = StoredSet.read(self.store.get(removal.name) or "", removal.key).book
                cards.append(
                    self.removing.removed_card(removal, [make("strong", title_of_book(book))])
                )
        frame.show(
            Say("page.sets"),
            make("p", Say("page.about-sets")),
            row(
                frame.button(
                    Say("page.new-set"), lambda: self._open(self.sets.new()), class_="primary"
                )
            ),
            make("div", *cards, class_="cards books"),
            refresh=self.show,
        )

    def _card(self, book: Book) -> Element:
        about = Say("page.puzzles-in-a-set", count=len(book.entries))
        button = book_button(self.frame, book, about, partial(self._open, book.id))
        return removable_book(self.removing, book, button)

    def _open(self, id: str) -> None:
        self.browser.open_dialog(f"set/{id}")


class SetEditor(NamedTuple):
    frame: Frame
    sets: Sets
    genres: Registry
    browser: Browser
    id: str

    def show(self, opened: str = "") -> None:
        """`opened` is the puzzle whose own words are being edited."""
        frame, sets, id = self.frame, self.sets, self.id
        book, to_come = sets.stored(id).book, sets.to_come(id)
        title = make("input", type="text", id="set-title", maxlength=LONGEST, value=book.title)
        frame.on("input", title, lambda: sets.rename(id, title.value))
        uses = ("play", "book"), ("print", "print"), ("share", "share")
        frame.show(
            Say("page.a-set"),
            labelled(Say("page.title"), title),
            row(
                self._leading_to(Say("page.add-puzzles"), "add", class_="primary"),
                self._doing(Say("page.undo"), partial(sets.undo, id), id="set-undo"),
                self._doing(Say("page.redo"), partial(sets.redo, id), id="set-redo"),
            ),
            make(
                "div",
                make("p", Say("page.puzzles-to-come", count=to_come)),
                self._doing(Say("session.cancel"), partial(sets.order, id, [], frame.tell)),
                class_="row",
                hidden=not to_come,
            ),
            make(
                "ol",
                *(self._item(entry, entry.query == opened) for entry in book.entries),
                class_="set",
            ),
            row(
                *(self._leading_to(Say(f"page.{name}"), to) for name, to in uses if book.entries),
                frame.button(Say("page.all-sets"), partial(self.browser.open_dialog, "sets")),
            ),
            refresh=partial(self.show, opened),
        )

    def share(self) -> None:
        frame, link = self.frame, make("input", readonly=True)
        as_a_contest = make("input", type="checkbox")

        def write() -> None:
            link.value = self.sets.link(self.id, is_contest=as_a_contest.checked)

        write()
        frame.show(
            Say("page.share"),
            make("p", Say("page.about-a-sets-link")),
            make(
                "label",
                frame.on("change", as_a_contest, write),
                Say("page.as-a-contest"),
                class_="switch",
            ),
            make("p", Say("page.about-contests")),
            row(
                labelled(Say("page.this-site"), link),
                frame.button(Say("page.copy"), lambda: self.browser.copy(link.value, frame.tell)),
            ),
            row(self._leading_to(Say("page.back-to-the-set"), "set")),
        )

    def _item(self, entry: Entry, is_open: bool) -> Element:
        sets, id, query = self.sets, self.id, entry.query
        try:
            problem = entry.problem(self.genres)
            picture, kind = drawn(board_svg(problem, language=language())), problem.kind
        except PuzzleError as error:
            picture, kind = make("figure"), error.said
        name = labels(entry.title, graded(kind, entry.grade))
        changes = {
            "up": ("↑", partial(sets.move, id, query, -1)),
            "down": ("↓", partial(sets.move, id, query, 1)),
            "remove": ("×", partial(sets.remove, id, query)),
        }
        buttons = (
            self._doing(
                sign, change, id=f"{way} {query}", aria_label=Say(f"page.entry.{way}", name=name)
            )
            for way, (sign, change) in changes.items()
        )
        words = self.frame.button(
            "✎",
            partial(self.show, "" if is_open else query),
            id=f"words {query}",
            aria_label=Say("page.entry.words", name=name),
            aria_expanded=flag(is_open),
        )
        fields = self._own_words(entry) if is_open else ()
        return make("li", picture, make("div", make("p", name), row(words, *buttons)), *fields)

    def _own_words(self, entry: Entry) -> tuple[Element, Element]:
        title = make("input", type="text", id="entry-title", maxlength=LONGEST, value=entry.title)
        rules = make("textarea", entry.rules, id="entry-rules", rows=3, maxlength=LONGEST_RULES)
        describe = partial(self.sets.describe, self.id, entry.query)
        self.frame.on("input", title, lambda: describe("title", title.value))
        self.frame.on("input", rules, lambda: describe("rules", rules.value))
        return labelled(Say("page.entry-title"), title), labelled(Say("page.entry-rules"), rules)

    def _doing(self, label: Text, change: Handler, **attributes: Text) -> Element:
        def handle() -> None:
            change()
            self.show()

        return self.frame.button(label, handle, **attributes)

    def _leading_to(self, label: Text, dialog: str, **attributes: Text) -> Element:
        lead = partial(self.browser.open_dialog, f"{dialog}/{self.id}")
        return self.frame.button(label, lead, **attributes)
