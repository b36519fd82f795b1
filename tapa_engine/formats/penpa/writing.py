"""A puzzle as a Penpa+ link, with its rules and, where it can have one, an answer check."""

import json
from itertools import islice, pairwise
from typing import Any, NamedTuple

from tapa_engine.board.puzzle import Clue, Place, clue_text
from tapa_engine.formats.credits import tidy
from tapa_engine.formats.penpa.canvas import CENTRE, CORNER, RIGHT_SIDE, Canvas
from tapa_engine.formats.penpa.payload import (
    ARROWS,
    ESCAPES,
    HISTORIES,
    LISTS,
    MAPS,
    OLD_MAPS,
    PIVOT,
    SITE,
    has_check,
    pack,
)
from tapa_engine.formats.penpa.signature import plain_name, signed_rules
from tapa_engine.genre import Genre, Problem
from tapa_engine.marking.symbols import Palette
from tapa_engine.notation.notation import Notation
from tapa_engine.solver.verdict import first_two_answers
from tapa_engine.words.say import Say, Text

PIXELS = 38
SEARCH_STEPS = 30_000
"""A puzzle whose answer takes longer to find goes without a check."""
_SHAPES = {
    "circle": [1, "circle_M", 1],
    "triangle": [1, "triup_M", 1],
    "square": [1, "square_M", 1],
    "cross": [4, "ox_B", 1],
}
_SIGNS = {"up": "↑", "down": "↓", "left": "←", "right": "→", "star": "★"}


class PenpaLink(NamedTuple):
    address: str
    caveat: Text
    """Why it has no answer check, if it has none."""


def penpa_link(problem: Problem) -> PenpaLink:
    grid, notation = problem.grid, problem.genre.notation
    before = int(notation.place is Place.MARGIN)
    below = int(notation.ornament(problem.puzzle) is not None)
    canvas = Canvas(before + grid.rows + below, before + grid.cols, before, before)
    cells = [canvas.number(cell) for cell in grid.all_cells()]
    answer, caveat = _only_shading(problem)
    shaded = sorted(str(canvas.number(cell)) for cell in grid.cells_of(answer))
    lines = (
        _header(problem, canvas),
        _json([before, below, before, 0]),
        '["1","2","1"]~"surface"~["",1]',
        _json(_layer(problem, canvas)),
        "",
        _json([after - first for first, after in pairwise([0, *cells])]),
        _json(_tools(problem.genre)),
        _json({"sol_surface": True} if shaded else {}),
    )
    check = f"&a={pack(_json([shaded, [], [], [], [], []]))}" if shaded else ""
    payload = pack("\n".join(lines).replace("z", "zZ"))
    return PenpaLink(f"{SITE}#m=solve&p={payload}{check}", caveat)


def _tools(genre: Genre) -> list[str]:
    """A solver in Penpa+ is offered these and no others."""
    marking = genre.marking
    if has_check(genre):
        return ["Surface"]
    if marking.signs.isdigit():
        return ["Surface", "Number Normal"]
    if issubclass(marking, Palette) or marking.look == "circle":
        return ["Surface", "Shape"]
    return ["Surface", "Line Normal", "Shape"]


def _header(problem: Problem, canvas: Canvas) -> str:
    (rows, cols, *_), puzzle, name = canvas, problem.puzzle, plain_name(problem.genre)
    kind = ((CORNER, 2), (RIGHT_SIDE, CENTRE))[rows % 2][cols % 2]
    middle = kind * canvas.area + (rows + 3) // 2 * (cols + 4) + (cols + 3) // 2
    title = f"{tidy(puzzle.title)} ({name})" if puzzle.title else name
    credit = (t.replace(",", "%2C") for t in (f"Title: {title}", f"Author: {tidy(puzzle.author)}"))
    rules = signed_rules(problem.genre).translate({ord(s): code for code, s in ESCAPES.items()})
    view = PIXELS, 0, 1, 1, (cols + 1) * PIXELS, (rows + 1) * PIXELS, middle, middle
    fields = "square", cols, rows, *view, 0, 0, 0, 0, *credit, "", rules, "OFF", "false"
    return ",".join(map(str, fields))


def _layer(problem: Problem, canvas: Canvas) -> dict[str, Any]:
    puzzle, grid, notation = problem.puzzle, problem.grid, problem.genre.notation
    layer: dict[str, Any] = {name: {"__a": []} for name in HISTORIES}
    layer |= {name: {} for name in (*MAPS, *OLD_MAPS)} | {name: list[int]() for name in LISTS}
    for cell, clue in puzzle.clues:
        index = canvas.number(cell, CORNER if notation.place is Place.POINT else CENTRE)
        if shape := _SHAPES.get(str(clue[0])):
            layer["symbol"][index] = shape
            continue
        layer["number"][index] = _number(notation, clue)
        if notation.frame == "square":
            layer["symbol"][index] = [1, "square_L", 1]
    for walls, step in zip(puzzle.walls, (canvas.cols + 4, 1), strict=True):
        corners = (canvas.number(cell, CORNER) for cell in grid.cells_of(walls))
        layer["lineE"] |= {f"{corner - step},{corner}": 2 for corner in corners}
    if ornament := notation.ornament(puzzle):
        col, is_on_a_line = divmod(round(2 * ornament.position) - 1, 2)
        place = canvas.number((grid.rows, col), RIGHT_SIDE if is_on_a_line else CENTRE)
        layer["number"][place] = [PIVOT, 1, "1"]
    return layer


def _number(notation: Notation, clue: Clue) -> list[object]:
    first, last = clue[0], clue[-1]
    if isinstance(first, str):
        return [_SIGNS.get(first) or notation.write_clue(clue).upper(), 1, "1"]
    if isinstance(last, str):
        return [f"{clue_text(clue[:1])}_{ARROWS.index(last)}", 1, "2"]
    is_blank = first is None and notation.frame
    is_ringed = notation.frame == "circle" or notation.place is Place.POINT
    text = " " if is_blank else clue_text(clue, "")
    return [text, 6 if is_ringed else 1, "4" if len(clue) > 1 else "1"]


def _only_shading(problem: Problem) -> tuple[int, Text]:
    """The one answer, if that is shading. Otherwise 0, and why."""
    answers: list[int] = []
    if not has_check(problem.genre):
        return 0, Say("formats.no-check.more-than-shading")
    steps = sum(1 for _ in islice(first_two_answers(problem.model, answers), SEARCH_STEPS))
    if steps == SEARCH_STEPS:
        return 0, Say("formats.no-check.too-slow")
    return (answers[0], "") if len(answers) == 1 else (0, Say("formats.no-check.no-single-answer"))


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
