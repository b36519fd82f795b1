"""The words that the page shows before Python has started, which the build fills in."""

import json
import re
from collections.abc import Callable
from html import escape

from tapa_engine.genres import GENRES
from tapa_engine.words.catalogues import catalogue_of
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say

_ENTRY = re.compile(r"\{([a-z]+\.[\w.-]+)\}")
_BOOT = "page.boot."


def with_words(template: bytes, language: str, quote: Callable[[str], str] = escape) -> bytes:
    """A file in which each `{ID}` has become the words of that entry."""
    text = _ENTRY.sub(lambda found: quote(written(Say(found[1]), language)), template.decode())
    return text.encode()


def word_values(language: str) -> dict[str, str]:
    rules = (written(rule, language) for rule in GENRES.find(GENRES.default).guide.rules)
    others = written(Say("page.more-kinds", count=len(GENRES.names) - 1), language)
    page = catalogue_of(_BOOT, language)
    boot = {
        id.removeprefix(_BOOT): page.forms(id)[0] for id in page.entries if id.startswith(_BOOT)
    }
    return {
        "@LANGUAGE@": language,
        "@RULES@": "".join(f"<li>{escape(rule)}</li>" for rule in rules),
        "@OTHERS@": escape(others),
        "@BOOT_WORDS@": escape(json.dumps(boot)),
    }
