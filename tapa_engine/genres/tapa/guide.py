"""Tapa's rules, example, tips and lessons."""

from tapa_engine.genres.phrases import TAPA
from tapa_engine.guide import Guide

_LESSONS = """
Zero: 6/6/n0g5ha7naah7g6n ....../....../....../....../....../......
Saturated: 6/6/g4h5m5gabafga8m6h4m ....../....../....../....../....../......
Ring agree: 6/6/l1g3malkagga8g7o ....../....../....../....../....../......
Avoid 2×2: 6/6/0na8aaha8n7h55n2 .x..../xx...#/....../#..#../#..##./#..#..
Shared cells: 6/6/ga9m7m41ma7m3g #.#.../.#..#./....#./....#./....#./......
Sealed: 6/6/j4oa8h34ha8o3j ####.x/#xx###/##.x#./.#x.xx/x###x./x.#x..
Unreachable: 6/6/l1g3malkagga8g7o .xx#../.x.#x#/.xx#.#/..##.#/...##x/..##x.
Bridge: 6/6/a7lafh3taeh3g1k .###../#.x..x/##x.xx/x##.../x.x.../.##...
Clue patterns: 6/6/g3nalh4k4naeh3j ....../.#..../....../....../.#..../......
Somewhere in the square: 6/6/g0n6h2ia7a7i7hagn5g x.x.../xxx.../....../....../...###/...#.#
One careful try: 6/6/j1haeo23oabh2j x.#..x/x...xx/.#..../.#..#./x.#..#/x..#.#
Long try: 6/6/ga9la8h3r4h4l2g ....../....../....../....../....../......
Either way: 6/6/ga7h2n7haan5h4ha7h1g ....../....../....../....../....../......
Tries within a try: 5/5/j3hagl2hafl1 ...../...../...../...../.....
"""

GUIDE = Guide(
    summary="Build one wall from the lengths of its stretches round each clue.",
    rules=(
        "Shade cells to build one wall, joined side to side. Clue cells stay white.",
        "A clue gives the lengths of the shaded stretches in the eight cells round it, in any "
        "order, with white between them. A ? is a stretch of any length.",
        "No 2×2 square is all shaded.",
    ),
    heading=TAPA,
    example="5/5/j3hagl2hafl1",
    tips=(
        "Start with the daily, or with a 6×6 on easy.",
        "Do the zeros first: dot everything round them.",
        "Next, shade round the clues that take their whole ring.",
        "Then look for pools: three shaded cells of a square make the fourth white.",
        "Dot each cell that you know is white. Dots narrow down a clue as much as shading does.",
    ),
    lessons=_LESSONS,
)
