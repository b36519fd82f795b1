"""The picture of a game that the page shows while Python is starting."""

import json
from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, bits, union
from tapa_engine.board.puzzle import Marks
from tapa_engine.drawing.furniture import margins
from tapa_engine.explain.faults import totals
from tapa_engine.genre import Problem
from tapa_engine.marking.strokes import Point
from tapa_engine.play.game import Game
from tapa_engine.session.screens.play import caption_of
from tapa_engine.session.view import Picture
from tapa_engine.storage.records import CACHE, Store
from tapa_engine.storage.saved_games import outlasts_the_day
from tapa_engine.words.reader import written

PREVIEW = CACHE + "preview"
LONGEST = 200_000
"""In characters. A larger one is not worth its share of the storage."""


class Gesture(NamedTuple):
    tool: int
    secondary: bool
    points: Sequence[Point]
    pointer: int | None = None
    """If it is still down."""


class Shown(NamedTuple):
    """The picture that the page has shown, and what the player has done on it."""

    key: str
    day: str
    """For a daily of the build's, which has no key yet."""
    query: str
    tool: int = 0
    gestures: Sequence[Gesture] = ()
    is_current: bool = True
    """False if Back or Forward has led away from it."""
    drawing: str = ""
    """If the picture came in a link, which anyone may have written."""

    @classmethod
    def of(cls, text: str) -> "Shown":
        fields = json.loads(text)
        return cls(**fields | {"gestures": [Gesture(**each) for each in fields["gestures"]]})


def preview(game: Game, picture: Picture, today: date, language: str) -> dict[str, object]:
    """All that the page's script needs, so that it knows no rule."""
    # Start-up would pay.
    from tapa_engine.drawing.link_board import cell_numbers, tied_rooms
    from tapa_engine.drawing.svg import board_svg

    problem, grid, marking = game.problem, game.problem.grid, game.problem.marking
    counts = totals(problem.model, picture.marks.on)
    marks, met, broken = picture.marks, picture.met, picture.broken
    svg = board_svg(problem, marks, met=met, broken=broken, totals=counts, language=language)

    numbers = partial(cell_numbers, problem)
    return {
        "key": game.key,
        "query": game.address,
        "until": "" if outlasts_the_day(game) else str(today),
        **genre_preview(problem, language),
        "caption": written(caption_of(game, today), language),
        "tally": written(picture.tally, language),
        "layout": {"rows": grid.rows, "cols": grid.cols, **margins(problem)},
        "fixed": numbers(grid.cells ^ marking.playable),
        "marked": [numbers(cells) for cells in _marked(problem, game.marks)],
        "tied": [numbers(cells) for cells in tied_rooms(problem)],
        "svg": svg,
    }


def genre_preview(problem: Problem, language: str) -> dict[str, object]:
    """The part that is the same for any puzzle of a genre."""
    return {
        "genre": written(problem.genre.title, language),
        "tools": [[tool.name, written(tool.label, language)] for tool in problem.marking.tools],
        "cycles": problem.marking.can_cycle,
    }


def _marked(problem: Problem, marks: Marks) -> Iterator[Bitboard]:
    """For each tool, the cells in which a tap would rub its mark out."""
    marking = problem.marking
    marked = problem.grid.flattened(marks.known) & marking.playable
    for tool in marking.tools:
        yield union(bit for bit in bits(marked) if marking.has(marks, bit, tool))


def keep_preview(store: Store, record: dict[str, object]) -> None:
    text = json.dumps(record, separators=(",", ":"))
    store.put(PREVIEW, text) if len(text) <= LONGEST else store.remove(PREVIEW)
