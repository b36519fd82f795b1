"""Adding puzzles to a set, from wherever the player has them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from js import Element

from tapa_engine.board.size import Size
from tapa_engine.difficulty import Difficulty, grade_name, graded
from tapa_engine.drawing.svg import board_svg
from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Genre
from tapa_engine.play.books import Entry, books_of
from tapa_engine.play.set_links import MOST_IN_A_SET
from tapa_engine.registry import Registry
from tapa_engine.session.sets import Sets, ramp
from tapa_engine.storage.drafts import draft_keys, read_draft
from tapa_engine.storage.saved_games import SavedGames
from tapa_engine.words.say import Say, Text, capitalised
from tapa_web.dialogs.frame import Frame, genre_chooser, labelled, paged, row
from tapa_web.platform.dom import drawn, flag, language, make, option_list, size_list

GENRES_IN_AN_ORDER = 3
Finder = Callable[[], Entry | None]
"""Reads one puzzle of a long list, when its page is shown."""


class Adding(NamedTuple):
    frame: Frame
    sets: Sets
    id: str
    genres: Registry
    genre: Genre
    saved: SavedGames
    back: Callable[[], None]

    def show(self, source: str = "new", start: int = 0, book: str = "") -> None:
        frame = self.frame
        tabs = (
            frame.button(
                Say(f"page.source.{each}"),
                partial(self.show, each),
                id=f"source-{each}",
                aria_pressed=flag(each == source),
            )
            for each in ("new", "books", "drafts", "games", "links")
        )
        turn_to = partial(self.show, source, book=book)
        match source:
            case "new":
                parts = self._order()
            case "links":
                parts = self._links()
            case "books":
                parts = self._book(book or books_of(self.genre.id)[0].id)
            case "drafts":
                keys = draft_keys(self.saved.store)
                parts = self._paged([partial(self._draft, key) for key in keys], start, turn_to)
            case _:
                games = (partial(self._game, each.key) for each in self.saved.listed())
                parts = self._paged(list(games), start, turn_to)
        count = len(self.sets.stored(self.id).book.entries)
        frame.show(
            Say("page.add-puzzles"),
            make("div", *tabs, class_="tabs"),
            row(
                frame.button(
                    Say("page.back-to-the-set-of", count=count), self.back, id="to-the-set"
                )
            ),
            *parts,
            refresh=None if source in ("new", "links") else partial(turn_to, start),
        )

    def _order(self) -> Iterator[Element]:
        grades = {grade.value: capitalised(grade_name(grade)) for grade in Difficulty}
        count = make("input", type="number", min=1, max=MOST_IN_A_SET, value=12)
        easiest, hardest = (make("select", *option_list(grades, each)) for each in ("easy", "hard"))
        size = make("select", *size_list(self.genre, Size(8, 8)))
        choosers = [genre_chooser(self.genres, self.genre.id) for _ in range(GENRES_IN_AN_ORDER)]
        for chooser in choosers[1:]:
            chooser.prepend(make("option", "–", value=""))
            chooser.value = ""

        def tell(text: Text) -> None:
            self.frame.refresh()
            if text:
                self.frame.tell(text)

        def order() -> None:
            genres = [self.genres.find(each.value) for each in choosers if each.value]
            length = int(count.value[:9]) if count.value.isdecimal() else 0
            grades = Difficulty(easiest.value), Difficulty(hardest.value)
            self.sets.order(self.id, ramp(genres, Size.of(size.value), *grades, length), tell)
            self.back()

        yield row(
            labelled(Say("page.booklet-puzzles"), count), labelled(Say("page.booklet-board"), size)
        )
        yield row(
            labelled(Say("page.from-grade"), easiest), labelled(Say("page.to-grade"), hardest)
        )
        for number, chooser in enumerate(choosers):
            yield labelled(Say("page.further-rule-set" if number else "page.rule-set"), chooser)
        yield row(self.frame.button(Say("page.make-them"), order, class_="primary"))

    def _links(self) -> Iterator[Element]:
        box = make("textarea", rows=6, spellcheck="false", autocapitalize="off", wrap="off")

        def add() -> None:
            count = self.sets.add_links(self.id, box.value)
            self.back()
            self.frame.tell(Say("page.added", count=count))

        yield labelled(Say("page.one-link-a-line"), box)
        yield row(self.frame.button(Say("page.add-them"), add, class_="primary"))

    def _book(self, id: str) -> Iterator[Element]:
        genre = id.partition(".")[0]
        books = {book.id: book for book in books_of(genre)}
        genres = genre_chooser(self.genres, genre)
        titles = make("select", *option_list({at: each.title for at, each in books.items()}, id))
        genres.id, titles.id = "adding-genre", "adding-book"
        self.frame.on(
            "change", genres, lambda: self.show("books", book=books_of(genres.value)[0].id)
        )
        self.frame.on("change", titles, lambda: self.show("books", book=titles.value))
        yield row(labelled(Say("page.rule-set"), genres), labelled(Say("page.book"), titles))
        yield self._cards(list(books[id].entries))

    def _paged(
        self, finders: list[Finder], start: int, turn_to: Callable[[int], None]
    ) -> Iterator[Element]:
        page, pages = paged(self.frame, finders, start, turn_to)
        entries = [entry for find in page if (entry := find())]
        yield self._cards(entries) if entries else make("p", Say("page.nothing-to-add"))
        yield pages

    def _cards(self, entries: list[Entry]) -> Element:
        """A tap puts a puzzle into the set, and another takes it out."""
        held, cards = {each.query for each in self.sets.stored(self.id).book.entries}, []
        for entry in entries:
            problem, is_held = entry.problem(self.genres), entry.query in held
            card = self.frame.button(
                "",
                partial(self._toggle, entry, is_held),
                id=entry.query,
                aria_pressed=flag(is_held),
            )
            name = entry.title or graded(problem.kind, entry.grade)
            card.append(drawn(board_svg(problem, language=language())), make("span", name))
            cards.append(card)
        return make("div", *cards, class_="cards choices")

    def _toggle(self, entry: Entry, is_held: bool) -> None:
        if is_held:
            self.sets.remove(self.id, entry.query)
        else:
            self.sets.add(self.id, [entry])
        self.frame.refresh()

    def _draft(self, key: str) -> Entry | None:
        """None for one that is no puzzle yet."""
        with suppress(PuzzleError):
            draft = read_draft(self.saved.store.get(key) or "", self.genres, key)
            entry = Entry.of(draft.problem)._replace(title=draft.title, author=draft.author)
            entry.problem(self.genres)
            return entry
        return None

    def _game(self, key: str) -> Entry | None:
        game = self.saved.open(key)
        return Entry.of(game.problem)._replace(grade=game.difficulty or "") if game else None
