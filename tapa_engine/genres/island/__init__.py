"""Island."""

from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, flip_nearby, white_wall
from tapa_engine.generator.parts.layouts import move_clue, spread_clues, with_clues
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, SYMMETRIC_CLUES
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import REACH
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.notation import MIRROR, Notation, numbers_from
from tapa_engine.recipe import Aim, Context, Recipe, Sketch
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.counting.group_totals import total_at
from tapa_engine.rules.counting.total_shares import SharedTotals
from tapa_engine.rules.drafts import InDrafts
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule


class Fields(SharedTotals, InDrafts):
    """The rule that a number is the total size of the white fields that touch it."""

    needs_every_clue = True  # A further circle can part two fields.


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), Fields(puzzle, shaded=False), Joined(puzzle, shaded=False)]


def _totals(context: Context, sketch: Sketch) -> Sketch:
    """Each circle gets its total."""
    grid = context.grid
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


GENRE = Genre(
    id="island",
    rules=rules,
    notation=Notation(
        numbers=numbers_from(0),
        hidden="?o",
        frame="circle",
        host=MIRROR,
        file=FileForm(marks={"#": "x", "+": "#"}, shades_the_rest=True),
    ),
    making=Making(RECIPE, ratings=(1.9, 2.65)),
    heading=REACH,
    example="6/6/k2g2h4h58l64h6h6g2k",
)
