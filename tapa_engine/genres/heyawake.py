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
from tapa_engine.rules.counting.fillings import Limits
from tapa_engine.rules.counting.room_numbers import RoomNumbers
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.crossings import OneBorderAtMost


def apart(grid: Grid, room: Bitboard, shaded: Bitboard) -> Bitboard:
    return room & ~grid.beside(shaded)


def rules(puzzle: Puzzle) -> list[Rule]:
    spans = OneBorderAtMost(puzzle)
    numbers = RoomNumbers(puzzle, apart, Limits(puzzle.grid, 1), [spans])
    return [numbers, spans, *scatter_rules(puzzle, spans, *numbers.fillings)]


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
Spoken for: 6/6/44kkj93u01vu102g22h0g xxxxxx/#xx.../x#xxx./xx#x#x/x#x#xx/xxxxx#
Diagonal chain: 6/6/cccdd50e0s1uh322i0 xxx#x./x#xxx./#x#x../xxx#x./#x#x.x/xxxxx#
Room fillings: 6/6/555ddd01n7c0021h1g12 xxx..x/xxx..x/xxx.x#/.....x/.....x/......
Room in parts: 6/6/222ab9007gvu13h01i ....../....../....../....../....../......
Two at once: 6/6/4cc22as07s7s23g1g11h #x#xx#/xxx#xx/xx#x../x#x.../xx..../#x....
Break the run: 6/6/222ab9007gvu13h01i ....../....../....../....../....../......
One or both: 6/6/ddbbee03u0u0210h01g1g1 ...xx./...xx./....x./....x./...x#x/....xx
Cases and chains: 6/6/222ab9007gvu13h01i xxxxx#/xxxx#x/xx#xxx/..x#x#/..xx#x/.x#xxx
Two together: 6/6/555b8800fovg3g11i01 ....../....../....../....../..xxxx/..xxxx
Long chain: 6/6/222ab9007gvu13h01i ....../.....x/.....x/....x#/..xx#x/....x.
Penalty count: 6/6/55773301g7o2411g1030 .....x/..x..x/.x#xx#/.xx#xx/x#xx#x/#xx#xx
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
