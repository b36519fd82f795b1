"""Hitori."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.hitori.recipe import RECIPE
from tapa_engine.genres.hitori.repeats import NoRepeats
from tapa_engine.genres.phrases import SCATTER_RULE, WHITES
from tapa_engine.guide import Guide
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import EVERY_CELL
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.protocol import Rule


def rules(puzzle: Puzzle) -> list[Rule]:
    repeats = NoRepeats(puzzle)
    return [repeats, *scatter_rules(puzzle, repeats)]


_LESSONS = """
No touching: 6/6/653425115462124353452365641235236241 .....#/....../....x./....../....../......
Repeat: 6/6/653425115462124353452365641235236241 .x..x#/.....x/....x./....../....../......
Sandwich: 6/6/653425115462124353452365641235236241 ....../....../....../....../....../......
Pair: 6/6/653425115462124353452365641235236241 ....../....../....x./....../....../......
Shut in: 6/6/653425115462124353452365641235236241 .xx#x#/...xxx/.xx#x./x#xx#x/.x..x#/.....x
Corner triple: 6/6/312534465225364655456543135456143366 #x..../xx..../x#xx../#xx#x./xx.x../#x....
Corner pair: 6/6/653425115462124353452365641235236241 ....x#/.....x/....x./....../....../......
Parallel pairs: 6/6/522544436521231443644216425434364112 ....../....xx/....../...x../..x.x./......
Diagonal chain: 6/6/653425115462124353452365641235236241 .xx#x#/...xxx/.xx#xx/x#xx#x/.x..x#/....xx
Twins: 6/6/653425115462124353452365641235236241 ....../....../....../....../....../......
One or both: 6/6/225435436425343552251261114643364255 ...xx./x.x#x./.x.x#x/....x./...x.x/.x..x#
Cases and chains: 6/6/653425115462124353452365641235236241 .x..x#/.....x/.x..x./x#x.../.x..../......
Two together: 6/6/336246253664612151164553334462425434 ....x./...x#x/..x.x./...x#x/....xx/....x#
Long chain: 8/8/7248513354133568728347553826664725512671887615238352785567522386
  x#xx.xx#/xxx#x#xx/#xxxxx#x/x#x#x#xx/xx#x#xx#/#xxxxxxx/xx#xx#x#/#xx#xxxx
One careful try: 6/6/653425115462124353452365641235236241 ....x#/.....x/....x./....../....../......
Long try: 6/6/653425115462124353452365641235236241 ....../....../....../....../....../......
Either way: 6/6/424615651225433112612546155224363454 #x.x../x.x#x./x..x#x/#x..xx/x..x#x/.x.xx#
Tries within a try: 6/6/662232632251153541515324314632545161
  #x..x#/x...xx/..x.x#/.x..xx/x#xx#x/.x.xx#
"""

GENRE = Genre(
    id="hitori",
    name="Hitori",
    rules=rules,
    notation=Notation(
        codec=EVERY_CELL, numbers=range(1296), hidden="?", fills_cells=True, host=PUZZ_LINK
    ),
    making=Making.in_full(RECIPE),
    guide=Guide(
        summary="Shade out the repeated numbers.",
        rules=(
            "Shade cells so that no number is left unshaded twice in any row or column.",
            SCATTER_RULE,
        ),
        heading=WHITES,
        example="6/6/653425115462124353452365641235236241",
        tips=(
            "A cell between two equal numbers is white.",
            "Where two equal numbers touch, shade that number in the rest of their line.",
            "Ring each cell that you know is white with a dot, and shade its repeats.",
        ),
        lessons=_LESSONS,
    ),
)
