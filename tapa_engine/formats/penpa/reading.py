"""A Penpa+ link, taken apart. It is a drawing, and says nothing certain of its rules."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Any, NamedTuple

from tapa_engine.board.grid import MAX_SIDE, Bitboard, Cell, grid_of
from tapa_engine.errors import PuzzleError, quoted
from tapa_engine.formats.credits import credited, tidy
from tapa_engine.formats.links import percent_decoded, unredirected
from tapa_engine.formats.penpa.givens import givens_of
from tapa_engine.formats.penpa.payload import (
    DAMAGED,
    ESCAPES,
    Canvas,
    expanded,
    has_check,
    stated_rules,
    unpack,
)
from tapa_engine.genre import Problem
from tapa_engine.registry import Registry

MOST_RULES = 3000
_VALUE = re.compile(r"[#?&](?:amp;)?([pa])=([\w+/=%]*)", re.ASCII)


class Drawing(NamedTuple):
    title: str
    author: str
    rules: str
    """As the setter wrote them. They may hold HTML, which is to be shown as text."""
    canvas: Canvas
    size: tuple[int, int]
    layer: dict[str, Any]
    shaded: list[Cell]
    """What its answer check asks for, if it has one."""

    def own_genre(self, genres: Registry) -> str | None:
        """For a link that was written here."""
        named = genres.id_of(self.rules.partition("\n")[0])
        return named if named and self.rules == stated_rules(genres.find(named)) else None


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except PuzzleError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
        raise PuzzleError(DAMAGED) from None


def drawing_in(text: str) -> Drawing:
    """Of the first link in the text."""
    values = _first_link(unredirected(text))
    with _damage_reported():
        lines = expanded(unpack(percent_decoded(values["p"]))).split("\n")
        header = [*lines[0].split(","), *[""] * 21]
        if header[0][:1].isdigit():
            raise PuzzleError("The link is in the first Penpa's format. Save it again in Penpa+.")
        if header[0] != "square":
            raise PuzzleError(f"The Penpa+ grid is {quoted(header[0])}. Only square ones open.")
        canvas, size = _board(Canvas(int(header[2]), int(header[1])), json.loads(lines[5]))
        title, author = (header[n].partition(":")[2].replace("%2C", ",") for n in (15, 16))
        rules = re.sub("%2[C-F]", lambda found: ESCAPES[found[0]], header[18])[:MOST_RULES]
        shaded = []
        if values.get("a") and header[20] != "true":
            check = json.loads(unpack(percent_decoded(values["a"])))
            shaded = [canvas.point(int(n))[0] for n in check[0] if str(n).isdecimal()]
        layer = dict(json.loads(lines[3]))
        return Drawing(tidy(title), tidy(author), rules, canvas, size, layer, shaded)


def read_penpa(text: str, genres: Registry, assumed: str | None) -> Problem:
    drawing = drawing_in(text)
    if not (name := assumed or drawing.own_genre(genres)):
        titled = f" Its title is {quoted(drawing.title)}." * bool(drawing.title)
        raise PuzzleError(f"A Penpa+ link does not name its rule set, so give its genre.{titled}")
    genre = genres.find(name)
    with _damage_reported():
        puzzle = givens_of(genre, genre.blank(*drawing.size), drawing.canvas, drawing.layer)
    title = drawing.title.removesuffix(f" ({genre.name})") * (drawing.title != genre.name)
    problem = credited(Problem(genre, puzzle), title, drawing.author)
    shaded = problem.grid.mask(cell for cell in drawing.shaded if problem.grid.contains(*cell))
    if shaded and has_check(genre) and not _is_answer(problem, shaded):
        raise PuzzleError(
            f"The link's own answer breaks the rules of {genre.name}, so it is of another rule set."
        )
    return problem


def _first_link(text: str) -> dict[str, str]:
    """Its puzzle and its answer check. Neither may come from another link."""
    links = (dict(_VALUE.findall(word)) for word in re.split(r"\s|://", text))
    # A blog's own address may have a short `p` too.
    return next((values for values in links if len(values.get("p", "")) > 20), {})


def _board(canvas: Canvas, steps: list[int]) -> tuple[Canvas, tuple[int, int]]:
    if not (0 < min(canvas[:2]) <= max(canvas[:2]) <= 10 * MAX_SIDE):
        raise PuzzleError(DAMAGED)
    cells = {canvas.point(index)[0] for index in accumulate(steps)}
    (top, left), (bottom, right) = min(cells), max(cells)
    grid = grid_of(bottom - top + 1, max(1, right - left + 1))
    if cells != {(top + row, left + col) for row, col in grid.all_cells()}:
        raise PuzzleError("The Penpa+ board is not a full rectangle.")
    return canvas._replace(top=top, left=left), (grid.rows, grid.cols)


def _is_answer(problem: Problem, shaded: Bitboard) -> bool:
    model, rest = problem.model, problem.marking.playable & ~shaded
    other_way = problem.genre.notation.file.shades_the_rest and model.accepts(rest)
    return other_way or model.accepts(shaded | model.given.on)
