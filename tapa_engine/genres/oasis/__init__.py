"""Oasis."""

from tapa_engine.board.grid import Cell, bits
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, flip_nearby, scatter, solve_nearby
from tapa_engine.generator.parts.layouts import BLANK, move_clue, spread_clues, with_clues
from tapa_engine.generator.parts.styles import SCATTERED_CLUES
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.oasis.walks import Oases, reached
from tapa_engine.genres.phrases import REACH, SCATTER_RULE
from tapa_engine.guide import Guide
from tapa_engine.notation.file_form import SHADED_AS_ONES
from tapa_engine.notation.notation import MIRROR, Notation, numbers_from
from tapa_engine.recipe import Aim, Recipe, Sketch, Studio, Style
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.pools import NoPools


def rules(puzzle: Puzzle) -> list[Rule]:
    pools = NoPools(puzzle, shaded=False)
    return [Givens(puzzle), Oases(puzzle), pools, *scatter_rules(puzzle, pools)]


def _counts(studio: Studio, sketch: Sketch) -> Sketch:
    grid, (_, answer, circles) = studio.grid, sketch
    clues: dict[Cell, Clue] = {}
    for circle in bits(circles):
        count = reached(grid, circle, grid.cells & ~answer & ~circles, circles)[1].bit_count()
        clues[grid.cell(circle)] = (count,) if count < 8 else BLANK
    return with_clues(sketch, clues)


RECIPE = Recipe(
    start=(spread_clues, scatter),
    moves=((20, flip_cell), (80, move_clue)),
    repairs=(flip_nearby, solve_nearby(30)),
    finish=(_counts,),
    aims=(Aim(traits.clues, 0, 24, drift=10), Aim(traits.blank_clues, 0, 20)),
    styles=(SCATTERED_CLUES, Style("no blank circles", [Aim(traits.blank_clues, 0, 0, firm=True)])),
)


_LESSONS = """
No touching: 6/6/h22k4h4l3h4l1l ....../..#.../....../....../....../......
Too many circles: 6/6/h22k4h4l3h4l1l .x..../.x#.../..x.../....../....../......
One way on: 6/6/h22k4h4l3h4l1l ....../.x#.../..x.../....../....../......
Avoid 2×2: 6/6/h22k4h4l3h4l1l ....../....../....../....../....../......
Shut in: 6/6/h22k4h4l3h4l1l #x..../xx#..x/.#xx../x...../x#xx#./xxx#x.
Every circle needed: 6/6/h22k4h4l3h4l1l .x..../.x#.../.#x.../....../....../......
Bottleneck: 6/6/h22k4h4l3h4l1l #x..../xx#.../.#x.../x...../x#x.../xxx...
Diagonal chain: 6/6/3i3o4h3n21j2i ..x#../...x../...#x./xx#x#x/x#..x#/xx.#xx
Ways on: 6/6/h3i3j2h3n3i6g2j2g ....../...x../....x#/....x./....#./...x.x
Walks to a circle: 6/6/m2l2g22g2l1m1g ....x./x...../x#..../x.#x../...#x./.x.x..
Somewhere in the square: 6/6/h22k4h4l3h4l1l #x..../xx#.../.#x.../x...../x#x.../xxx...
Cases and chains: 6/6/h22k4h4l3h4l1l #x..../xx#.../.#xx../x...../x#x.../xxx...
Two together: 6/6/h22k4h4l3h4l1l #x..../xx#..x/.#xx../x....x/x#xx#./xxx#xx
Long chain: 8/8/3l11o.25m1q5j6o25g5i6g
  .xxxxx#./.#x#x#xx/#x...xx#/x#x#.#xx/xx.x#x#x/.#x.x.x#/xxx.x#x./.#..xx.#
One careful try: 6/6/h22k4h4l3h4l1l #x..../xx#.../.#x.../x...../x#x.../xxx...
Long try: 6/6/h22k4h4l3h4l1l ....../....../....../....../....../......
Either way: 6/6/h22k4h4l3h4l1l #x..../xx#.../.#xx../x...../x#x.../xxx...
Tries within a try: 6/6/h22k4h4l3h4l1l #x..../xx#.../.#xx../x...../x#x.../xxx...
"""

GENRE = Genre(
    id="oasis",
    name="Oasis",
    rules=rules,
    notation=Notation(
        numbers=numbers_from(0), hidden="o?", frame="circle", host=MIRROR, file=SHADED_AS_ONES
    ),
    making=Making(RECIPE),
    guide=Guide(
        summary="Numbers count the circles within walking distance.",
        rules=(
            f"{SCATTER_RULE} No 2×2 square is all white. Circles are white.",
            "A number is how many other circles you can walk to from it, over white cells and "
            "without passing through a circle.",
        ),
        heading=REACH,
        example="6/6/h22k4h4l3h4l1l",
        tips=(
            "Every 2×2 square needs a shaded cell.",
            "Shade any cell that would let a small number reach too many circles.",
        ),
        lessons=_LESSONS,
    ),
)
