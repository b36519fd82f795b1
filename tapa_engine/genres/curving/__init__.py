"""Curving Road."""

from tapa_engine.board.grid import Bit
from tapa_engine.board.grid import Grid as Grid
from tapa_engine.board.grid import bits as bits
from tapa_engine.board.grid import lowest as lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY as EASY
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import scatter, solve_nearby
from tapa_engine.generator.parts.layouts import with_circles
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.curving.roads import TwoTurns, in_view
from tapa_engine.genres.curving.sightlines import SeenRoads
from tapa_engine.genres.headings import WHITES
from tapa_engine.notation.codecs import BitCodec
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.notation import MIRROR, Notation
from tapa_engine.recipe import Aim, Recipe, Sketch, Studio, Style
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.placements.two_at_once import SharedChoice as SharedChoice
from tapa_engine.rules.protocol import Breach as Breach
from tapa_engine.rules.protocol import Deducer as Deducer
from tapa_engine.rules.protocol import FullBoard as FullBoard
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.forbidden import Banned as Banned
from tapa_engine.rules.regions.forbidden import NotAll as NotAll
from tapa_engine.rules.technique import Technique as Technique
from tapa_engine.rules.technique import by_cases as by_cases
from tapa_engine.wording import names as names

MOST_CIRCLES_LISTED = 250


def rules(puzzle: Puzzle) -> list[Rule]:
    roads = (TwoTurns if len(puzzle.clues) <= MOST_CIRCLES_LISTED else SeenRoads)(puzzle)
    return [Givens(puzzle), roads, *scatter_rules(puzzle, roads)]


def _fill(studio: Studio, sketch: Sketch) -> Sketch:
    """Add circles until every white cell is in view of one."""
    grid, (_, answer, circles) = studio.grid, sketch
    while free := grid.cells & ~answer & ~in_view(grid, circles, ~answer):
        circles |= studio.stream.bit(free)
    return with_circles(sketch, circles)


def _move_circle(studio: Studio, sketch: Sketch, spot: Bit) -> Sketch:
    """A circle comes or goes. One that comes may drive out those that it would see."""
    grid, (_, answer, circles) = studio.grid, sketch
    if spot & circles:
        return with_circles(sketch, circles ^ spot)
    if not spot & answer and studio.stream.percent(50):
        return _fill(studio, sketch._replace(layout=circles & ~in_view(grid, spot, ~answer) | spot))
    return with_circles(sketch, circles & ~grid.beside(spot) | spot)


def _on_the_edge(sketch: Sketch) -> Count:
    grid = sketch.puzzle.grid
    return (sketch.layout & grid.around(grid.padding)).bit_count(), 2 * (grid.rows + grid.cols)


RECIPE = Recipe(
    start=(scatter, _fill),
    moves=((1, _move_circle),),
    repairs=(solve_nearby(100, reach=2),),
    aims=(Aim(traits.shading, 22), Aim(traits.clues, 20)),
    felt=4,
    styles=(
        Style("a crowded edge", [Aim(_on_the_edge, 25, firm=True)]),
        Style("a quiet edge", [Aim(_on_the_edge, 0, 21, firm=True)]),
    ),
)


GENRE = Genre(
    id="curving",
    rules=rules,
    notation=Notation(
        codec=BitCodec(("circle",)),
        symbols={"o": "circle"},
        spellings={"1": "o"},
        host=MIRROR,
        file=FileForm({"1": "o"}),
    ),
    making=Making(RECIPE),
    heading=WHITES,
    example="6/6/l02805g0",
)
