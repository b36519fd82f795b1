"""What the gallery shows, written at build time so that the page imports no genre for it."""

import json

from tapa_engine.drawing.examples import solved_example
from tapa_engine.drawing.svg import board_svg
from tapa_engine.genre import Genre
from tapa_engine.genres import BEST_KNOWN, GENRES
from tapa_engine.tasks import finish
from tapa_engine.words.catalogues import LANGUAGES
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say, Text


def gallery() -> bytes:
    """A card for each rule set, the best known first."""
    ids = dict.fromkeys([*BEST_KNOWN, *GENRES.names])
    return json.dumps([_card(GENRES.find(id)) for id in ids], ensure_ascii=False).encode()


def _card(genre: Genre) -> dict[str, object]:
    def in_each_language(text: Text) -> dict[str, str]:
        return {language: written(text, language) for language in LANGUAGES}

    heading = Say("page.best-known") if genre.id in BEST_KNOWN else genre.heading
    # A label would be in one language, and the card names the genre anyway.
    picture = board_svg(*finish(solved_example(genre)), is_labelled=False)
    return {
        "id": genre.id,
        "names": [*in_each_language(genre.title).values(), *GENRES.names[genre.id]],
        "heading": in_each_language(heading),
        "base": genre.base.id if genre.base else "",
        "summary": in_each_language(genre.guide.summary),
        "thumbnail": picture,
    }
