"""Heyawake."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.formats.notation import ROOM_NUMBERS
from tapa_engine.genre import Genre
from tapa_engine.genres.families import SCATTER_RULE, WHITES
from tapa_engine.guide import Guide
from tapa_engine.making.room_setter import NumberedRoomSetter
from tapa_engine.making.scatters import ScatterSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.crossings import OneBorderAtMost
from tapa_engine.rules.room_numbers import RoomNumbers, apart
from tapa_engine.rules.scatter import scatter_rules


def rules(puzzle: Puzzle) -> list[Rule]:
    return [RoomNumbers(puzzle, apart, {True: 1}), OneBorderAtMost(puzzle), *scatter_rules(puzzle)]


class Setter(NumberedRoomSetter, ScatterSetter):
    rectangular = True
    patience = 12
    room_size = 4
    clue_percent = 22
    search_percent = 50
    zero_percent = 34


GENRE = Genre(
    id="heyawake",
    summary="No white run passes through three rooms.",
    rules_text=(
        SCATTER_RULE,
        "A number is how many cells of its room are shaded. Its own cell may be one of them.",
        "A straight run of white cells crosses one border at most.",
    ),
    rules=rules,
    notation=ROOM_NUMBERS,
    setter=Setter,
    guide=Guide(
        "heyawake/6/6/222ab9007gvu13h01i",
        tips=(
            "Some rooms fill in one way only: a 2 in a line of three, a 2 in a corner 2×2, "
            "a 3 in a 2×3 along the edge, a 5 in a 3×3.",
            "Dot the neighbours of each shaded cell, then look for runs that reach a third room.",
        ),
    ),
    family=WHITES,
    on_puzz_link=True,
)
