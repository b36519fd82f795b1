"""Playing through a book: one of a genre's own, one of the player's sets, or one from a link."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tapa_engine.difficulty import Difficulty
from tapa_engine.errors import PuzzleError
from tapa_engine.explain.repertoire import repertoire
from tapa_engine.genre import Genre
from tapa_engine.play.books import Book, Entry, books_of
from tapa_engine.play.game import Game
from tapa_engine.play.set_links import set_in, write_set
from tapa_engine.registry import Registry
from tapa_engine.session.messages import Messages, Offer, Topic
from tapa_engine.session.platform import Platform
from tapa_engine.session.playing import Playing
from tapa_engine.storage.contests import Contest, contest_of
from tapa_engine.storage.drafts import RECEIVED, SETS
from tapa_engine.storage.records import read_record
from tapa_engine.storage.results import RESULTS, clock
from tapa_engine.storage.saved_games import GAMES, SavedGames
from tapa_engine.storage.sets import StoredSet, book_id, key_of, latest_first, receive
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say, Text, labels, sentences


def title_of_book(book: Book) -> Text:
    return book.title or Say("session.untitled-set")


class Library:
    def __init__(
        self,
        genres: Registry,
        saved_games: SavedGames,
        messages: Messages,
        platform: Platform,
        playing: Playing,
        learn: Callable[[Genre, str], None],
    ) -> None:
        """`learn` opens the lesson of a technique."""
        self._genres, self._saved, self._store = genres, saved_games, saved_games.store
        self._messages, self._platform, self._playing = messages, platform, playing
        self._learn = learn

    def find(self, id: str) -> Book:
        genre = id.partition(".")[0]
        if genre in self._genres.names:
            book = next((each for each in books_of(genre) if each.id == id), None)
        else:
            key = key_of(id)
            text = self._store.get(key) if key.startswith((SETS, RECEIVED)) else None
            book = StoredSet.read(text, key).book if text else None
        if book is None:
            raise PuzzleError(Say("session.no-such-book"))
        return book

    def stored(self, prefix: str) -> list[Book]:
        books = []
        for key in latest_first(self._store, prefix):
            with suppress(PuzzleError):
                books.append(self.find(book_id(key)))
        return books

    def receive(self, link: str) -> str:
        """Keep the set of a link, once each of its puzzles is known to open, and give its id."""
        if not (book := set_in(link)):
            raise PuzzleError(Say("play.set-damaged"))
        entries = {}
        for number, entry in enumerate(book.entries, 1):
            try:
                query = Entry.of(entry.problem(self._genres)).query
            except PuzzleError as error:
                fault = Say("session.puzzle-of-a-set", number=number, fault=error.said)
                raise PuzzleError(fault) from None
            entries[query] = entry._replace(query=query)
        text = write_set(str(book.title), tuple(entries.values()), is_contest=book.is_contest)
        return book_id(receive(self._store, text, self._platform.now()))

    def solved(self, book: Book) -> list[bool]:
        if book.is_contest:
            contest = self.contest(book)
            return [bool(contest and entry.query in contest.solved) for entry in book.entries]
        return [self._is_solved(entry.query) for entry in book.entries]

    def play(self, book: Book, number: int) -> None:
        entry = book.entries[number]
        game = Game(entry.problem(self._genres))
        game.difficulty = next((each for each in Difficulty if each == entry.grade), None)
        self._playing.save()
        if contest := self.contest(book):
            key = contest.games.setdefault(entry.query, self._saved.unused_key(game))
            contest.save(self._store)
            game = self._saved.open(key) or game
            game.key = key
        else:
            game = self._saved.take_up(game)
        game.book, game.effort = book.id, game.effort or entry.rating or None
        self._playing.play(game)

    def go_on(self, book: Book, after: str = "") -> None:
        """Play the next puzzle that is unsolved, or else show the contents."""
        queries, solved = [entry.query for entry in book.entries], self.solved(book)
        first = queries.index(after) + 1 if after in queries else 0
        numbers = (*range(first, len(queries)), *range(first))
        left = [number for number in numbers if not solved[number] and queries[number] != after]
        if left:
            self.play(book, left[0])
        else:
            self._show_contents(book)

    def go_on_from(self, game: Game) -> bool:
        """Say whether the game's book is still there to go on in."""
        with suppress(PuzzleError):
            self.go_on(self.find(game.book), game.plain_query)
            return True
        return False

    def say_where(self, game: Game) -> None:
        """Beside a game, say which puzzle of its book it is."""
        try:
            book = self.find(game.book)
            number = [entry.query for entry in book.entries].index(game.plain_query)
        except ValueError:  # The book has gone, or no longer has the puzzle.
            return
        entry, title = book.entries[number], title_of_book(book)
        said: list[Text] = [
            Say("session.place-in-a-book", book=title, number=number + 1, total=len(book.entries)),
            "" if game.puzzle.has_other_rules else entry.rules,
        ]
        offers: list[Offer] = [(Say("session.contents"), partial(self._show_contents, book))]
        for technique, _ in repertoire(game.problem) if entry.idea else ():
            if technique.key == entry.idea:
                said.append(Say("session.new-idea", technique=technique.name))
                lesson = partial(self._learn, game.problem.genre, entry.idea)
                offers.append((Say("session.its-lesson"), lesson))
        self._messages.stand(Topic.BOOK, sentences(*said), *offers)

    def contest(self, book: Book) -> Contest | None:
        return contest_of(self._store, book.id) if book.is_contest else None

    def start_contest(self, book: Book) -> None:
        if not self.contest(book):
            started = self._platform.now().isoformat(timespec="seconds")
            Contest(book.id, started, len(book.entries)).save(self._store)
        self.go_on(book)

    def end_contest(self, book: Book) -> None:
        if contest := self.contest(book):
            contest.ended = contest.seconds(self._platform.now())
            contest.save(self._store)

    def result(self, book: Book, contest: Contest) -> str:
        """To copy. It gives no answer away."""
        score = Say("session.solved-of", count=len(contest.solved), total=contest.length)
        times = (contest.solved.get(entry.query) for entry in book.entries)
        lines = (
            labels(title_of_book(book), score, clock(contest.seconds(self._platform.now()))),
            *(f"{n}. {'–' if at is None else clock(at)}" for n, at in enumerate(times, 1)),
        )
        return "\n".join(written(line, self._platform.language) for line in lines)

    def _show_contents(self, book: Book) -> None:
        self._platform.open_dialog(f"book/{book.id}")

    def _is_solved(self, query: str) -> bool:
        """A puzzle under other rules has no result, but its game may have been called done."""
        if self._store.get(RESULTS + query) is not None:
            return True
        with suppress(PuzzleError):
            return read_record(self._store.get(GAMES + query) or "").get("won") is True
        return False
