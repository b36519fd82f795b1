"""Aqre."""

from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.aqre.recipe import RECIPE
from tapa_engine.genres.phrases import WALLS
from tapa_engine.guide import Guide
from tapa_engine.notation.notation import PUZZ_LINK, ROOM_NUMBERS
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.counting.fillings import Limits
from tapa_engine.rules.counting.room_numbers import RoomNumbers
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.runs import ShortRuns
from tapa_engine.rules.squeezes import counts_with_one_left, runs_two_short


def rules(puzzle: Puzzle) -> list[Rule]:
    runs = [ShortRuns(puzzle, longest=3, shaded=colour) for colour in (True, False)]
    numbers = RoomNumbers(puzzle, limits=Limits(puzzle.grid, 3, 3), lines=runs)
    wall = Routed(puzzle, runs_two_short(runs[0]), counts_with_one_left(numbers.quotas, True))
    return [numbers, *runs, wall]


_LESSONS = """
Run limit: 6/6/rq2i9a6r41u226g60215g .....x/....../....../....../..###./..##..
Count reached: 6/6/rq2i9a6r41u226g60215g ....../....../....../....../....../......
All needed: 6/6/rq2i9a6r41u226g60215g .....x/....../....../....../....../......
Way out: 6/6/rq2i9a6r41u226g60215g #...#x/#x##x#/....##/....##/.x###x/..##x.
Enclosed: 6/6/rq2i9a6r41u226g60215g #..##x/#x##x#/....##/....##/.x###x/..##x.
Tight fit: 6/6/rq2i9a6r41u226g60215g #....x/#x##../....../....../.x###x/..##..
Spoken for: 6/6/rq2i9a6r41u226g60215g #..##x/#x##x#/....##/....##/.x###x/..##xx
Room fillings: 6/6/rq2i9a6r41u226g60215g ##x##x/#x##x#/##..##/x#..##/.x###x/..##xx
Room in parts: 6/6/gfaa46atm3u337g102441 #.x.../###x.x/xx#..x/###xx./##x###/x###x#
Two at once: 6/6/qthb5a56fjlu1080042212g xx##xx/xxx##x/#...#./##..#./x..#x./##..#.
Somewhere in the line: 6/6/a2krla7uppbq9g2g30h20 ##x###/x###xx/#xx###/#x.x.#/###x.#/xx###x
Ways out: 6/6/rq2i9a6r41u226g60215g ##x##x/#x##x#/##..##/x...##/xx###x/x###xx
Two routes: 6/6/gfaa46atm3u337g102441 #...../##..../xx#..x/###x../##x###/x###x#
Paths out: 6/6/rq2i9a6r41u226g60215g #....x/#.##../....../....../.x###x/..##..
Two together: 6/6/rq2i9a6r41u226g60215g #..##x/#x##x#/....##/....##/.x###x/..##xx
Sealed: 6/6/apuq349ikhvu15135111g0 .x###x/x###x#/##x###/x##x##/xxx##x/xxx#x.
Unreachable: 6/6/rq2i9a6r41u226g60215g #...#x/#x##x#/....##/....##/.x###x/..##x.
Bridge: 6/6/5fbeilpf1t860h2i0141 xxx##./##xx../x###x./##x###/#xxx#./#xxx#.
No way through: 6/6/cpvjfcriiig702011171h xx#xxx/..#xxx/...x../...#../....xx/......
One careful try: 6/6/rq2i9a6r41u226g60215g #..##x/#x##x#/....##/....##/xx###x/x.##xx
Long try: 6/6/sufvsk1scgkn2110442013 ...xxx/...x../...x../....../....../......
Either way: 6/6/rq2i9a6r41u226g60215g .....x/....../....../....../..###./..##..
Tries within a try: 6/6/rq2i9a6r41u226g60215g ....../....../....../....../....../......
"""

GENRE = Genre(
    id="aqre",
    name="Aqre",
    rules=rules,
    notation=replace(ROOM_NUMBERS, refused_flags={"b": "the Borders variant"}, host=PUZZ_LINK),
    making=Making.in_full(RECIPE),
    guide=Guide(
        summary="One wall, and never four of a colour in a line.",
        rules=(
            "Shade cells to build one wall, joined side to side. 2×2 squares are allowed.",
            "A number is how many cells of its room are shaded. Its own cell may be one of them.",
            "No four cells in a line are all shaded, or all white.",
        ),
        heading=WALLS,
        example="6/6/rq2i9a6r41u226g60215g",
        tips=(
            "Start with rooms that are empty or full.",
            "Three of a colour in a line give the other colour at both ends.",
        ),
        lessons=_LESSONS,
    ),
)
