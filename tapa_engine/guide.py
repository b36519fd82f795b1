"""What a genre says of itself. The words are in its catalogue, and their ids start with its own."""

from itertools import count, takewhile
from typing import NamedTuple

from tapa_engine.words.catalogues import has_entry
from tapa_engine.words.say import Say


class Guide(NamedTuple):
    summary: Say
    rules: tuple[Say, ...]
    tips: tuple[Say, ...]

    @classmethod
    def of(cls, genre: str) -> "Guide":
        """The entries `summary`, `rule-1`, `rule-2` and so on, and `tip-1` and so on."""

        def numbered(kind: str) -> tuple[Say, ...]:
            ids = (f"{genre}.{kind}-{number}" for number in count(1))
            return tuple(map(Say, takewhile(has_entry, ids)))

        return cls(Say(f"{genre}.summary"), numbered("rule"), numbered("tip"))
