"""The catalogues: gettext files named by language, each in the package whose words it holds.

Their message ids are ids, so English is a catalogue like any other.
"""

import re
from collections.abc import Callable
from functools import cache
from gettext import c2py
from pkgutil import get_data
from typing import NamedTuple

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "de": "Deutsch", "ja": "日本語"}
"""Each by its own name."""
FETCHED: dict[str, dict[str, str]] = {}
"""The page has only English beside its code. This holds the others' files, by package."""

PACKAGES = {
    "term": "tapa_engine.words",
    "words": "tapa_engine.words",
    "api": "tapa_engine",
    **{
        name: f"tapa_engine.{name}"
        for name in (
            *("board", "editor", "explain", "formats", "generator", "genres", "marking"),
            *("notation", "play", "drawing", "rules", "session", "storage"),
        )
    },
    **{
        name: f"tapa_engine.rules.{name}"
        for name in ("connectivity", "counting", "placements", "regions")
    },
}
"""For the first part of an id, the package that has its catalogue. Each genre adds its own, and so
do the page and the command."""

_STRINGS = r'(?:"(?:[^"\\\n]|\\.)*"\n)+'
_ENTRY = re.compile(
    rf'^msgid "(.*)"\n(?:msgid_plural .*\n)?((?:msgstr(?:\[\d\])? {_STRINGS})+)', re.MULTILINE
)
_ESCAPES = {"n": "\n", "t": "\t"}


class Catalogue(NamedTuple):
    entries: dict[str, str]
    """For each id, its `msgstr` lines as they are written. Most are never asked for."""
    plural_form: Callable[[int], int]

    def forms(self, id: str) -> list[str]:
        """An entry's text, or each of its plural forms."""
        return _forms(self.entries[id])


@cache
def catalogue(package: str, language: str) -> Catalogue:
    if language in FETCHED:
        text = FETCHED[language][package]
    else:
        text = (get_data(package, f"{language}.po") or b"").decode()
    entries = dict(_ENTRY.findall(text.replace("\r\n", "\n")))
    rule = re.search(r"plural=(.*);", _forms(entries.pop(""))[0])
    assert rule, f"{package}'s catalogue has no Plural-Forms"
    return Catalogue(entries, _plural_rule(rule[1]))


def catalogue_of(id: str, language: str) -> Catalogue:
    return catalogue(PACKAGES[id.partition(".")[0]], language)


def has_entry(id: str) -> bool:
    return id in catalogue_of(id, ENGLISH).entries


@cache
def _plural_rule(expression: str) -> Callable[[int], int]:
    return c2py(expression)


@cache
def _forms(lines: str) -> list[str]:
    forms = []
    for form in re.findall(_STRINGS, lines):
        text = "".join(line[1:-1] for line in form.split("\n"))
        forms.append(re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), text))
    return forms
