"""Heyablock."""

from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import noise
from tapa_engine.generator.parts.floor_plans import blobs, move_border, paint_room
from tapa_engine.generator.parts.kinds import numbered_rooms
from tapa_engine.generator.parts.styles import NO_ZEROS, low_numbers
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import WHITES
from tapa_engine.genres.heyablock.blocks import (
    BlocksApart,
    NoEmptyRooms,
    OneBlockPerRoom,
    in_one_block,
)
from tapa_engine.notation.notation import PUZZ_LINK, ROOM_NUMBERS
from tapa_engine.recipe import Aim
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.counting.room_numbers import RoomNumbers
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.crossings import OneBorderAtMost


def rules(puzzle: Puzzle) -> list[Rule]:
    spans = OneBorderAtMost(puzzle)
    return [
        RoomNumbers(puzzle, growth=in_one_block, lines=[spans]),
        NoEmptyRooms(puzzle),
        BlocksApart(puzzle),
        OneBlockPerRoom(puzzle),
        spans,
        Routed(puzzle, shaded=False),
    ]


RECIPE = numbered_rooms(
    (blobs, noise(40)),
    move_border,
    paint_room,
    aims=(
        Aim(traits.rooms, 10, 17, drift=4),
        Aim(traits.clues, 0, 12, drift=6),
        Aim(traits.shading, 30),
        Aim(traits.zeros, 0, 20),
        Aim(traits.rooms_up_to(1), 0, 14),
    ),
    styles=(NO_ZEROS, low_numbers(3)),
)


GENRE = Genre(
    id="heyablock",
    rules=rules,
    notation=replace(ROOM_NUMBERS, host=PUZZ_LINK),
    making=Making(RECIPE, ratings=(2.1, 2.5)),
    heading=WHITES,
    example="6/6/h4j4sgf7kl0841g3g",
)
