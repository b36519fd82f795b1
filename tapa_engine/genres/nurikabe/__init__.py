"""Nurikabe."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.islands import island_recipe
from tapa_engine.generator.parts.styles import NO_ONES, ONE_REPEATED_NUMBER
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.nurikabe.owners import OwnedIslands
from tapa_engine.genres.phrases import ISLANDS, WALL_RULE
from tapa_engine.guide import Guide
from tapa_engine.marking.islands import IslandSizes
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.notation import PUZZ_LINK, Notation, numbers_from
from tapa_engine.recipe import Aim, Style
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.islands import Sizes, stated_size
from tapa_engine.rules.regions.pools import NoPools
from tapa_engine.rules.regions.reaching_islands import ReachingIslands


def rules(puzzle: Puzzle, sizes: Sizes = stated_size, clues_each: int = 1) -> list[Rule]:
    kind = OwnedIslands if clues_each == 1 else ReachingIslands
    islands = kind(puzzle, sizes, clues_each=clues_each, pools_banned=True)
    return [Givens(puzzle), islands, NoPools(puzzle), Joined(puzzle)]


RECIPE = island_recipe(
    aims=(
        Aim(traits.clues, 0, 12, drift=9),
        Aim(traits.ones, 0, 25, firm=True),
        Aim(traits.largest_number, 0, 9, firm=True),
    ),
    styles=(
        Style("few large islands", [Aim(traits.mean_number, 370, firm=True)], easiest=MEDIUM),
        NO_ONES,
        ONE_REPEATED_NUMBER,
        Style(
            "one great island",
            [Aim(traits.largest_number, 9, 12, firm=True)],
        ),
    ),
)

_LESSONS = """
Island complete: 6/6/j2g2o4g1g2s6g ....../....../....../....../....../......
Islands apart: 6/6/j2g2o4g1g2s6g ....../....../#...../.#..../#...../......
Island too large: 6/6/j2g2o4g1g2s6g .##.../....##/##..../.#..../##..../.xx...
Avoid 2×2: 6/6/j2g2o4g1g2s6g .##.../..####/##.#../.#..../###.../.xxx..
One way out: 6/6/j2g2o4g1g2s6g ###x.#/.x####/##x#.x/.#.#.x/####.#/.xxx..
Way out: 6/6/j2g2o4g1g2s6g ....../....#./#...../.#..../#...../......
Enclosed: 6/6/h5i2s4h1m5g2h x#.xx./.####x/##xx##/x#.x#./xx####/x.#.x#
Corner cell: 6/6/j2g2o4g1g2s6g ....../....#./##..../.#..../#...../......
Out of reach: 6/6/j2g2o4g1g2s6g ....../....#./##..../.#..../#...../......
Room to grow: 6/6/j2g2o4g1g2s6g ###x.#/.x####/##x#.x/.#.#../####../.xxx..
Only way to a clue: 6/6/h2l2i1l2h2g4p #x.###/###.x#/#.####/##.x#./..###x/...x##
One clue in reach: 6/6/h1h2p3i3i4q ##.#../x##.#./x...../....../....x#/...###
Reach the square: 6/6/j2g2o4g1g2s6g .##.../....#./##..../.#..../#...../......
Spoken for: 6/6/v2g2p1i9h .....#/.....#/..x#../.#x..#/....#./....##
Island shapes: 6/6/j2g2o4g1g2s6g ###x.#/.x####/##x#../.#.#../###.../.xxx..
Ways to grow: 6/6/j2g2o4g1g2s6g ....../....../....../....../....../......
Whose island?: 6/6/h2h2n1g2g2p7l #x.#x./######/x#.#../.##..#/##x.../.xx...
Island for a square: 6/6/v2g2p1i9h ..####/.xx#x#/.#x#.#/.#x.##/.#..#./....##
Somewhere in the square: 6/6/j2g2o4g1g2s6g ###x.#/.x####/##x#../.#.#../####../.xxx..
Ways out: 6/6/m2m4g1m4p ##.x.#/#.#x.#/#x#.#./######/#.xxx#/######
Two together: 6/6/j2g2o4g1g2s6g .##.../....#./##..../.#..../#...../......
Sealed: 6/6/h5i2s4h1m5g2h x#.xx./.####x/##xx##/x#.x#./xx####/x.#.x#
Unreachable: 6/6/n1h6p2i2i5k ###xx./x#.#../x###.x/x#x.../x#..../......
Bridge: 6/6/4n2i2o5n2i .xx##./x##.../#.#.../#x#.../###.../#x.#..
One careful try: 6/6/j2g2o4g1g2s6g .##.../....##/##..../.#..../#...../......
Long try: 6/6/j2g2o4g1g2s6g ....../....../....../....../....../......
Either way: 6/6/j2g2o4g1g2s6g ###x.#/.x####/##x#../.#.#../###.../.xxx..
Tries within a try: 6/6/j2g2o4g1g2s6g .##.../....##/##..../.#..../#...../......
"""

GENRE = Genre(
    id="nurikabe",
    name="Nurikabe",
    rules=rules,
    notation=Notation(
        numbers=numbers_from(1), hidden="?", host=PUZZ_LINK, file=FileForm(one_grid=True)
    ),
    marking=IslandSizes,
    making=Making.in_full(RECIPE),
    guide=Guide(
        summary="Each number is an island of that size in one connected sea.",
        rules=(
            WALL_RULE,
            "Each island of white cells holds exactly one clue, which is its size. A ? is any "
            "size.",
        ),
        heading=ISLANDS,
        example="6/6/j2g2o4g1g2s6g",
        tips=(
            "Shade round every 1, and between clues that are diagonal or one cell apart.",
            "Dot each cell that you know belongs to an island.",
            "When nothing else moves, look for cells that no island can reach.",
        ),
        lessons=_LESSONS,
    ),
)
