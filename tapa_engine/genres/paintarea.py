"""Paint Area."""

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.formats.number_layers import DIGIT
from tapa_engine.genre import Genre
from tapa_engine.genres.families import WALLS
from tapa_engine.guide import Guide
from tapa_engine.making.painting_setter import PaintingSetter
from tapa_engine.marking.whole_rooms import RoomShading
from tapa_engine.rules.base import Rule
from tapa_engine.rules.count import Counts, clue_quotas
from tapa_engine.rules.one_colour_rooms import OneColourRooms
from tapa_engine.rules.pool import NoPools
from tapa_engine.rules.way_out import Joined


def rules(puzzle: Puzzle) -> list[Rule]:
    grid = puzzle.grid
    return [
        OneColourRooms(puzzle),
        Counts(grid, clue_quotas(puzzle, lambda clue, number: (grid.beside(clue), number))),
        *(NoPools(grid, shaded=colour) for colour in (True, False)),
        Joined(puzzle),
    ]


class Setter(PaintingSetter):
    clue_percent = 20
    shade_percent = 60

    def clue_at(self, answer: int, cell: Cell, old: Clue | None) -> Clue:
        return ((answer & self.grid.beside(self.grid.bit(*cell))).bit_count(),)


GENRE = Genre(
    id="paintarea",
    summary="Paint whole rooms into one wall.",
    rules_text=(
        "Shade whole rooms to build one wall, joined side to side.",
        "No 2×2 square is all shaded, or all white.",
        "A number is how many of the four cells beside it are shaded. It may be shaded itself.",
    ),
    rules=rules,
    notation=ClueNotation(layer=DIGIT, numbers=range(5), hidden="?", rooms=True),
    setter=Setter,
    marking=RoomShading,
    guide=Guide(
        "paintarea/6/6/uvtvvib6ntsqb2d2a2j3j1a3b",
        tips=(
            "Start with a 0 or a 4, or a number that needs all of its neighbours.",
            "A room that fills three cells of a 2×2 square has the opposite colour to the fourth.",
        ),
    ),
    family=WALLS,
    on_puzz_link=True,
)
