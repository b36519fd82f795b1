"""Fobidoshi."""

from dataclasses import replace

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.difficulty import HARD, MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import noise
from tapa_engine.generator.parts.kinds import clued, set_forwards
from tapa_engine.generator.parts.styles import SCATTERED_CLUES
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import WALLS
from tapa_engine.marking.shading import DOT, Shading
from tapa_engine.marking.strokes import Tool
from tapa_engine.notation.notation import Notation
from tapa_engine.notation.number_codecs import DIGIT
from tapa_engine.recipe import Aim, Context, Sketch, Style
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.runs import ShortRuns
from tapa_engine.rules.squeezes import runs_two_short
from tapa_engine.words.say import Say


def rules(puzzle: Puzzle) -> list[Rule]:
    givens = Givens(puzzle, shaded=puzzle.cells_with("circle"))
    runs = ShortRuns(puzzle, longest=3)
    return [givens, runs, Routed(puzzle, runs_two_short(runs))]


class Circles(Shading):
    """Shading that is drawn as circles."""

    tools = (Tool("shade", Say("fobidoshi.circle-tool"), "sco1"), DOT)
    look = "circle"
    how = Say("fobidoshi.how")


def _symbol(context: Context, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue:
    return ("circle" if answer & context.grid.bit(*cell) else "cross",)


def _crosses(sketch: Sketch) -> Count:
    return (sketch.layout & ~sketch.answer).bit_count(), traits.clues(sketch)[1]


RECIPE = replace(
    clued(
        noise(75),
        _symbol,
        aims=(Aim(traits.clues, 0, 36, drift=18), Aim(traits.shading, 56), Aim(_crosses, 0, 14)),
        styles=(SCATTERED_CLUES, Style("few crosses", [Aim(_crosses, 0, 7, firm=True)])),
    ),
    clues_are_white=False,
)


GENRE = Genre(
    id="fobidoshi",
    rules=rules,
    notation=Notation(
        codec=DIGIT.spelling({"1": ("circle",), "2": ("cross",)}),
        symbols={"o": "circle", "x": "cross"},
        spellings={"1": "o", "2": "x"},
    ),
    marking=Circles,
    making=Making(set_forwards(RECIPE, MEDIUM, HARD), ratings=(1.5, 2.0)),
    heading=WALLS,
    example="6/6/1a1d22h222c1c1d1a1a",
)
