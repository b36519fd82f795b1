"""A Penpa+ link, taken apart. It is a drawing, and says nothing certain of its rules."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Any, NamedTuple

from tapa_engine.board.grid import MAX_SIDE, Bitboard, Cell, grid_of
from tapa_engine.board.puzzle import Marks
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.credits import LONGEST_RULES, credited, tidy, with_rules_text
from tapa_engine.formats.json_text import TooDeepError, parse_json
from tapa_engine.formats.links import percent_decoded, unredirected
from tapa_engine.formats.penpa.canvas import Canvas, View
from tapa_engine.formats.penpa.givens import givens_of
from tapa_engine.formats.penpa.payload import DAMAGED, ESCAPES, expanded, has_check, unpack
from tapa_engine.formats.penpa.signature import plain_name, signed_genre
from tapa_engine.formats.variants import with_other_rules
from tapa_engine.genre import Problem
from tapa_engine.registry import Registry
from tapa_engine.words.say import Say, quoted, sentences

_GREYS, _GREENS = (1, 3, 4, 8), (2,)
_VALUE = re.compile(r"(?:^|[#?&])(?:amp;)?([pa])=([\w+/=%]*)", re.ASCII)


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
    colours: dict[Cell, int]
    """The solver's own, from the answer layer."""

    def own_genre(self, genres: Registry) -> str | None:
        """For a link that was written here."""
        return signed_genre(self.rules, genres)


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except TooDeepError as error:
        raise PuzzleError(sentences(DAMAGED, error.said)) from None
    except PuzzleError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError):
        raise PuzzleError(DAMAGED) from None


def drawing_in(text: str) -> Drawing:
    """The drawing of the first link in a text."""
    values = _first_link(unredirected(text))
    with _damage_reported():
        lines = expanded(unpack(percent_decoded(values["p"]))).split("\n")
        header = [*lines[0].split(","), *[""] * 22]
        if header[0][:1].isdigit():
            raise PuzzleError(Say("formats.penpa-first-format"))
        if header[0] != "square":
            raise PuzzleError(Say("formats.penpa-not-square", grid=quoted(header[0])))
        if header[21] and parse_json(unpack(header[21])).get("url"):
            raise PuzzleError(Say("formats.penpa-background"))
        canvas = _board(Canvas(int(header[2]), int(header[1])), parse_json(lines[5]))
        canvas = canvas._replace(view=_view(*header[4:7]))
        size = canvas.view.size(*canvas.board)
        title, author = (_credit(header[n]) for n in (15, 16))
        rules = re.sub("%2[C-F]", lambda found: ESCAPES[found[0]], header[18])[:LONGEST_RULES]
        rules = rules.replace("&amp;", "&")
        shaded = []
        if values.get("a") and header[20] != "true":
            check = parse_json(unpack(percent_decoded(values["a"])))
            shaded = [canvas.point(int(n))[0] for n in check[0] if str(n).isdecimal()]
        layer = dict(parse_json(lines[3]))
        surfaces = parse_json(lines[4] or "{}").get("surface", {})
        colours = {canvas.point(int(index))[0]: colour for index, colour in surfaces.items()}
        return Drawing(title, author, rules, canvas, size, layer, shaded, colours)


def read_penpa(text: str, genres: Registry, named: str | None) -> tuple[Problem, Marks]:
    drawing = drawing_in(text)
    if not (name := named or drawing.own_genre(genres)):
        titled = drawing.title and Say("formats.penpa-title", title=quoted(drawing.title))
        raise PuzzleError(sentences(Say("formats.penpa-needs-a-genre"), titled))
    genre = genres.find(name)
    with _damage_reported():
        puzzle = givens_of(genre, genre.blank(*drawing.size), drawing.canvas, drawing.layer)
    title = drawing.title
    for name in (genre.name, plain_name(genre)):
        title = "" if title == name else title.removesuffix(f" ({name})")
    problem = credited(Problem(genre, puzzle), title, drawing.author)
    shaded = problem.grid.mask(cell for cell in drawing.shaded if problem.grid.contains(*cell))
    if shaded and has_check(genre) and not _is_answer(problem, shaded):
        problem = with_other_rules(problem)
    rules = "" if drawing.own_genre(genres) else re.sub(r"(?i)<br ?/?>", "\n", drawing.rules)
    return with_rules_text(problem, rules), _marks(problem, drawing.colours)


def _marks(problem: Problem, colours: dict[Cell, int]) -> Marks:
    grid, marking = problem.grid, problem.marking
    if not has_check(problem.genre) or problem.genre.notation.file.shades_the_rest:
        return Marks()
    on, off = (
        grid.mask(cell for cell in colours if colours[cell] in kind and grid.contains(*cell))
        for kind in (_GREYS, _GREENS)
    )
    return Marks(on, off).within(marking.playable)


def _first_link(text: str) -> dict[str, str]:
    """Its puzzle and its answer check. Neither may come from another link."""
    links = (dict(_VALUE.findall(word)) for word in re.split(r"\s|://", text))
    # A blog's own address may have a short `p` too.
    return next((values for values in links if len(values.get("p", "")) > 20), {})


def _credit(field: str) -> str:
    """Penpa+ keeps a title or an author as HTML."""
    return tidy(field.partition(":")[2].replace("%2C", ",").replace("&amp;", "&"))


def _view(degrees: str, across: str, down: str) -> View:
    turns, rest = divmod(int(degrees or 0), 90)
    if rest:
        raise PuzzleError(Say("formats.penpa-tilted", degrees=degrees))
    return View(turns % 4, across == "-1", down == "-1")


def _board(canvas: Canvas, steps: list[int]) -> Canvas:
    if not (0 < min(canvas[:2]) <= max(canvas[:2]) <= 10 * MAX_SIDE):
        raise PuzzleError(DAMAGED)
    cells = {canvas.point(index)[0] for index in accumulate(steps)}
    (top, left), (bottom, right) = min(cells), max(cells)
    grid = grid_of(bottom - top + 1, max(1, right - left + 1))
    if cells != {(top + row, left + col) for row, col in grid.all_cells()}:
        raise PuzzleError(Say("formats.penpa-not-a-rectangle"))
    return canvas._replace(top=top, left=left, board=(grid.rows, grid.cols))


def _is_answer(problem: Problem, shaded: Bitboard) -> bool:
    model, rest = problem.model, problem.marking.playable & ~shaded
    other_way = problem.genre.notation.file.shades_the_rest and model.accepts(rest)
    return other_way or model.accepts(shaded | model.given.on)
