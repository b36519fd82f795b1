"""Sukoro."""

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Marks, Puzzle
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.formats.number_layers import DIGIT
from tapa_engine.genre import Genre
from tapa_engine.genres.families import FILLED, MORE
from tapa_engine.guide import Guide
from tapa_engine.making.choice_setter import ChoiceSetter
from tapa_engine.marking.strokes import Tool
from tapa_engine.marking.symbols import EMPTY, NOTE, Palette
from tapa_engine.rules.base import Rule
from tapa_engine.rules.neighbour_counts import NeighbourCounts
from tapa_engine.rules.way_out import Joined


def rules(puzzle: Puzzle) -> list[Rule]:
    return [NeighbourCounts(puzzle), Joined(puzzle)]


class Digits(Palette):
    rule_type = NeighbourCounts
    signs = "1234"
    tools = (*(Tool(f"digit-{digit}", digit, digit) for digit in "1234"), NOTE, EMPTY)


class Setter(ChoiceSetter):
    clue_percent = 30
    shade_percent = 66
    flip_percent = 5

    def first_marks(self, layout: int) -> Marks:
        """A filled cell near each corner, or the search would settle for a small group."""
        grid = self.grid
        corners = (grid.bit(row, col) for row in (0, grid.rows - 1) for col in (0, grid.cols - 1))
        return Marks(sum(self.chance.bit(grid.around(corner)) for corner in corners))

    def clue_at(self, answer: int, cell: Cell, old: Clue | None) -> Clue | None:
        bit = self.grid.bit(*cell)
        return ((answer & self.grid.beside(bit)).bit_count(),) if answer & bit else None


GENRE = Genre(
    id="sukoro",
    summary="Each number counts the numbers beside it.",
    rules_text=(
        "Write a number from 1 to 4 in some cells. All the numbers are joined side to side.",
        "Each number, given or written, is how many of the four cells beside it have a number.",
        "Equal numbers never share a side.",
    ),
    rules=rules,
    notation=ClueNotation(layer=DIGIT, numbers=range(1, 5), hidden="?"),
    setter=Setter,
    marking=Digits,
    terms=FILLED,
    guide=Guide(
        "sukoro/6/6/d2a3a3g1d1b13g1a1",
        tips=(
            "Start with a 4, a 3 on an edge, or a 2 in a corner, and note its neighbours.",
            "A filled cell beside a 2 is not a 2, so it needs one neighbour, or three or more.",
        ),
    ),
    family=MORE,
    rarely_hard=True,
    on_puzz_link=True,
)
