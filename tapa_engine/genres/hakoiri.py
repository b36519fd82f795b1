"""Hakoiri."""

from collections.abc import Iterable

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.formats.number_layers import DIGIT
from tapa_engine.genre import Draft, Genre
from tapa_engine.genres.families import FILLED, MORE
from tapa_engine.guide import Guide
from tapa_engine.making.choice_setter import ChoiceSetter
from tapa_engine.making.room_setter import RoomSetter
from tapa_engine.marking.strokes import Tool
from tapa_engine.marking.symbols import EMPTY, NOTE, Palette
from tapa_engine.rules.base import Rule
from tapa_engine.rules.three_symbols import ThreeSymbols
from tapa_engine.rules.way_out import Joined


def rules(puzzle: Puzzle) -> list[Rule]:
    return [ThreeSymbols(puzzle), Joined(puzzle)]


class Shapes(Palette):
    rule_type = ThreeSymbols
    signs = "cst"
    tools = (
        *(Tool("circle", "Circle", "c1"), Tool("square", "Square", "s2")),
        *(Tool("triangle", "Triangle", "t3"), NOTE, EMPTY),
    )


class Setter(ChoiceSetter, RoomSetter):
    clue_percent = 30
    shade_percent = 60
    reshape_percent = 8
    flip_percent = 0

    def clue_at(self, answer: int, cell: Cell, old: Clue | None) -> Clue | None:
        bit = self.grid.bit(*cell)
        layers = zip(ThreeSymbols.symbols, self.grid.layers_of(answer)[1:], strict=False)
        return next(((symbol,) for symbol, cells in layers if cells & bit), None)

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        return ()


GENRE = Genre(
    id="hakoiri",
    summary="One circle, one square and one triangle in each room.",
    rules_text=(
        "Put one circle, one square and one triangle in each room.",
        "Equal symbols never meet, at a side or at a corner.",
        "All the cells with symbols are joined side to side.",
    ),
    rules=rules,
    notation=ClueNotation(
        layer=DIGIT.spelling({"1": ("circle",), "2": ("triangle",), "3": ("square",)}),
        symbols=dict(zip("cst", map(str, ThreeSymbols.symbols), strict=True)),
        rooms=True,
    ),
    setter=Setter,
    marking=Shapes,
    terms=FILLED,
    guide=Guide(
        "hakoiri/6/6/4fi9d2qmi8tla2b21d3g2f3c22c13",
        tips=(
            "Take one symbol and one room at a time: where can it go without meeting its like?",
            "Use Note for a cell that must be filled to join the others.",
        ),
    ),
    family=MORE,
    on_puzz_link=True,
)
