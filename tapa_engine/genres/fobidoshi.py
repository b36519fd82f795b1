"""Fobidoshi."""

from dataclasses import replace

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import noise
from tapa_engine.generator.parts.kinds import clued
from tapa_engine.generator.parts.styles import SCATTERED_CLUES
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.phrases import WALLS
from tapa_engine.guide import Guide
from tapa_engine.marking.shading import DOT, Shading
from tapa_engine.marking.strokes import Tool
from tapa_engine.notation.notation import Notation
from tapa_engine.notation.number_codecs import DIGIT
from tapa_engine.recipe import Aim, Sketch, Studio, Style
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.runs import ShortRuns
from tapa_engine.rules.squeezes import runs_two_short
from tapa_engine.rules.voice import Words


def rules(puzzle: Puzzle) -> list[Rule]:
    givens, runs = Givens(puzzle, shaded=puzzle.cells_with("circle")), ShortRuns(puzzle, longest=3)
    return [givens, runs, Routed(puzzle, runs_two_short(runs))]


class Circles(Shading):
    tools = (Tool("shade", "Circle", "sco1"), DOT)
    look = "circle"
    how = (
        "Choose Circle or Dot, then tap a cell or drag across several. Start on a cell that "
        "already has that mark to rub it out. Dots are your own notes for cells that stay empty."
    )


def _symbol(studio: Studio, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue:
    return ("circle" if answer & studio.grid.bit(*cell) else "cross",)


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


_LESSONS = """
Run limit: 6/6/1a1d22h222c1c1d1a1a ....../#...../###.../....../....../......
Way out: 6/6/1a1d22h222c1c1d1a1a .#.x../#...../###x../..#.../xxx.../xx.#.x
Enclosed: 6/6/1a1d22h222c1c1d1a1a ....../#...../###x../..#.../..x.../.x.#.x
Somewhere in the line: 6/6/1a1d22h222c1c1d1a1a .#.x../#...../###x../....../....../......
Ways out: 6/6/1e2a11b11e1a211a11c1a11a1 .##x../.x..../.....x/x...../#..x.#/.x..x.
Two routes: 6/6/1a1d22h222c1c1d1a1a ....../....../....../....../....../......
Paths out: 6/6/1a1d22h222c1c1d1a1a .#.x../#...../###x../....../....../......
Two together: 6/6/1a1d22h222c1c1d1a1a .#.x../#...../###x../..##x./xxx.##/xx.#.x
Sealed: 8/8/1a1e1a112a2e2a2a1c1c111a1d1c121a1a111a11a1121b
  .#.xx.../.x....../xxx#.x../.x##.x../...x.xxx/x.##x.../#.x...x./.x....##
Unreachable: 8/8/112a2c11b2b22a1a1b1a2c111c1a111a12a111b211e11a1a1a
  ...x..../..#x..../.x.#.xx./....x.../....x.../...x...x/....#xx./...x....
Bridge: 6/6/1a1d22h222c1c1d1a1a ....../#...../###x../..#.../..x.../......
No way through: 6/6/a2e11a21c1b2b2a111a2a1111a1a x.x###/x..#../....#x/....#./....x./...x.#
One careful try: 6/6/1a1d22h222c1c1d1a1a ....../....../....../....../....../......
Long try: 6/6/1a1d22h222c1c1d1a1a ....../....../....../....../....../......
Either way: 6/6/1a1d22h222c1c1d1a1a ....../#...../###x../..#.../..x.../......
Tries within a try: 6/6/1a1d22h222c1c1d1a1a ....../....../....../....../....../......
"""

GENRE = Genre(
    id="fobidoshi",
    name="Fobidoshi",
    rules=rules,
    notation=Notation(
        codec=DIGIT.spelling({"1": ("circle",), "2": ("cross",)}),
        symbols={"o": "circle", "x": "cross"},
        spellings={"1": "o", "2": "x"},
    ),
    marking=Circles,
    words=Words("circled", "empty", "circle", "circles", "circle", "group of circles"),
    making=Making(RECIPE),
    guide=Guide(
        summary="Join up the circles, with never four in a line.",
        rules=(
            "Add circles until all the circles are joined side to side. Crossed cells stay empty.",
            "No four circles follow one another in a row or column.",
        ),
        heading=WALLS,
        example="6/6/1a1d22h222c1c1d1a1a",
        tips=(
            "Dot both ends of every three in a line, and any gap that would join up four.",
            "Then look for a group of circles with only one way out.",
        ),
        lessons=_LESSONS,
    ),
)
