"""Aqre."""

from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.formats.notation import ROOM_NUMBERS
from tapa_engine.genre import Genre
from tapa_engine.genres.families import WALLS
from tapa_engine.guide import Guide
from tapa_engine.making.room_setter import NumberedRoomSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.room_numbers import RoomNumbers
from tapa_engine.rules.runs import ShortRuns
from tapa_engine.rules.way_out import Joined


def rules(puzzle: Puzzle) -> list[Rule]:
    runs = (ShortRuns(puzzle.grid, longest=3, shaded=colour) for colour in (True, False))
    return [RoomNumbers(puzzle, longest={True: 3, False: 3}), *runs, Joined(puzzle)]


class Setter(NumberedRoomSetter):
    clue_percent = 28
    room_size = 4
    zero_percent = 35


GENRE = Genre(
    id="aqre",
    summary="One wall, and never four of a colour in a line.",
    rules_text=(
        "Shade cells to build one wall, joined side to side. 2×2 squares are allowed.",
        "A number is how many cells of its room are shaded. Its own cell may be one of them.",
        "No four cells in a line are all shaded, or all white.",
    ),
    rules=rules,
    notation=replace(ROOM_NUMBERS, refused_flags="b"),
    setter=Setter,
    guide=Guide(
        "aqre/6/6/rq2i9a6r41u226g60215g",
        tips=(
            "Start with rooms that are empty or full.",
            "Three of a colour in a line give the other colour at both ends.",
        ),
    ),
    family=WALLS,
    on_puzz_link=True,
)
