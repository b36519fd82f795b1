"""Fobidoshi."""

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.formats.number_layers import DIGIT
from tapa_engine.genre import Draft, Genre
from tapa_engine.genres.families import WALLS
from tapa_engine.guide import Guide
from tapa_engine.making.clue_setter import ClueSetter
from tapa_engine.marking.shading import DOT, Shading
from tapa_engine.marking.strokes import Tool
from tapa_engine.rules.base import Rule
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.runs import ShortRuns
from tapa_engine.rules.way_out import Joined


def rules(puzzle: Puzzle) -> list[Rule]:
    givens = Givens(puzzle, shaded=puzzle.cells_with("circle"))
    return [givens, ShortRuns(puzzle.grid, longest=3), Joined(puzzle)]


class Circles(Shading):
    tools = (Tool("shade", "Circle", "sco1"), DOT)
    look = "circle"
    how = (
        "Choose Circle or Dot, then tap a cell or drag across several. Start on a cell that "
        "already has that mark to rub it out. Dots are your own notes for cells that stay empty."
    )


class Setter(ClueSetter):
    open_clues = False
    clue_percent = 50
    shade_percent = 75

    def clue_at(self, answer: int, cell: Cell, old: Clue | None) -> Clue:
        return ("circle" if answer & self.grid.bit(*cell) else "cross",)

    def shortfalls(self, draft: Draft) -> list[int]:
        return [(draft.layout & ~draft.answer).bit_count() - self.share(14)]


GENRE = Genre(
    id="fobidoshi",
    summary="Join up the circles, with never four in a line.",
    rules_text=(
        "Add circles until all the circles are joined side to side. Crossed cells stay empty.",
        "No four circles follow one another in a row or column.",
    ),
    rules=rules,
    notation=ClueNotation(
        layer=DIGIT.spelling({"1": ("circle",), "2": ("cross",)}),
        symbols={"o": "circle", "x": "cross"},
        spellings={"1": "o", "2": "x"},
    ),
    setter=Setter,
    marking=Circles,
    terms={
        "stay shaded": "stay a circle",
        "shaded": "circled",
        "white": "empty",
        "shading": "circling",
        "wall": "group of circles",
    },
    guide=Guide(
        "fobidoshi/6/6/1a1d22h222c1c1d1a1a",
        tips=(
            "Dot both ends of every three in a line, and any gap that would join up four.",
            "Then look for a group of circles with only one way out.",
        ),
    ),
    family=WALLS,
)
