"""Golem Grad."""

from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.golemgrad.paths import snake_paths
from tapa_engine.genres.golemgrad.recipe import RECIPE
from tapa_engine.genres.golemgrad.snakes import Snakes
from tapa_engine.genres.phrases import ISLANDS, WALL_RULE
from tapa_engine.guide import Guide
from tapa_engine.marking.islands import IslandSizes
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.glyphs import trail
from tapa_engine.notation.notation import MIRROR, Notation, numbers_from
from tapa_engine.notation.number_codecs import HEX
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.islands import stated_size
from tapa_engine.rules.regions.pools import NoPools
from tapa_engine.rules.regions.reaching_islands import ReachingIslands


def rules(puzzle: Puzzle) -> list[Rule]:
    return [
        Givens(puzzle, shaded=puzzle.cells_with("circle")),
        ReachingIslands(puzzle, stated_size, clueless=True),
        NoPools(puzzle),
        Joined(puzzle),
        Snakes(puzzle),
    ]


class SnakesOnAWin(IslandSizes):
    def figures(self, marks: Marks, solved: bool) -> str:
        paths = snake_paths(self.grid, self.given.on, marks.on) if solved else None
        return "".join(trail(path, "on-wall") for path in paths or ()) + super().figures(
            marks, solved
        )


_LESSONS = """
Island complete: 6/6/m0h0903m0l0k50 x....x/....../....../....../#....#/xxxx..
Islands apart: 6/6/0g0j3h30j0h03h0q8 ...#../....../..#.../....../....../..xxx.
Island too large: 6/6/j0g5l0h06i2g0k202g0h x....x/...xxx/..##../.x#.#./..#x#./....#x
Avoid 2×2: 6/6/m0h0903m0l0k50 x....x/....../....../....../####.#/xxxx..
No dead end: 6/6/m0h0903m0l0k50 x....x/....../....../..x.x./####.#/xxxx..
One way out: 6/6/m0h0903m0l0k50 .....x/....../....../....../....../......
Dead end: 6/6/m0h0903m0l0k50 ....../....../....../....../....../......
Way out: 6/6/m0h0903m0l0k50 .....x/....../....../....../....../...x..
Enclosed: 6/6/m0h0903m0l0k50 xx.xx./x...../....../#.x.../....../x.x...
Corner cell: 6/6/g20h2q0j0m0005h x...../###.../#x..../#...../....../......
Room to grow: 6/6/m0h0903m0l0k50 x....x/..#x../..##../#xx.x./####.#/xxxx..
Follow the snakes: 6/6/m0h0903m0l0k50 xxxxxx/..#x../..###./#xx.x./####.#/xxxx..
Island shapes: 6/6/m0h0903m0l0k50 .....x/....../....../....../.....#/...x..
Ways to grow: 6/6/m0h0903m0l0k50 x....x/....../....../....../####.#/xxxx..
Somewhere in the square: 6/6/i0l40g0i00q40g6h ....../....../#...../.x#..#/xx#x../..#.xx
Ways out: 6/6/g0l6h0i0h4i300g5j0j ....../.#..../x...../....../....../......
Ways through: 6/6/g20h2q0j0m0005h x..##./###x#x/#x#.#./#....x/....../......
Two together: 6/6/m0h0903m0l0k50 .....x/....../....../....../.....#/...x..
Sealed: 6/6/h05j40l0k1g0h60i0i ##...x/#x..xx/#xx#.#/####.#/.xx..#/##.xxx
Unreachable: 6/6/m0h0903m0l0k50 xx.xx./x...../....../#.x.../....../x.x...
Bridge: 6/6/m0h0903m0l0k50 ....../....../....../....../....../......
One careful try: 6/6/m0h0903m0l0k50 x....x/....../....../....../.....#/...x..
Long try: 6/6/m0h0903m0l0k50 x....x/....../....../....../#....#/.xxx..
Either way: 6/6/m0h0903m0l0k50 x....x/....../....../....../.....#/...x..
Tries within a try: 6/6/m0h0903m0l0k50 x....x/....../....../....../.....#/...x..
"""

GENRE = Genre(
    id="golemgrad",
    name="Golem Grad",
    rules=rules,
    notation=Notation(
        codec=HEX.spelling({"0": ("circle",)}),
        numbers=numbers_from(1),
        hidden="?",
        symbols={"o": "circle"},
        host=MIRROR,
        file=FileForm({"0": "o"}, has_lines=True),
    ),
    marking=SnakesOnAWin,
    making=Making(RECIPE, (6, 7, 8, 9, 10), oblongs=()),
    guide=Guide(
        summary="A Nurikabe whose wall is made of snakes.",
        rules=(
            f"{WALL_RULE} Circles are part of it.",
            "An island of white cells holds one clue or none. A number is its size, and a ? any "
            "size.",
            "The wall can be cut into snakes: paths with a circle at each end and none between. "
            "Snakes may touch, and you need not draw them.",
        ),
        heading=ISLANDS,
        example="6/6/m0h0903m0l0k50",
        tips=(
            "Only a circle can be a dead end of the wall.",
            "An island need not have a number, so a cell out of all reach may still be white.",
        ),
        lessons=_LESSONS,
    ),
)
