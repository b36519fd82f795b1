"""Turns what there is to say into text, for one reader."""

import re
from contextvars import ContextVar
from typing import NamedTuple

from tapa_engine.words.catalogues import ENGLISH, PACKAGES, catalogue, catalogue_of
from tapa_engine.words.say import Joined, Listed, Picture, Place, Say, Text, Within

LANGUAGE = ContextVar("language", default=ENGLISH)
"""That of the API call or the command that is running."""
FIELD = re.compile(r"\{([A-Za-z][\w.-]*)(?::(?:acc|dat|gen))?\}")
"""`{clue}` is the part of that name, or else the entry `term.clue`, and `{Clue}` is the same with
a capital letter. A field with a dot in it, such as `{tapa.rule-1}`, is that entry. `{clue:dat}`
asks for the part in the dative."""
BY_CASE = re.compile(r"\{(\w*)\|(\w*)\|(\w*)\|(\w*)\}")
"""`{der|den|dem|des}` is whichever suits the case that its entry was asked for in."""
_CASES = {":acc}": 1, ":dat}": 2, ":gen}": 3}


def written(text: Text, language: str | None = None) -> str:
    """The words for a text, in the language of the present call unless another is given.

    >>> from tapa_engine.words.say import all_of
    >>> written(all_of(["a", "b", Say("words.cells", count=2)]))
    'a, b and 2 cells'
    """
    return _Reader(language or LANGUAGE.get()).written(text)


class _Reader(NamedTuple):
    language: str
    genre: str = ""
    picture: Picture | None = None
    case: int = 0
    """Nominative, accusative, dative or genitive. A part has that of the entry round it."""

    def written(self, text: Text) -> str:
        if isinstance(text, Say):
            return self._filled(text)
        if isinstance(text, Within):
            reader = self._replace(
                genre=text.genre or self.genre, picture=text.picture or self.picture
            )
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
            name, case = field[1].lower(), _CASES.get(field[0][-5:])
            reader = self._replace(case=case) if case else self
            if name in say.parts:
                words = reader.written(say.parts[name])
            elif "." in name:
                words = reader._filled(Say(name, **say.parts))
            else:
                words = reader._filled(Say(f"term.{name}"))
            return words[:1].upper() + words[1:] if field[1][0].isupper() else words

        id = self._entry_for(say)
        entries = catalogue_of(id, self.language)
        forms, count = entries.forms(id), say.parts.get("count", 1)
        is_plural = len(forms) > 1 and isinstance(count, int)
        form = forms[entries.plural_form(int(str(count))) if is_plural else 0]
        if "|" in form:
            form = BY_CASE.sub(lambda choices: choices[1 + self.case], form)
        return FIELD.sub(part, form)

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
