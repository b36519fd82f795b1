"""What the gallery shows, written at build time so that the page imports no genre for it."""

import json

import tapa_engine as te
from tapa_engine.board.puzzle import Marks
from tapa_engine.formats.answers import read_answer
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import example_of
from tapa_engine.render.svg import board_svg


def catalogue() -> bytes:
    return json.dumps([_entry(genre) for genre in te.genres()]).encode()


def _entry(genre: te.Genre) -> dict[str, object]:
    example = example_of(genre)
    answer = read_answer(example.marking, te.solve(example.puzzle).answers[0])
    return {
        "id": genre.id,
        "names": GENRES.names[genre.id],
        "family": genre.guide.heading,
        "summary": genre.summary,
        "thumbnail": board_svg(example, Marks(answer)),
    }
