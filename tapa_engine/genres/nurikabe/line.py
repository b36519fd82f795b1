"""Line Nurikabe."""

from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.generator.parts.styles import NO_ONES, low_numbers
from tapa_engine.genre import Making
from tapa_engine.genres import nurikabe
from tapa_engine.genres.nurikabe.owners import OwnedIslands
from tapa_engine.rules.connectivity.connected import Connected
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.islands import stated_size
from tapa_engine.rules.regions.runs import ShortRuns


def rules(puzzle: Puzzle) -> list[Rule]:
    islands = OwnedIslands(puzzle, stated_size)
    return [Givens(puzzle), islands, Joined(puzzle), ShortRuns(puzzle, longest=4)]


RECIPE = replace(
    nurikabe.RECIPE,
    answer_rules=lambda board: [ShortRuns(board, longest=4), Connected(board)],
    styles=(NO_ONES, low_numbers(5)),
)


_LESSONS = """
Island complete: 6/6/g6u3j4h1n4g ....../....../....../....../....../......
Islands apart: 6/6/g6u3j4h1n4g ....../....../....../.#..../#.#.../.#....
Island too large: 6/6/k42h2p2l2g2l .##.../....#x/.#..x./#..##./###.#./###x#.
Run limit: 6/6/g2g2q2j2n1h5i ..#.x#/..####/.##.x#/#x.###/.##.#./.....#
One way out: 6/6/g6u3j4h1n4g ....../....../....#./.#...#/#.#.#./.#....
Way out: 6/6/g6u3j4h1n4g ....../.....x/....#./.#.x.#/#.#.#./.#....
Enclosed: 6/6/g6u3j4h1n4g ..x.#x/x.###x/.#xx#./###x.#/#.####/##xx.x
Corner cell: 6/6/g6u3j4h1n4g ....../.....x/....#./.#.x.#/#.#.##/.#....
Out of reach: 6/6/g6u3j4h1n4g ....../.....x/....#./.#.x.#/#.#.##/.#....
Room to grow: 6/6/g6u3j4h1n4g ....../.....x/....#./.#.x.#/#.#.##/##....
Only way to a clue: 6/6/g2g2q2j2n1h5i #.#.x#/#x####/###.x#/#x.###/x##.#./.....#
One clue in reach: 6/6/1h8t2g4r2h .#..../###.../#xx#../.#.x#./x####x/##x.#.
Spoken for: 6/6/k4l2j3h1o3k ###xx./.##x##/..###./.#.#xx/.x####/...###
Island shapes: 6/6/g6u3j4h1n4g ....#x/..#.#x/...x#./###x.#/#.####/##xx.x
Ways to grow: 6/6/g6u3j4h1n4g ....../....../....../....../....../......
Whose island?: 6/6/p1g5g5p5n2g ....##/x..#.#/.#..##/...xxx/....##/......
Ways out: 6/6/g6u3j4h1n4g ..x.#x/..###x/.#xx#./###x.#/#.####/##xx.x
Somewhere in the line: 6/6/i8r2g4j2h1o ....../.....#/#....#/.####./x#.##x/xx####
Two together: 6/6/g6u3j4h1n4g ..x.#x/..###x/.#xx#./###x.#/#.####/##xx.x
Sealed: 6/6/n3g3j2s3g3g1h ####xx/#x.#.#/#x#.##/###x#x/x####./..#.#x
Unreachable: 6/6/g6u3j4h1n4g ..x.#x/x.###x/.#xx#./###x.#/#.####/##xx.x
Bridge: 6/6/g6u3j4h1n4g ....#x/....#x/...x#./###x.#/#.####/##xx.x
One careful try: 6/6/g6u3j4h1n4g ....#x/..#.#x/...x#./###x.#/#.####/##xx.x
Long try: 6/6/g6u3j4h1n4g ....../.....x/....#./.#.x.#/#.#.##/##xx.x
Either way: 6/6/j2h4g5z5j3 ..##.x/..#.##/...x../....../....../......
Tries within a try: 6/6/g6u3j4h1n4g ....#x/....#x/...x#./###x.#/#.####/##xx.x
"""

GENRE = replace(
    nurikabe.GENRE,
    id="nurikabe-line",
    name="Line Nurikabe",
    rules=rules,
    notation=replace(nurikabe.GENRE.notation, host=""),
    base=nurikabe.GENRE,
    making=Making(RECIPE),
    guide=nurikabe.GENRE.guide._replace(
        summary="Pools are fine, but the wall never runs straight for five cells.",
        rules=(
            "The shaded cells form one wall, joined side to side. 2×2 squares are allowed.",
            nurikabe.GENRE.guide.rules[1],
            "No more than four shaded cells follow one another in a row or column.",
        ),
        example="6/6/g6u3j4h1n4g",
        lessons=_LESSONS,
    ),
)
