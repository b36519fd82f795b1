"""The words that the page shows before Python has started, and the files of each language."""

import json
import re
from collections.abc import Callable
from functools import cache
from html import escape
from pkgutil import get_data

from tapa_engine.formats.links import read_query
from tapa_engine.genres import GENRES
from tapa_engine.session.previews import genre_preview
from tapa_engine.words.catalogues import ENGLISH, LANGUAGES, PACKAGES, catalogue_of
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say, Within

_ID = r"[a-z]+\.[\w.-]+"
_ENTRY = re.compile(rf"\{{({_ID})\}}")
_BOOT = "page.boot."
_OF_THE_PREVIEW = "play.colour", "play.link"


def with_words(template: bytes, quote: Callable[[str], str] = escape) -> bytes:
    """A file in which each `{ID}` has become the English of that entry."""
    return _ENTRY.sub(lambda found: quote(_words(found[1], ENGLISH)), template.decode()).encode()


def with_ids(page: bytes) -> bytes:
    """Each element that has words says which, so that the page can change its language."""
    text = re.sub(rf">(?=\{{({_ID})\}})", r' data-say="\1">', page.decode())
    return re.sub(rf'(?= aria-label="\{{({_ID})\}})', r' data-say-label="\1"', text).encode()


def word_values(page: bytes) -> dict[str, str]:
    words = json.dumps(_page_words(page, ENGLISH), ensure_ascii=False, separators=(",", ":"))
    return {"@LANGUAGES@": " ".join(LANGUAGES), "@WORDS@": escape(words)}


def word_files(page: bytes) -> dict[str, bytes]:
    """Two for each language but English: a small one for the markup, and one for Python."""
    packages = sorted({each for each in PACKAGES.values() if not each.startswith("tapa_cli")})
    files: dict[str, object] = {}
    for language in (each for each in LANGUAGES if each != ENGLISH):
        files[f"words-page-{language}.json"] = _page_words(page, language)
        files[f"words-catalogues-{language}.json"] = {
            package: (get_data(package, f"{language}.po") or b"").decode() for package in packages
        }
    return {name: json.dumps(data, ensure_ascii=False).encode() for name, data in files.items()}


@cache
def _page_words(page: bytes, language: str) -> dict[str, object]:
    boot = catalogue_of(_BOOT, language)
    examples = {genre.id: read_query(genre, genre.example) for genre in GENRES}
    return {
        **{id: _words(id, language) for id in (*_ENTRY.findall(page.decode()), *_OF_THE_PREVIEW)},
        **{id: boot.forms(id)[0] for id in boot.entries if id.startswith(_BOOT)},
        "genres": {id: genre_preview(example, language) for id, example in examples.items()},
    }


def _words(id: str, language: str) -> str:
    """The page's only count is that of the other rule sets."""
    return written(Within(Say(id, count=len(GENRES.names) - 1), GENRES.default), language)
