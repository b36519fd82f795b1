"""What the gallery shows, written at build time so that the page imports no genre for it."""

import json

import tapa_engine as te
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import solved_example
from tapa_engine.render.svg import board_svg
from tapa_engine.tasks import finish

BEST_KNOWN = ("tapa", "nurikabe", "lits", "heyawake", "hitori", "aqre", "nurimisaki", "kurotto")


def catalogue() -> bytes:
    """The best known, then their variants, then the rest by family."""
    best = [GENRES.find(name) for name in BEST_KNOWN]
    others = sorted((g for g in te.genres() if g not in best), key=lambda genre: not genre.base)
    return json.dumps([_entry(genre) for genre in (*best, *others)]).encode()


def _heading(genre: te.Genre) -> str:
    if genre.base:
        return f"Variants of {genre.base.name}"
    return "Best known" if genre.id in BEST_KNOWN else genre.heading


def _entry(genre: te.Genre) -> dict[str, object]:
    return {
        "id": genre.id,
        "names": GENRES.names[genre.id],
        "family": _heading(genre),
        "summary": genre.summary,
        "thumbnail": board_svg(*finish(solved_example(genre))),
    }
