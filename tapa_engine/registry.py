"""Finding a rule set by any of its names, and loading it on first use."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib import import_module
from types import ModuleType

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Genre, Problem, title_of
from tapa_engine.words.catalogues import ENGLISH, PACKAGES
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say, Text, quoted


class Registry:
    def __init__(self, package: str, entries: Mapping[str, tuple[str, ...]]) -> None:
        """Each id has its module in the package, and then any aliases. The first is the default."""
        self._modules = {key: f"{package}.{module}" for key, (module, *_) in entries.items()}
        PACKAGES.update(self._modules)
        self.names = {
            key: (written(title_of(key), ENGLISH), *entry[1:]) for key, entry in entries.items()
        }
        """For each id, the names that text may call it by, the English one first."""
        self.default = next(iter(entries))

    def __iter__(self) -> Iterator[Genre]:
        return map(self.find, self.names)

    def id_of(self, name: str) -> str | None:
        """The id that an id, name or alias stands for, however it is spaced or capitalised."""
        return name if name in self.names else self._ids.get(spelling(name))

    def title_of(self, identifier: str) -> Text:
        """A rule set's name, without loading it. A stored record may hold an id that we lack."""
        return title_of(identifier) if identifier in self.names else identifier

    def find(self, name: str) -> Genre:
        if not (identifier := self.id_of(str(name))):
            raise PuzzleError(Say("api.unknown-genre", given=quoted(name)))
        genre: Genre = self.module(identifier).GENRE
        return genre

    def module(self, identifier: str) -> ModuleType:
        return import_module(self._modules[identifier])

    def problem(self, puzzle: Puzzle) -> Problem:
        return Problem(self.find(puzzle.genre), puzzle)

    @cached_property
    def _ids(self) -> dict[str, str]:
        return {spelling(name): key for key, names in self.names.items() for name in (key, *names)}


def spelling(name: str) -> str:
    """A name with nothing that people vary: only its letters and digits, in lower case."""
    return "".join(filter(str.isalnum, name.lower()))
