"""Turns what there is to say into text, for one reader."""

import re
from typing import NamedTuple

from tapa_engine.words.catalogues import ENGLISH, PACKAGES, catalogue, catalogue_of
from tapa_engine.words.say import Joined, Listed, Picture, Place, Say, Text, Within

FIELD = re.compile(r"\{([A-Za-z][\w.-]*)\}")
"""`{clue}` is the part of that name, or else the entry `term.clue`, and `{Clue}` is the same with
a capital letter. A field with a dot in it, such as `{tapa.rule-1}`, is that entry."""


def written(text: Text, language: str = ENGLISH) -> str:
    """The words for a text.

    >>> from tapa_engine.words.say import all_of
    >>> written(all_of(["a", "b", Say("words.cells", count=2)]))
    'a, b and 2 cells'
    """
    return _Reader(language).written(text)


class _Reader(NamedTuple):
    language: str
    genre: str = ""
    picture: Picture | None = None

    def written(self, text: Text) -> str:
        if isinstance(text, Say):
            return self._filled(text)
        if isinstance(text, Within):
            reader = _Reader(self.language, text.genre or self.genre, text.picture or self.picture)
            return reader.written(text.text)
        if isinstance(text, Joined):
            return self._filled(Say(text.separator)).join(map(self.written, text.items))
        if isinstance(text, Listed):
            return self._listed(text)
        return str(text)

    def _listed(self, listed: Listed) -> str:
        if len(listed.items) < 2:
            return "".join(map(self.written, listed.items))
        first = Joined(listed.items[:-1], "words.between-phrases")
        return self._filled(Say(listed.last_pair, first=first, last=listed.items[-1]))

    def _filled(self, say: Say) -> str:
        def part(field: re.Match[str]) -> str:
            name = field[1].lower()
            if name in say.parts:
                words = self.written(say.parts[name])
            elif "." in name:
                words = self._filled(Say(name, **say.parts))
            else:
                words = self._filled(Say(f"term.{name}"))
            return words[:1].upper() + words[1:] if field[1][0].isupper() else words

        id = self._entry_for(say)
        entries = catalogue_of(id, self.language)
        forms, count = entries.forms(id), say.parts.get("count", 1)
        is_plural = len(forms) > 1 and isinstance(count, int)
        return FIELD.sub(part, forms[entries.plural_form(int(str(count))) if is_plural else 0])

    def _entry_for(self, say: Say) -> str:
        id = say.id
        if isinstance(say, Place) and self.picture:
            entries = catalogue_of(id, self.language).entries
            looks = (look for look, sets in self.picture.items() if say.cells in sets)
            id = next((f"{id}.{look}" for look in looks if f"{id}.{look}" in entries), id)
        own = f"{self.genre}.{id}"
        if self.genre and own in catalogue(PACKAGES[self.genre], self.language).entries:
            return own
        return id
