"""Pairs Nurikabe."""

from collections.abc import Sequence
from dataclasses import replace

from tapa_engine.board.puzzle import Clue, stated
from tapa_engine.genre import Making
from tapa_engine.genres import nurikabe
from tapa_engine.genres.nurikabe.couples import couples_recipe
from tapa_engine.genres.phrases import WALL_RULE
from tapa_engine.notation.notation import Notation, numbers_from
from tapa_engine.recipe import Studio


def sizes(first: Clue, second: Clue) -> tuple[int]:
    return (sum(stated(first + second)),)


def _parts(studio: Studio, size: int, old: Sequence[int]) -> Sequence[int]:
    first = next((n for n in old if n < size), 0) or 1 + studio.stream.below(size - 1)
    return first, size - first


RECIPE = couples_recipe(_parts)


_LESSONS = """
Island complete: 6/6/i11h1j4i3m1g2h1g2i1 ....../....../....../....../....../......
Islands apart: 6/6/i11h1j4i3m1g2h1g2i1 ..#..#/...##./....../.....#/....#./....#.
Island too large: 6/6/g1h1i5g2m1i2m2g3g11 ...#.x/...#.#/...###/..xx../.#.###/...#..
Avoid 2×2: 6/6/i11h1j4i3m1g2h1g2i1 ..#..#/...###/....../##...#/.#..#./x.###.
One way out: 6/6/i11h1j4i3m1g2h1g2i1 .##..#/..####/.x#x.#/###x##/.#.x#./x.###.
Way out: 6/6/i11h1j4i3m1g2h1g2i1 ..#..#/...##./....../.....#/.#..#./....#.
Enclosed: 6/6/i11h1j4i3m1g2h1g2i1 ..#..#/...###/....../.#...#/.#..#./....#.
Corner cell: 6/6/13o1g11h3l2g5h1j3g ....../.##.../#..#../.##.##/....../.....x
Out of reach: 6/6/k1g1g1g1g1g1l35g1k2j .####./#.#.#./#.#.##/.#.#../....../......
Room to grow: 6/6/i11h1j4i3m1g2h1g2i1 ..#..#/..####/..#x../##..##/.#.x#./x.###.
Only way to a clue: 6/6/g21g23o1k3h1k1g21h ...#../#.###x/##..#x/#x..#x/.#####/.#..x#
One clue in reach: 6/6/g1h6h1l13h1j31q #.#x.x/#.###x/##..#x/.#..#./.#x..x/####..
Reach the square: 6/6/n11g1l34m1g6i3h ..##../.#..#./..##.x/.....x/....#./......
Spoken for: 6/6/m2g1g71m2i1j11g1h2 ###.../x.#.../.##.../##.#../.#x#../.#.#..
Island shapes: 6/6/i11h1j4i3m1g2h1g2i1 ..#..#/...###/....../##..##/.#.x#./x.###.
Ways to grow: 6/6/5l3m3h1g1i1m6g1g ....../....../#...../.#..../.#..../##....
Whose island?: 6/6/l1g11h2j2k1g6k2h11 .#####/.#..#x/..###./##.x#./..x.##/...#..
Island for a square: 6/6/h1k3g1g2i3i11h2n1g3 ....../...#../..##../.#..#./..##../......
Somewhere in the square: 6/6/l2h1g45h1o1g1i2g1g1 ...###/..#.#./..#.#x/..###x/..#.#x/..#.#.
Ways out: 6/6/j412m12i2p11g2g3 ##.x../.#.##x/x#..#./x.#.#./###.../..#.x.
Two together: 6/6/i11h1j4i3m1g2h1g2i1 ..#..#/...###/....../##..##/.#.x#./x.###.
Sealed: 6/6/i11h11l1k1g5g1k2h1g ###..#/#..###/###.#x/#x#.#./#.###x/#.#x..
Unreachable: 6/6/i11h1j4i3m1g2h1g2i1 ..#..#/...##./....../....../....../......
Bridge: 6/6/i11h1j4i3m1g2h1g2i1 ..#..#/...###/...x../##..##/.#.x#./x.###.
One careful try: 6/6/i11h1j4i3m1g2h1g2i1 ..#..#/..####/...x../##..##/.#.x#./x.###.
Long try: 6/6/i11h1j4i3m1g2h1g2i1 ....../....../....../....../....../......
Either way: 6/6/i11h1j4i3m1g2h1g2i1 ..#..#/...###/....../##..##/.#.x#./x.###.
Tries within a try: 6/6/i11h1j4i3m1g2h1g2i1 ..#..#/...###/....../##..##/.#.x#./x.###.
"""

GENRE = replace(
    nurikabe.GENRE,
    id="nurikabe-pairs",
    name="Pairs Nurikabe",
    rules=lambda puzzle: nurikabe.rules(puzzle, sizes, clues_each=2),
    notation=Notation(numbers=numbers_from(1)),
    base=nurikabe.GENRE,
    making=Making(RECIPE),
    guide=nurikabe.GENRE.guide._replace(
        summary="Each island has two numbers, which add up to its size.",
        rules=(
            WALL_RULE,
            "Each island of white cells holds exactly two numbers, and its size is their sum.",
        ),
        example="6/6/i11h1j4i3m1g2h1g2i1",
        tips=(
            "Numbers that touch are a pair already.",
            "Shade any cell that would join three numbers.",
        ),
        lessons=_LESSONS,
    ),
)
