"""Heyawake."""

from dataclasses import replace

from tapa_engine.board.grid import Bitboard, Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.generator.setters.rooms import NumberedRoomSetter
from tapa_engine.generator.setters.scatters import ScatterSetter
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.phrases import SCATTER_RULE, WHITES
from tapa_engine.guide import Guide
from tapa_engine.notation.notation import PUZZ_LINK, ROOM_NUMBERS
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.counting.room_numbers import RoomNumbers
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.crossings import OneBorderAtMost


def apart(grid: Grid, room: Bitboard, shaded: Bitboard) -> Bitboard:
    return room & ~grid.beside(shaded)


def rules(puzzle: Puzzle) -> list[Rule]:
    return [RoomNumbers(puzzle, apart, {True: 1}), OneBorderAtMost(puzzle), *scatter_rules(puzzle)]


class Setter(NumberedRoomSetter, ScatterSetter):
    rectangular = True
    patience = 12
    room_size = 4
    clue_percent = 22
    search_percent = 50
    zero_percent = 34


_LESSONS = """
No touching: 6/6/222ab9007gvu13h01i ....../....../....../....../..xx#./......
Two borders: 6/6/222ab9007gvu13h01i ....../.....x/.....x/....x#/..xx#x/...xx.
Count reached: 6/6/222ab9007gvu13h01i ....../....../....../....../....../......
All needed: 6/6/222ab9007gvu13h01i ....../....../....../....../..xx../......
Room pattern: 6/6/222ab9007gvu13h01i ....../....../....../....x./..xx#x/....x.
Shut in: 6/6/222ab9007gvu13h01i ....../.....x/.....x/....x#/..xx#x/....x.
Tight fit: 6/6/222ab9007gvu13h01i xxxx../xxxx.x/xx#xxx/..x#x#/..xx#x/.x#xx.
Diagonal chain: 6/6/cccdd50e0s1uh322i0 xxx#x./x#xxx./#x#x../xxx#x./#x#x.x/xxxxx#
Ways to count: 6/6/33aaa60fpg7s1j21g10 xxxx../xxx#xx/...x../....../.....x/...x..
Clue patterns: 6/6/66733a00vg1v2i231h xx#xxx/xxxx#x/xx#xx#/..x#xx/x..xx#/....xx
Break the run: 6/6/222ab9007gvu13h01i ....../....../....../....../....../......
Two together: 6/6/555b8800fovg3g11i01 ....../....../....../....../..xxxx/..xxxx
Long chain: 6/6/222ab9007gvu13h01i ....../.....x/.....x/....x#/..xx#x/....x.
One careful try: 6/6/222ab9007gvu13h01i xxxxx#/xxxx#x/xx#xxx/..x#x#/..xx#x/.x#xxx
Long try: 6/6/222ab9007gvu13h01i ....../....../....../....../....../......
Either way: 6/6/bbbaee038fo032h0g2111 .x..x./x...../..xx../..xx../....../......
Tries within a try: 6/6/222ab9007gvu13h01i xxxxx#/xxxx#x/xx#xxx/..x#x#/..xx#x/.x#xxx
"""

GENRE = Genre(
    id="heyawake",
    name="Heyawake",
    rules=rules,
    notation=replace(ROOM_NUMBERS, host=PUZZ_LINK),
    making=Making(Setter),
    guide=Guide(
        summary="No white run passes through three rooms.",
        rules=(
            SCATTER_RULE,
            "A number is how many cells of its room are shaded. Its own cell may be one of them.",
            "A straight run of white cells crosses one border at most.",
        ),
        heading=WHITES,
        example="6/6/222ab9007gvu13h01i",
        tips=(
            "Some rooms fill in one way only: a 2 in a line of three, a 2 in a corner 2×2, "
            "a 3 in a 2×3 along the edge, a 5 in a 3×3.",
            "Dot the neighbours of each shaded cell, then look for runs that reach a third room.",
        ),
        lessons=_LESSONS,
    ),
)
