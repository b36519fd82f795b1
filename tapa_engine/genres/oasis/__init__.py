"""Oasis."""

from tapa_engine.board.grid import Cell, bits
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, flip_nearby, scatter, solve_nearby
from tapa_engine.generator.parts.layouts import BLANK, move_clue, spread_clues, with_clues
from tapa_engine.generator.parts.styles import SCATTERED_CLUES
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import REACH
from tapa_engine.genres.oasis.walks import Oases, reached
from tapa_engine.notation.file_form import SHADED_AS_ONES
from tapa_engine.notation.notation import MIRROR, Notation, numbers_from
from tapa_engine.recipe import Aim, Context, Recipe, Sketch, Theme
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.pools import NoPools


def rules(puzzle: Puzzle) -> list[Rule]:
    pools = NoPools(puzzle, shaded=False)
    return [Givens(puzzle), Oases(puzzle), pools, *scatter_rules(puzzle, pools)]


def _counts(context: Context, sketch: Sketch) -> Sketch:
    grid, (_, answer, circles) = context.grid, sketch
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
    styles=(SCATTERED_CLUES, Theme("no blank circles", [Aim(traits.blank_clues, 0, 0, firm=True)])),
)


GENRE = Genre(
    id="oasis",
    rules=rules,
    notation=Notation(
        numbers=numbers_from(0), hidden="o?", frame="circle", host=MIRROR, file=SHADED_AS_ONES
    ),
    making=Making(RECIPE, ratings=(1.9, 2.35)),
    heading=REACH,
    example="6/6/h22k4h4l3h4l1l",
)
