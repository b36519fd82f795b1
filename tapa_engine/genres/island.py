"""Island."""

from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, flip_nearby, white_wall
from tapa_engine.generator.parts.layouts import move_clue, spread_clues, with_clues
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, SYMMETRIC_CLUES
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.phrases import REACH
from tapa_engine.guide import Guide
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.notation import MIRROR, Notation, numbers_from
from tapa_engine.recipe import Aim, Recipe, Sketch, Studio
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.counting.group_totals import total_at
from tapa_engine.rules.counting.total_shares import SharedTotals
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule


class Fields(SharedTotals):
    needs_every_clue = True  # A further circle can part two fields.


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), Fields(puzzle, shaded=False), Joined(puzzle, shaded=False)]


def _totals(studio: Studio, sketch: Sketch) -> Sketch:
    grid = studio.grid
    land = grid.cells & ~sketch.answer & ~sketch.layout
    circles = bits(sketch.layout)
    return with_clues(sketch, {grid.cell(bit): (total_at(grid, bit, land),) for bit in circles})


RECIPE = Recipe(
    start=(spread_clues, white_wall(60)),
    moves=((40, flip_cell), (60, move_clue)),
    repairs=(flip_nearby,),
    finish=(_totals,),
    aims=(
        Aim(traits.clues, 0, 24, drift=7),
        Aim(traits.shading, 27),
        Aim(traits.zeros, 0, 10),
        Aim(traits.numbers(11), 0, 0),
    ),
    styles=(SYMMETRIC_CLUES, SCATTERED_CLUES),
)


_LESSONS = """
Total reached: 6/6/k2g2h4h58l64h6h6g2k ....x./....../.....#/....../x...../.x#...
All within reach: 6/6/k2g2h4h58l64h6h6g2k ...#x./#...../x..x.#/#xx.../x.xx../.x##..
One way to grow: 6/6/k2g2h4h58l64h6h6g2k ....x./....../.....#/....../....../.x#...
Too many: 6/6/k2g2h4h58l64h6h6g2k ...#x./#.x..x/x..x.#/#xx.../x.xx../.x##..
Way out: 6/6/n1g5hag4j2g4h9g2n xx#.xx/x#...#/....../.....#/....../.....#
Enclosed: 6/6/k2g2h4h58l64h6h6g2k .#x#x./#.x#.x/x..xx#/#xx..x/x.xx.x/.x####
Needed for the total: 6/6/k2g2h4h58l64h6h6g2k ....x./....../....../#...../x...../.x#...
Share the total: 6/6/k2g2h4h58l64h6h6g2k ....../....../....../....../....../......
Mind the neighbours: 6/6/i6j7i06g4j3g33i4j1i ....../#..xx./....#./#x..../....xx/.#....
Ways to grow: 8/8/g7j2g5oah6g3g7j4h9j3g7g4h5o3g2j7g
  #.xx##../.x##x#../xx.xx.../x.x##x.x/x.x#...#/.x.#...x/#x#..#x./#.#.xx..
Ways out: 6/6/k2g2h4h58l64h6h6g2k ...#x./#.x..x/x..x.#/#xx.../x.xx../.x##..
Two together: 6/6/k2g2h4h58l64h6h6g2k ....x./....../.....#/....../....../.x....
Sealed: 6/6/k2g2h4h58l64h6h6g2k .#x#x./#.x#.x/x..xx#/#xx..x/x.xx.x/.x####
Unreachable: 6/6/k2g2h4h58l64h6h6g2k .#x#x./#.x#.x/x..xx#/#xx.../x.xx../.x##..
Bridge: 6/6/k2g2h4h58l64h6h6g2k ...#x./#.x#.x/x..x.#/#xx.../x.xx../.x##..
One careful try: 6/6/k2g2h4h58l64h6h6g2k ....../....../....../....../....../......
Long try: 6/6/k2g2h4h58l64h6h6g2k ....x./....../.....#/....../....../.x....
Either way: 6/6/g7g6i6kakakak4gah ..x.../#.x.../x.x.../x.x.../x.x.../x.#...
Tries within a try: 6/6/k2g2h4h58l64h6h6g2k ....../....../....../....../....../......
"""

GENRE = Genre(
    id="island",
    name="Island",
    rules=rules,
    notation=Notation(
        numbers=numbers_from(0),
        hidden="?o",
        frame="circle",
        host=MIRROR,
        file=FileForm(marks={"#": "x", "+": "#"}, shades_the_rest=True),
    ),
    making=Making(RECIPE),
    guide=Guide(
        summary="Numbers add up the fields of one island.",
        rules=(
            "Shade the water. The white land, circles included, stays in one piece.",
            "The circles cut the land into fields. A number is the total size of the fields that "
            "share a side with its circle. An empty circle says nothing.",
        ),
        heading=REACH,
        example="6/6/k2g2h4h58l64h6h6g2k",
        tips=(
            "Dot the land as you find it, and shade round a field once its number has enough.",
            "Every circle must join the rest of the land.",
        ),
        lessons=_LESSONS,
    ),
)
