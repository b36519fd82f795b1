"""Making a set: each change is read, made and saved at once, so that tabs do not collide."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count

from tapa_engine.board.size import Size
from tapa_engine.difficulty import Difficulty
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import link_lines, read_any
from tapa_engine.genre import Genre
from tapa_engine.play.books import Book, Entry
from tapa_engine.play.draft import Version
from tapa_engine.play.set_links import MOST_IN_A_SET, packed, write_set
from tapa_engine.registry import Registry
from tapa_engine.session.background.jobs import Generate, Made
from tapa_engine.session.background.worker import Worker
from tapa_engine.session.maker import nearest_order
from tapa_engine.session.platform import Platform
from tapa_engine.session.view import Order
from tapa_engine.storage.drafts import SETS
from tapa_engine.storage.records import Store
from tapa_engine.storage.sets import StoredSet, book_id, key_of
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say, Text


def ramp(
    genres: Sequence[Genre], size: Size, easiest: Difficulty, hardest: Difficulty, length: int
) -> list[Order]:
    """The genres take turns, and each grade has an equal share."""
    if not 1 <= length <= MOST_IN_A_SET:
        raise PuzzleError(Say("session.set-size", most=MOST_IN_A_SET))
    low, high = sorted((easiest.rank, hardest.rank))
    grades = list(Difficulty)[low : high + 1]
    return [
        nearest_order(genres[number % len(genres)], size, grades[number * len(grades) // length])
        for number in range(length)
    ]


class Sets:
    def __init__(self, genres: Registry, store: Store, worker: Worker, platform: Platform) -> None:
        self._genres, self._store, self._worker, self._platform = genres, store, worker, platform
        self._typing: tuple[object, ...] = ()
        """The field that was last typed in. All that is typed there is one change."""
        self._to_come: dict[str, int] = {}

    def new(self, like: Book | None = None) -> str:
        now = self._platform.now()
        keys = (f"{SETS}{now:%y%m%d%H%M%S}{self._platform.seed()[-3:]}{n}" for n in count())
        stored = StoredSet(next(key for key in keys if self._store.get(key) is None))
        if like:
            title = written(like.title, self._platform.language)
            stored.version = Version(write_set(title, like.entries), "")
        stored.save(self._store, now)
        return book_id(stored.key)

    def stored(self, id: str) -> StoredSet:
        key = key_of(id)
        if not key.startswith(SETS) or (text := self._store.get(key)) is None:
            raise PuzzleError(Say("session.no-such-book"))
        return StoredSet.read(text, key)

    def rename(self, id: str, title: str) -> None:
        stored = self.stored(id)
        self._change(stored, stored.book._replace(title=title), typing=(id,))

    def describe(self, id: str, query: str, field: str, text: str) -> None:
        """Give a puzzle its own `title` or `rules`."""

        def described(entry: Entry) -> Entry:
            return entry._replace(title=text) if field == "title" else entry._replace(rules=text)

        stored = self.stored(id)
        book = stored.book
        entries = tuple(described(each) if each.query == query else each for each in book.entries)
        self._change(stored, book._replace(entries=entries), typing=(id, query, field))

    def add(self, id: str, entries: Iterable[Entry]) -> int:
        """Say how many were new to the set."""
        stored = self.stored(id)
        book = stored.book
        joined = {entry.query: entry for entry in book.entries}
        for entry in entries:
            joined.setdefault(entry.query, entry)
        if len(joined) > MOST_IN_A_SET:
            raise PuzzleError(Say("session.set-size", most=MOST_IN_A_SET))
        self._change(stored, book._replace(entries=tuple(joined.values())))
        return len(joined) - len(book.entries)

    def add_links(self, id: str, text: str) -> int:
        """One link to a line, or one puzzle in any format. If any is bad, none is added."""
        entries = []
        for number, line in link_lines(text, self._genres) or [(1, text)]:
            try:
                entries.append(Entry.of(read_any(line, self._genres).problem))
            except PuzzleError as error:
                raise PuzzleError(Say("session.on-line", number=number, fault=error.said)) from None
        return self.add(id, entries)

    def remove(self, id: str, query: str) -> None:
        stored = self.stored(id)
        book = stored.book
        entries = tuple(each for each in book.entries if each.query != query)
        self._change(stored, book._replace(entries=entries))

    def move(self, id: str, query: str, by: int) -> None:
        stored = self.stored(id)
        book = stored.book
        entries = [each for each in book.entries if each.query != query]
        for number, entry in enumerate(book.entries):
            if entry.query == query:
                entries.insert(max(0, number + by), entry)
        self._change(stored, book._replace(entries=tuple(entries)))

    def undo(self, id: str) -> None:
        stored = self.stored(id)
        self._travel(stored, stored.earlier, stored.later)

    def redo(self, id: str) -> None:
        stored = self.stored(id)
        self._travel(stored, stored.later, stored.earlier)

    def link(self, id: str, *, is_contest: bool) -> str:
        book = self.stored(id).book
        text = write_set(str(book.title), book.entries, is_contest=is_contest)
        return f"{self._platform.address('').rstrip('?')}#{packed(text)}"

    def to_come(self, id: str) -> int:
        """How many ordered puzzles have yet to be made."""
        return self._to_come.get(id, 0)

    def order(self, id: str, orders: Sequence[Order], tell: Callable[[Text], object]) -> None:
        """Add new puzzles, each as it is made. `tell` hears of each, and of any failure."""

        def failed(error: Text) -> None:
            self._to_come[id] = 0
            tell(error)

        def made(puzzle: Made) -> None:
            try:
                self.add(id, [Entry(puzzle.query, grade=orders[0].difficulty)])
            except PuzzleError as error:
                failed(error.said)
            else:
                self.order(id, orders[1:], tell)
                tell("")

        self._to_come[id] = len(orders)
        self._worker.cancel(id)
        if orders:
            self._worker.start(id, Generate(*orders[0], self._platform.seed()), made, failed)

    def _change(self, stored: StoredSet, book: Book, typing: tuple[object, ...] = ()) -> None:
        version = Version(write_set(str(book.title), book.entries), "")
        if version != stored.version:
            if not typing or typing != self._typing:
                stored.earlier.append(stored.version)
            stored.version, stored.later, self._typing = version, [], typing
            stored.save(self._store, self._platform.now())

    def _travel(self, stored: StoredSet, source: list[Version], sink: list[Version]) -> None:
        if source:
            sink.append(stored.version)
            stored.version, self._typing = source.pop(), ()
            stored.save(self._store, self._platform.now())
