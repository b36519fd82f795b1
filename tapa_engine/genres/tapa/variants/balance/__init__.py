"""Tapa Balance."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from tapa_engine.board.grid import Bitboard, Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.errors import PuzzleError
from tapa_engine.generator.parts.answers import wall
from tapa_engine.generator.parts.layouts import spread_clues
from tapa_engine.genres.tapa.notation import TapaNotation
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.recipes import weighed
from tapa_engine.genres.tapa.variants.ring_totals import RingTotals, Total
from tapa_engine.notation.codecs import Body
from tapa_engine.notation.glyphs import CELL
from tapa_engine.notation.notation import ORNAMENT_HEIGHT, Ornament
from tapa_engine.notation.number_codecs import read_hex, write_hex
from tapa_engine.recipe import Sketch, Studio
from tapa_engine.rules.feedback import GivesFeedback
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

_STANDING = "The {heavy} of the pivot has {n} shaded, and the {light} can reach only {most}"
BALANCE = Technique("tapa-balance.balance", EASY, order=50)


def sides(grid: Grid, pivot: int) -> tuple[int, int]:
    """The cells left and right of a pivot, which is given in half cells from the left edge."""
    edge = grid.column(0)
    return edge * ((1 << pivot // 2) - 1), edge * ((1 << grid.cols) - (1 << (pivot + 1) // 2))


class Balanced(Rule, GivesFeedback):
    """A deduction's detail is the heavier side and the lighter, each a name and its cells."""

    techniques = (BALANCE,)
    name = "balance"

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.left, self.right = sides(self.grid, puzzle.pivot)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        left = sorted(cell for cell in board.shaded if 2 * cell[1] + 1 < self.puzzle.pivot)
        right = sorted(cell for cell in board.shaded if 2 * cell[1] + 1 > self.puzzle.pivot)
        if len(left) != len(right):
            message = (
                f"The shading is {len(left)} left of the pivot against {len(right)} right of it."
            )
            yield Breach(self.name, message, tuple(left if len(left) > len(right) else right))

    def deducers(self) -> Sequence[Deducer]:
        words = "one side can only just match the other", "one side cannot match the other"
        return self, RingTotals(self.puzzle, Total(self.left, self.right, 0, *words))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        left, right = ("left", self.left), ("right", self.right)
        for pair in ((left, right), (right, left)):
            (_, heavy), (_, light) = pair
            lead = (heavy & on).bit_count() - (light & ~off).bit_count()
            blank = 0 if lead else ~(on | off)
            if lead > 0 or (heavy | light) & blank:
                return [
                    self.decides(
                        BALANCE,
                        shade=light & blank,
                        clear=heavy & blank,
                        basis=heavy & on | light & off,
                        number=(heavy & on).bit_count(),
                        detail=pair,
                    )
                ]
        return []

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        (heavy, _), (light, cells) = found.detail
        return found.said(heavy=heavy, light=light, most=(cells & ~off).bit_count())

    def tally(self, on: Bitboard) -> str:
        return f"Left {(self.left & on).bit_count()} · right {(self.right & on).bit_count()}"


class PivotNotation(TapaNotation):
    def blank(self, genre: str, rows: int, cols: int) -> Puzzle:
        if cols < 2:
            raise PuzzleError("A board with a pivot needs at least two columns.")
        return Puzzle(genre, rows, cols, pivot=cols)

    def decoded(self, blank: Puzzle, body: Body) -> Puzzle:
        return super().decoded(_with_pivot(blank, read_hex(body.take(), body)), body)

    def to_link(self, puzzle: Puzzle) -> str:
        return write_hex(puzzle.pivot) + super().to_link(puzzle)

    def read_extras(self, puzzle: Puzzle, text: str) -> Puzzle:
        stated = re.search(r"(?im)^\W{0,9}pivot\W{1,9}([0-9]{1,3})([.,]50?|[.,]0)?\W*?$", text)
        if not stated:
            raise PuzzleError(
                "The pivot is missing: add a line such as “pivot 4” (after column 4) "
                "or “pivot 3.5” (under the middle of column 4)."
            )
        return _with_pivot(puzzle, 2 * int(stated[1]) + ("5" in (stated[2] or "")))

    def ornament(self, puzzle: Puzzle) -> Ornament:
        x, y, (column, in_middle) = (
            puzzle.pivot * CELL // 2,
            puzzle.rows * CELL,
            divmod(puzzle.pivot, 2),
        )
        drawing = (
            f'<path class="plumb-line" d="M{x} 0v{y}"/>'
            f'<path class="pivot" d="M{x} {y + 1}l11 {ORNAMENT_HEIGHT}h-22z"/>'
        )
        place = f"under column {column + 1}" if in_middle else f"after column {column}"
        return Ornament(drawing, f"Pivot {place}", puzzle.pivot / 2, "pivot")

    def adjustments(self) -> Mapping[str, Callable[[Puzzle], Puzzle]]:
        return {"Pivot left": partial(_moved, by=-1), "Pivot right": partial(_moved, by=1)}

    def write_extras(self, puzzle: Puzzle) -> list[str]:
        return [f"pivot {puzzle.pivot / 2:g}"]


def pivot_places(puzzle: Puzzle) -> range:
    """Under each inner grid line and the middle of each inner column."""
    return range(2, 2 * puzzle.cols - 1)


def _moved(puzzle: Puzzle, by: int) -> Puzzle:
    return replace(puzzle, pivot=puzzle.pivot + by * (puzzle.pivot + by in pivot_places(puzzle)))


def _with_pivot(puzzle: Puzzle, pivot: int) -> Puzzle:
    if pivot not in pivot_places(puzzle):
        raise PuzzleError(
            f"The pivot at {pivot / 2:g} is not under an inner line or column: "
            f"it may lie from 1 to {puzzle.cols - 1}."
        )
    return replace(puzzle, pivot=pivot)


def _imbalance(sketch: Sketch) -> int:
    left, right = sides(sketch.puzzle.grid, sketch.puzzle.pivot)
    return (sketch.answer & left).bit_count() - (sketch.answer & right).bit_count()


def _pivot(studio: Studio, sketch: Sketch) -> Sketch:
    return sketch._replace(puzzle=_moved(sketch.puzzle, studio.stream.choice((-1, 0, 0, 1))))


RECIPE = weighed(_imbalance, _pivot, spread_clues, wall(56))


GENRE = replace(
    variant(
        "tapa-balance", lambda puzzle: [Balanced(puzzle)], RECIPE, example="6/6/624maah5pa9h7ma82"
    ),
    notation=PivotNotation(),
)
