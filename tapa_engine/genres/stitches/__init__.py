"""Stitches."""

from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Clue, Place, Puzzle
from tapa_engine.errors import place_name
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import choose_option, solve_nearby
from tapa_engine.generator.parts.floor_plans import blobs, move_border
from tapa_engine.generator.parts.layouts import at_each_place
from tapa_engine.generator.parts.styles import NO_ZEROS
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import MORE
from tapa_engine.genres.stitches.borders import Stitches
from tapa_engine.genres.stitches.marking import Stitching
from tapa_engine.genres.stitches.owed_holes import LineCounts
from tapa_engine.notation.notation import Notation
from tapa_engine.recipe import Aim, Context, Recipe, Sketch, Theme
from tapa_engine.rules.counting.counts import Quota
from tapa_engine.rules.protocol import Rule


def line_of(grid: Grid, place: Cell) -> Bitboard:
    """The row or column that a number in the margin counts."""
    row, col = place
    return grid.row(row) if col < 0 else grid.west_edge << col


def rules(puzzle: Puzzle) -> list[Rule]:
    grid = puzzle.grid
    quotas = [
        Quota(line_of(grid, place), holes, place_name(place), grid.bit(*place))
        for place, holes in puzzle.numbers.items()
    ]
    stitches = Stitches(puzzle)
    return [stitches, LineCounts(stitches, quotas)]


def _every_line(context: Context, sketch: Sketch) -> Sketch:
    return sketch._replace(layout=context.places)


def _holes(context: Context, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue:
    return ((answer & line_of(context.grid, cell)).bit_count(),)


RECIPE = Recipe(
    start=(blobs, _every_line),
    moves=((50, move_border), (50, choose_option)),
    repairs=(solve_nearby(100, reach=3),),
    finish=(at_each_place(_holes),),
    clues_are_white=False,
    aims=(Aim(traits.rooms, 10, 10), Aim(traits.rooms_up_to(2), 0, 10), Aim(traits.zeros, 0, 12)),
    styles=(NO_ZEROS, Theme("a large room", [Aim(traits.largest_room, 22, firm=True)])),
)


GENRE = Genre(
    id="stitches",
    rules=rules,
    notation=Notation(numbers=range(101), place=Place.MARGIN, rooms=True),
    marking=Stitching,
    making=Making(RECIPE, ratings=(2.0, 2.75)),
    heading=MORE,
    example="6/6/hik6ca11rgm4123442233332",
)
