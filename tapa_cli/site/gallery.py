"""What the gallery shows, written at build time so that the page imports no genre for it."""

import json

from tapa_engine.drawing.examples import solved_example
from tapa_engine.drawing.svg import board_svg
from tapa_engine.genre import Genre
from tapa_engine.genres import BEST_KNOWN, GENRES
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say


def gallery(language: str) -> bytes:
    """A card for each rule set, the best known first."""
    ids = dict.fromkeys([*BEST_KNOWN, *GENRES.names])
    return json.dumps([_card(GENRES.find(id), language) for id in ids]).encode()


def _card(genre: Genre, language: str) -> dict[str, object]:
    heading = Say("page.best-known") if genre.id in BEST_KNOWN else genre.heading
    return {
        "id": genre.id,
        "names": [written(genre.title, language), *GENRES.names[genre.id]],
        "heading": written(heading, language),
        "base": genre.base.id if genre.base else "",
        "summary": written(genre.guide.summary, language),
        "thumbnail": board_svg(*finish(solved_example(genre)), language=language),
    }
