"""Heyablock."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.formats.notation import ROOM_NUMBERS
from tapa_engine.genre import Genre
from tapa_engine.genres.families import WHITES
from tapa_engine.guide import Guide
from tapa_engine.making.room_setter import NumberedRoomSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.blocks import BlocksApart, NoEmptyRooms, OneBlockPerRoom
from tapa_engine.rules.crossings import OneBorderAtMost
from tapa_engine.rules.room_numbers import RoomNumbers, in_one_block
from tapa_engine.rules.way_out import Joined


def rules(puzzle: Puzzle) -> list[Rule]:
    return [
        RoomNumbers(puzzle, in_one_block),
        NoEmptyRooms(puzzle),
        BlocksApart(puzzle),
        OneBlockPerRoom(puzzle),
        OneBorderAtMost(puzzle),
        Joined(puzzle, shaded=False),
    ]


class Setter(NumberedRoomSetter):
    clue_percent = 16
    shade_percent = 40
    room_size = 6
    search_percent = 50


GENRE = Genre(
    id="heyablock",
    summary="One block in each room, and no white run through three.",
    rules_text=(
        "In each room, shade one block of cells that are joined side to side. A number is its "
        "size; a 0 leaves the room empty.",
        "Blocks never touch across a border, and the white cells stay in one piece.",
        "A straight run of white cells crosses one border at most.",
    ),
    rules=rules,
    notation=ROOM_NUMBERS,
    setter=Setter,
    guide=Guide(
        "heyablock/6/6/h4j4sgf7kl0841g3g",
        tips=(
            "Start with rooms that their block nearly fills.",
            "Dot every cell across the border from a shaded one.",
        ),
    ),
    family=WHITES,
    on_puzz_link=True,
)
