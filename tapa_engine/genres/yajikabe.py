"""Yajikabe."""

from dataclasses import replace

from tapa_engine.board.grid import Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import wall
from tapa_engine.generator.parts.kinds import arrow_at, clued
from tapa_engine.generator.parts.styles import NO_ZEROS, SCATTERED_CLUES
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.phrases import WALL_RULE, WALLS
from tapa_engine.guide import Guide
from tapa_engine.notation.notation import Notation
from tapa_engine.notation.number_codecs import ARROW
from tapa_engine.recipe import Aim
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.counting.arrows import arrow_quotas
from tapa_engine.rules.counting.counts import NeighbouringCounts
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.pools import NoPools
from tapa_engine.rules.squeezes import (
    counts_with_one_left,
    half_pools,
)


def rules(puzzle: Puzzle) -> list[Rule]:
    quotas = arrow_quotas(puzzle)
    wall = Routed(puzzle, half_pools(puzzle.grid), counts_with_one_left(quotas, True))
    return [Givens(puzzle), NeighbouringCounts(puzzle, quotas), NoPools(puzzle), wall]


RECIPE = replace(
    clued(
        wall(58),
        arrow_at,
        aims=(
            Aim(traits.clues, 0, 22, drift=10),
            Aim(traits.zeros, 0, 11),
            Aim(traits.mean_number, 240),
        ),
        styles=(SCATTERED_CLUES, NO_ZEROS),
    ),
    sources=Grid.cross,
)


_LESSONS = """
Avoid 2×2: 6/6/k31c22b44g3112a3113c11a ####../#xxxx./##..../.###../x#..x./.###.x
Count reached: 6/6/k31c22b44g3112a3113c11a ....../....../....../...#../.#..../.###..
All needed: 6/6/k31c22b44g3112a3113c11a ....../....../....../....../....../......
Way out: 6/6/k31c22b44g3112a3113c11a ....../....../....../...#../....../...#..
Enclosed: 6/6/k31c22b44g3112a3113c11a #..#../#xxxx./#...../.#.#../x#..x./.###..
Shared cells: 6/6/a40a23a31f45j31a42a12c42c13 #.x.x./##x.x#/.#####/....../..x.##/......
Ways to count: 6/6/k31c22b44g3112a3113c11a ####../#xxxx./##x.../.###../x#..x./.###.x
Two at once: 6/6/c22a32c40a22f11a11b3311f42d ....x./....x./....../.#.##./....../x.....
Somewhere in the square: 6/6/k31c22b44g3112a3113c11a #..#../#xxxx./#...../.#.#../x#..x./.###..
Ways out: 6/6/a40c23a22f11c13h13c43b13a #.xxx./#.##../##.#../.###../xx#..#/x.##.#
Two routes: 6/6/22b32f3222d332244j32a4343c .##.xx/....../....../....##/....../...###
Paths out: 6/6/b42b33a21b2220e33h13g3333 #x.##./#.##../#.#x../..#.#x/.....x/......
Two together: 6/6/k31c22b44g3112a3113c11a ####../#xxxx./##x.../.###../x#..x./.###.x
Sealed: 6/6/k31c22b44g3112a3113c11a ####x./#xxxx./##x.x./.####x/x#..x./.###.x
Unreachable: 6/6/k31c22b44g3112a3113c11a ....../....../....../...#../....../...#..
Bridge: 6/6/k31c22b44g3112a3113c11a #..#../#xxxx./#...../.#.#../x#..x./.###.x
No way through: 6/6/k31c22b44g3112a3113c11a ####../#xxxx./##x.x./.###../x#..x./.###.x
One careful try: 6/6/k31c22b44g3112a3113c11a ####../#xxxx./##x.x./.###../x#..x./.###.x
Long try: 6/6/k31c22b44g3112a3113c11a ....../....../....../...#../....../...#..
Either way: 6/6/f4321i3111d11a4230e1313a30 ###.../....../x...../....../x...#./xx..x.
Tries within a try: 6/6/f4321i3111d11a4230e1313a30 ###.../....../x...../....../x...#./xx..x.
"""

GENRE = Genre(
    id="yajikabe",
    name="Yajikabe",
    rules=rules,
    notation=Notation(codec=ARROW, numbers=range(4096), arrows=True),
    making=Making(RECIPE),
    guide=Guide(
        summary="Arrows count the wall ahead of them.",
        rules=(
            f"{WALL_RULE} Clue cells stay white.",
            "A number is how many cells are shaded from its arrow to the edge, past any other "
            "clues.",
        ),
        heading=WALLS,
        example="6/6/k31c22b44g3112a3113c11a",
        tips=(
            "Start with arrows that need all of their line, or none of it.",
            "Two arrows along one line tell you how much lies between them.",
        ),
        lessons=_LESSONS,
    ),
)
