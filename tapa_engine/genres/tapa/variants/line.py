"""Tapa Line."""

from dataclasses import replace

from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.recipes import variant_recipe
from tapa_engine.rules.regions.runs import ShortRuns

RECIPE = variant_recipe(15)


_LESSONS = """
Zero: 6/6/m7h4ua7a8h0j3 ....../....../....../....../....../......
Saturated: 6/6/g5ha8naah7n6h4m ....../....../....../....../....../......
Ring agree: 6/6/1j2ha9aao7h7oa73h ....../....../....../....../....../......
Avoid 2×2: 6/6/1j2ha9aao7h7oa73h .xx##./x#..#x/###x##/#.##.#/##x###/.x..#.
Run limit: 6/6/1j2ha9aao7h7oa73h ....../....#./###.../#.#.../##x##./.x..#.
Shared cells: 6/6/g4ga8m2g7n7g5ma8g3g ....../###x../....../##..../.#x.#./##....
Clue patterns: 6/6/m7h4ua7a8h0j3 .....x/....../...#../.#x#x./xx..##/.xxx#.
Somewhere in the square: 6/6/1j2ha9aao7h7oa73h ....../x...#./###x../#.#.../##x##./.x..#.
Somewhere in the line: 6/6/1j2ha9aao7h7oa73h ....../....#./###.../#.#.../##x##./......
Two together: 6/6/m7h4ua7a8h0j3 .....x/....../...#../.#x#x./xx..##/.xxx#.
Sealed: 8/8/g2ja8ia8haai7j6xa8j2q3h0h
  x.xx##.x/##.x#.##/#.###x.#/###xx###/xx##x#xx/x.x###.x/x###xxxx/.x.xx.xx
Unreachable: 6/6/m7h4ua7a8h0j3 ....../....../....../.#x.x./xx..##/.x.x#.
Bridge: 6/6/m7h4ua7a8h0j3 ....../....../....../.#x#x./xx..##/.xxx#.
One careful try: 6/6/0j2ha86o3h5n3h1g .x###./xx..#x/xxx###/x..#../.##.xx/x....x
Long try: 6/6/g5ha8naah7n6h4m ....../....../....../....../....../......
Either way: 6/6/1j2ha9aao7h7oa73h ....../....../....../....../....../......
Tries within a try: 6/6/1j2ha9aao7h7oa73h ....../....../....../....../....../......
"""

GENRE = replace(
    variant(
        "tapa-line",
        "Tapa Line",
        "No more than three shaded cells follow one another in a row or column.",
        lambda puzzle: [ShortRuns(puzzle, longest=3)],
        RECIPE,
        summary="The wall never runs straight for four cells.",
        example="6/6/1j2ha9aao7h7oa73h",
        tip="Dot both ends of every three in a line, and any gap that would join up four.",
        lessons=_LESSONS,
    ),
    glances=True,
)
