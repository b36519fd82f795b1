"""What there is to say, in no language yet: an entry's id, and the parts that fill it in."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

Picture = Mapping[str, Collection[int]]
"""For each way in which a board points things out, such as `ringed`, the sets of cells that can be
told apart by it."""


class Say:
    """A catalogue's entry, with a part for each of its fields.

    The id starts with the catalogue's name. A part called `count` chooses the plural form.

    >>> Say("words.cells", count=2)
    Say('words.cells', count=2)
    """

    __slots__ = ("id", "parts")

    def __init__(self, id: str, /, **parts: "Text") -> None:
        self.id, self.parts = id, parts

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._value() == other._value()

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        parts = "".join(f", {name}={part!r}" for name, part in self.parts.items())
        return f"Say({self.id!r}{parts})"

    def _value(self) -> Any:
        return self.id, self.parts


class Place(Say):
    """Something on the board, which a picture may point out.

    Where the picture shows just these cells as, say, tinted, the entry `ID.tinted` is used if there
    is one. So "the island at R2C5" can become "the tinted island".
    """

    __slots__ = ("cells",)

    def __init__(self, id: str, cells: int, /, **parts: "Text") -> None:
        super().__init__(id, **parts)
        self.cells = cells

    __hash__ = Say.__hash__

    def _value(self) -> Any:
        return self.id, self.cells, self.parts


class Listed(NamedTuple):
    """Things in a list, such as "a, b and c"."""

    items: tuple["Text", ...]
    last_pair: str
    """The entry that joins the last two."""


class Joined(NamedTuple):
    """Sentences or labels that follow one another."""

    items: tuple["Text", ...]
    separator: str
    """The entry that stands between two."""


class Within(NamedTuple):
    """A text for a reader who is in some genre, or who sees some picture."""

    text: "Text"
    genre: str = ""
    """Its catalogue may have its own version of any entry, as `GENRE.ID`."""
    picture: Picture | None = None


Text: TypeAlias = Say | Listed | Joined | Within | str | int
"""Anything that can be put into words. A plain string is shown as it is, like a user's title."""


def all_of(items: Iterable[Text]) -> Listed:
    return Listed(tuple(items), "words.and")


def any_of(items: Iterable[Text]) -> Listed:
    return Listed(tuple(items), "words.or")


def sentences(*items: Text) -> Text:
    """Whole sentences, one after another. Empty ones are left out."""
    return _joined(items, "words.between-sentences")


def labels(*items: Text) -> Text:
    """Short labels with a dot between them. Empty ones are left out."""
    return _joined(items, "words.between-labels")


def phrases(*items: Text) -> Text:
    """Phrases with a comma between them. Empty ones are left out."""
    return _joined(items, "words.between-phrases")


def capitalised(text: Text) -> Text:
    return Say("words.capitalised", text=text)


def quoted(text: object) -> Say:
    """A piece of the user's input, cut to a readable length, or a name of ours."""
    if isinstance(text, Say):
        return Say("words.quoted", text=text)
    shown = str(text)
    return Say("words.quoted", text=f"{shown[:30]}…" if len(shown) > 30 else shown)


def _joined(items: Iterable[Text], separator: str) -> Text:
    kept = tuple(item for item in items if item != "")
    if len(kept) > 1:
        return Joined(kept, separator)
    return kept[0] if kept else ""
