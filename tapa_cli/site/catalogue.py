"""What the gallery shows, written at build time so that the page imports no genre for it."""

import json

import tapa_engine as te
from tapa_engine.board.puzzle import Marks
from tapa_engine.drawing.svg import board_svg
from tapa_engine.formats.answers import read_answer
from tapa_engine.genres import NAMES
from tapa_engine.logic.model import Model


def catalogue() -> bytes:
    return json.dumps([_entry(genre) for genre in te.genres()]).encode()


def _entry(genre: te.Genre) -> dict[str, object]:
    example = te.load(genre.guide.example)
    answer = read_answer(Model.of(example).marking, te.solve(example).answers[0])
    return {
        "id": genre.id,
        "names": NAMES[genre.id],
        "family": genre.family,
        "summary": genre.summary,
        "thumbnail": board_svg(example, Marks(answer)),
    }
