"""Nuraf."""

from collections.abc import Sequence

from tapa_engine.board.puzzle import Clue, stated
from tapa_engine.generator.setters.islands import IslandSetter
from tapa_engine.genre import Genre, Making
from tapa_engine.genres import nurikabe
from tapa_engine.genres.phrases import ISLANDS, WALL_RULE
from tapa_engine.guide import Guide
from tapa_engine.marking.islands import IslandSizes
from tapa_engine.notation.notation import Notation, numbers_from


def sizes(first: Clue, second: Clue) -> range:
    smaller, larger = sorted(stated(first + second))
    return range(smaller + 1, larger)


class Setter(IslandSetter):
    smallest_island = 2
    clue_percent = 14

    def numbers(self, size: int, old: Sequence[int]) -> Sequence[int]:
        if len(old) == 2 and size - 3 <= min(old) < size < max(old) <= size + 2:
            return old
        below, above = self.stream.choice(((1, 1), (1, 1), (2, 1), (1, 2)))
        return self.stream.shuffled((max(1, size - below), size + above))


_LESSONS = """
Island complete: 6/6/h41r579n1g37h3g1 ....../....../....../....../....../......
Islands apart: 6/6/h41r579n1g37h3g1 ....../....../...x../...###/..#.#./..#.#.
Island too large: 6/6/24g4g1p4k6h31m13 ..#.../..#.../#x..../###.../#..###/.###..
Avoid 2×2: 6/6/h41r579n1g37h3g1 ....#x/.####x/.#xx../.#####/..#.#./..#.#.
One way out: 6/6/h41r579n1g37h3g1 ....#./.####x/.#xx../..####/..#.#./..#.#.
Way out: 6/6/h41r579n1g37h3g1 ....../....../....../...#.#/..#.#./..#.#.
Enclosed: 6/6/h41r579n1g37h3g1 ....#x/.####x/.#xx../.#####/.x#.#./..#.#.
Out of reach: 6/6/j35g1k3i3m3g2i5g4g5 .##x../#.#x##/#.###./.##x#x/..#.#x/..#.#.
Room to grow: 6/6/h41r579n1g37h3g1 ....../....../....../...###/..#.#./..#.#.
Only way to a clue: 6/6/j35g1k3i3m3g2i5g4g5 .#..../#.#x##/#.###./.##x#x/..#.#x/..#.#.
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
    making=Making(Setter),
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
