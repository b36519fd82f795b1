"""LITS."""

from dataclasses import replace

from tapa_engine.board.puzzle import Place, Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.lits.marking import LetteredPieces
from tapa_engine.genres.lits.recipe import RECIPE
from tapa_engine.genres.lits.rooms import Tetrominoes
from tapa_engine.genres.phrases import SHAPES, WALL_RULE
from tapa_engine.guide import Guide
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.pools import NoPools


def rules(puzzle: Puzzle, count: int = 1) -> list[Rule]:
    return [NoPools(puzzle), Tetrominoes(puzzle, count), Joined(puzzle)]


_LESSONS = """
Every placement: 6/6/oti4h932jtsg ....../....../....../....../....../......
Avoid 2×2: 6/6/oti4h932jtsg ....../....../..#.../#...##/.....#/......
Placements without a pool: 6/6/oti4h932jtsg ....../....../..#.../#...##/....x#/......
Same shape: 6/6/oti4h932jtsg ...###/..x.x./###.xx/#xx###/.##.x#/.x..xx
Way out: 6/6/oti4h932jtsg x#.###/x#xxx./###xxx/#xx###/###.x#/#x#.xx
Enclosed: 6/6/cfgs50159t3u ##x###/#xx#xx/#####x/xxxx##/xxx##x/..##x.
Shape known: 6/6/oti4h932jtsg ....#./....../..#.x./#...##/....x#/......
Somewhere in the square: 6/6/ik3dh627ehsq x###.#/x...#./####.#/#xxxx#/#x####/##x#x#
Each piece in turn: 6/6/oti4h932jtsg ..####/..x.xx/###.xx/#xx.##/.##.x#/.x..x.
Two at once: 6/6/oti4h932jtsg ...###/..x.x./.##.xx/#xx.##/....x#/......
Ways out: 6/6/49j2dg7b3kqm .#####/.#xxx#/.xxx#x/....#./....#x/..##..
Two together: 6/6/oti4h932jtsg ...###/..x.x./###.xx/#xx.##/.##.x#/.x..x.
Sealed: 6/6/oujl213i8hlu .x###x/xx#xxx/####x#/#x#xx#/##xx##/x####x
Unreachable: 6/6/cfgs50159t3u ##x###/#xx#xx/#####x/xxxx##/xxx##x/..##x.
Bridge: 6/6/8turb4cggq0d #x.###/#x#.x#/#x#x##/#x#.x#/#..x#x/.#####
One careful try: 6/6/oti4h932jtsg ...###/..x.x./.##.xx/#xx.##/....x#/......
Long try: 6/6/oti4h932jtsg ....../....../....../....../....../......
Either way: 6/6/cfgs50159t3u ..x###/....x./..#..x/....##/....../...#..
Tries within a try: 6/6/oti4h932jtsg ...###/..x.x./.##.xx/#xx.##/....x#/......
"""

GENRE = Genre(
    id="lits",
    name="LITS",
    rules=rules,
    notation=Notation(
        place=Place.NOWHERE,
        rooms=True,
        fills_cells=True,
        refused_flags={"d": "an obsolete encoding"},
        host=PUZZ_LINK,
        file=FileForm(has_walls=True),
    ),
    marking=LetteredPieces,
    making=replace(Making.in_full(RECIPE), fewest_steps=1),
    guide=Guide(
        summary="One tetromino in each room, and never two alike touching.",
        rules=(
            "In each room, shade four cells that make an L, I, T or S, turned or flipped in any "
            "way.",
            WALL_RULE,
            "Two pieces of the same shape never share a side, and no piece lies across a border.",
        ),
        heading=SHAPES,
        example="6/6/oti4h932jtsg",
        tips=(
            "Start with the smallest rooms: shade what every placement covers.",
            "Dot the inner corners of each L, T and S, since shading there would make a pool.",
        ),
        lessons=_LESSONS,
    ),
)
