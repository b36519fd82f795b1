"""Nuraf."""

from collections.abc import Sequence

from tapa_engine.board.puzzle import Clue, stated
from tapa_engine.genre import Genre, Making
from tapa_engine.genres import nurikabe
from tapa_engine.genres.nurikabe.couples import couples_recipe
from tapa_engine.genres.phrases import ISLANDS, WALL_RULE
from tapa_engine.guide import Guide
from tapa_engine.marking.islands import IslandSizes
from tapa_engine.notation.notation import Notation, numbers_from
from tapa_engine.recipe import Studio


def sizes(first: Clue, second: Clue) -> range:
    smaller, larger = sorted(stated(first + second))
    return range(smaller + 1, larger)


def _bounds(studio: Studio, size: int, old: Sequence[int]) -> Sequence[int]:
    below, above = studio.stream.choice(((1, 1), (1, 1), (2, 1), (1, 2)))
    smaller = next((n for n in old if size - 3 <= n < size), max(1, size - below))
    larger = next((n for n in old if size < n <= size + 2), size + above)
    return (smaller, larger) if old else studio.stream.shuffled((smaller, larger))


RECIPE = couples_recipe(_bounds)


_LESSONS = """
Island complete: 6/6/h41r579n1g37h3g1 ....../....../....../....../....../......
Islands apart: 6/6/h41r579n1g37h3g1 ....../....../...x../...###/..#.#./..#.#.
Island too large: 6/6/24g4g1p4k6h31m13 ..#.../..#.../#x..../###.../#..###/.###..
Avoid 2×2: 6/6/h41r579n1g37h3g1 ....#x/.####x/.#xx../.#####/..#.#./..#.#.
One way out: 6/6/h41r579n1g37h3g1 ....#./.####x/.#xx../..####/..#.#./..#.#.
Way out: 6/6/h41r579n1g37h3g1 ....../....../....../...#.#/..#.#./..#.#.
Enclosed: 6/6/h41r579n1g37h3g1 ....#x/.####x/.#xx../.#####/.x#.#./..#.#.
Corner cell: 6/6/j4g13h2m8q6g5h3 ###.../..#.../###.../.xxx../x#####/.#.xx.
Out of reach: 6/6/j35g1k3i3m3g2i5g4g5 .##x../#.#x##/#.###./.##x#x/..#.#x/..#.#.
Room to grow: 6/6/h41r579n1g37h3g1 ....../....../....../...###/..#.#./..#.#.
Only way to a clue: 6/6/j35g1k3i3m3g2i5g4g5 .#..../#.#x##/#.###./.##x#x/..#.#x/..#.#.
One clue in reach: 6/6/h1k3g5k2t97g31 .#.#.#/x#.#../x##.../....../...###/...#..
Reach the square: 6/6/41g3k5h3j46i2m8g5i ..#.xx/###.##/...##./...#.x/##..##/.x....
Spoken for: 6/6/3k5h1g6i3n3h1h1h4g4 ...###/..#.#./.x#.#x/#####x/.#x.#x/.##.#.
Island shapes: 6/6/h41r579n1g37h3g1 ....../..##../...x../..####/..#.#./..#.#.
Ways to grow: 6/6/8g3h5i5g3r6g7l5h ....../....#./.....x/x...../.#..../......
Whose island?: 6/6/l4h4h2i2l3i8g1gaj ######/.x#.x#/.###.#/#.x##./....#./....##
Island for a square: 6/6/g42m13mag13g8q ...###/##.#../...###/..#..#/...##./xxx...
Somewhere in the square: 8/8/h6i4g5n3g1g13j3j1g5h6g43o2j6k3h
  x#.xxx.#/.#######/x.#.#..#/###.###./.#.##.../.#x#xx#./#x.#..../####....
Ways out: 6/6/h41r579n1g37h3g1 ....#x/x####x/x#xx../..####/x.#.#./..#.#.
Two together: 6/6/h41r579n1g37h3g1 ....../.####x/..xx../..####/..#.#./..#.#.
Sealed: 6/6/7g1g2i3h5j6i4i5o31 .#.#../x#.##./x###.#/x#.xx#/.#x###/x###..
Unreachable: 6/6/h41r579n1g37h3g1 ....#x/.####x/.#xx../.#####/.x#.#./..#.#.
Bridge: 6/6/h41r579n1g37h3g1 ....../...#../...x../..####/..#.#./..#.#.
One careful try: 6/6/h41r579n1g37h3g1 ....../..##../...x../..####/..#.#./..#.#.
Long try: 6/6/h41r579n1g37h3g1 ....../....../....../...#.#/..#.#./..#.#.
Either way: 6/6/h41r579n1g37h3g1 ....../...#../...x../..####/..#.#./..#.#.
Tries within a try: 6/6/h41r579n1g37h3g1 ....../...#../...x../..####/..#.#./..#.#.
"""

GENRE = Genre(
    id="nuraf",
    name="Nuraf",
    rules=lambda puzzle: nurikabe.rules(puzzle, sizes, clues_each=2),
    notation=Notation(numbers=numbers_from(1)),
    marking=IslandSizes,
    making=Making(RECIPE),
    guide=Guide(
        summary="Each island's size lies between its two numbers.",
        rules=(
            WALL_RULE,
            "Each island of white cells holds exactly two numbers. Its size is more than the "
            "smaller and less than the larger.",
        ),
        heading=ISLANDS,
        example="6/6/h41r579n1g37h3g1",
        tips=(
            "Numbers that differ by less than 2 never share an island: shade between them.",
            "Numbers that differ by exactly 2 fix their island's size.",
        ),
        lessons=_LESSONS,
    ),
)
